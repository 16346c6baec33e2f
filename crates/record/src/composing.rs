//! Making a record node by node, with no check of its moves: for diagrams and problems.

use dango_rules::{Board, Color, Point, Settings};

use crate::games::add_setup;
use crate::header::Header;
use crate::problem::Warnings;
use crate::tree::Tree;
use crate::{Error, Mark, Node, Record, Stone, value};

/// Every property that holds markup at a point.
pub(crate) const MARKUP: [&str; 12] =
    ["CR", "SQ", "TR", "MA", "M", "SL", "DD", "TB", "TW", "LB", "AR", "LN"];

impl Record {
    /// A record of one node, which sets up a board and names the colour to move.
    pub fn from_position(board: &Board, turn: Color) -> Self {
        let Settings { rules, .. } = Settings::go(board.size());
        let mut tree = Tree::new(1);
        add_setup(&mut tree, 0, &Board::new(board.size()), board);
        tree.add(0, "PL", value::letter(turn));
        let (size, komi) = (board.size(), Default::default());
        let header = Header { size, rules, komi, handicap: 0, first: turn, keeps_turns: false };
        Self { tree, header, cards: None, warnings: Warnings::default() }
    }

    /// Adds a move as a node's last variation, and gives the new node's index.
    pub fn add_stone(&mut self, after: usize, stone: Stone) -> Result<usize, Error> {
        let node = self.add_node(after)?;
        let point = stone.point.map(|point| value::spell_point(point, self.size()));
        self.tree.add(node, value::letter(stone.color), &point.unwrap_or_default());
        Ok(node)
    }

    /// Adds a node that turns one board into another, and gives its index.
    pub fn add_change(&mut self, after: usize, from: &Board, to: &Board) -> Result<usize, Error> {
        let node = self.add_node(after)?;
        add_setup(&mut self.tree, node, from, to);
        Ok(node)
    }

    /// Replaces a node's property of plain text, such as `GN`. An empty text removes it.
    pub fn set_text(&mut self, node: usize, name: &'static str, text: &str) -> Result<(), Error> {
        self.existing(node)?;
        self.tree.set(node, name, (!text.is_empty()).then(|| value::escape(text)).as_deref());
        Ok(())
    }

    /// Replaces all of a node's markup. Marks off the board are left out.
    pub fn set_marks(&mut self, node: usize, marks: &[(Point, Mark)]) -> Result<(), Error> {
        self.existing(node)?;
        let size = self.size();
        for name in MARKUP.into_iter().chain(["L"]) {
            self.tree.set(node, name, None);
        }
        let spell = |point| value::spell_point(point, size);
        let mut spelled: Vec<(&str, String)> = Vec::new();
        for (point, mark) in marks.iter().filter(|(point, _)| size.contains(*point)) {
            let at = spell(*point);
            spelled.push(match mark {
                Mark::Circle => ("CR", at),
                Mark::Square => ("SQ", at),
                Mark::Triangle => ("TR", at),
                Mark::Cross => ("MA", at),
                Mark::Selected => ("SL", at),
                Mark::Dimmed => ("DD", at),
                Mark::Territory(Color::Black) => ("TB", at),
                Mark::Territory(Color::White) => ("TW", at),
                Mark::Label(text) => ("LB", format!("{at}:{}", value::escape(text))),
                Mark::Arrow(to) if size.contains(*to) => ("AR", format!("{at}:{}", spell(*to))),
                Mark::Line(to) if size.contains(*to) => ("LN", format!("{at}:{}", spell(*to))),
                Mark::Arrow(_) | Mark::Line(_) => continue,
            });
        }
        spelled.sort();
        spelled.dedup();
        for (name, raw) in spelled {
            self.tree.add(node, name, &raw);
        }
        Ok(())
    }

    fn add_node(&mut self, after: usize) -> Result<usize, Error> {
        let line = self.existing(after)?.line();
        self.tree.try_add_child(after, line)
    }
}

impl Node<'_> {
    /// The colour that this node or an earlier one names as the next to move, by `PL`.
    pub fn named_turn(self) -> Option<Color> {
        self.path().filter_map(Self::declared_turn).last()
    }
}
