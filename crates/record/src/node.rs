//! One node of a record, and what it holds.

use std::{fmt, iter};

use dango_rules::{Action, Board, ByColor, Color, Point, PointSet, Size};

use crate::problem::excerpt;
use crate::tree::{Property, Tree};
use crate::{Error, Fault, Record, value};

/// A place in a record's tree.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(crate) record: &'a Record,
    pub(crate) index: usize,
}

/// An ordinary move of Go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    /// Who moves.
    pub color: Color,
    /// Where; `None` is a pass.
    pub point: Option<Point>,
}

impl Stone {
    /// The move as the rules take it.
    pub fn action(self) -> Action {
        self.point.map_or(Action::pass(), Action::stone)
    }
}

/// The stones that a node adds and removes, before its move if it has one. A card's effect is
/// recorded this way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The points that get a stone.
    pub stones: ByColor<PointSet>,
    /// The points that are emptied.
    pub cleared: PointSet,
}

impl Setup {
    pub(crate) fn apply_to(&self, board: &mut Board) {
        board.set(self.cleared, None);
        for color in Color::BOTH {
            board.set(self.stones[color], Some(color));
        }
    }
}

/// Markup at a point.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// `CR`.
    Circle,
    /// `SQ`.
    Square,
    /// `TR`.
    Triangle,
    /// `MA`, or the old `M`.
    Cross,
    /// `SL`.
    Selected,
    /// `DD`.
    Dimmed,
    /// `TB` or `TW`.
    Territory(Color),
    /// `LB`, or a letter of the old `L`.
    Label(String),
    /// `AR`, to this point.
    Arrow(Point),
    /// `LN`, to this point.
    Line(Point),
}

const SYMBOLS: [(&[&str], Mark); 8] = [
    (&["CR"], Mark::Circle),
    (&["SQ"], Mark::Square),
    (&["TR"], Mark::Triangle),
    (&["MA", "M"], Mark::Cross),
    (&["SL"], Mark::Selected),
    (&["DD"], Mark::Dimmed),
    (&["TB"], Mark::Territory(Color::Black)),
    (&["TW"], Mark::Territory(Color::White)),
];

impl<'a> Node<'a> {
    /// The node's number in its record, which changes only when a node is removed or promoted. The
    /// root is 0, and a parent comes before its children.
    pub fn index(self) -> usize {
        self.index
    }

    /// The node before this one; the root has none.
    pub fn parent(self) -> Option<Self> {
        self.tree().parent(self.index).map(|index| Self { index, ..self })
    }

    /// The nodes that may come next, the main line's first.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let tree = self.tree();
        iter::successors(tree.first_child(self.index), |&child| tree.next_sibling(child))
            .map(move |index| Self { index, ..self })
    }

    /// The node's ordinary move, if it has one on the board. [`Self::position`] reports one off it.
    pub fn stone(self) -> Option<Stone> {
        self.checked_stone(0).ok().flatten()
    }

    /// The stones that the node adds and removes. [`Self::position`] reports a bad set-up.
    pub fn setup(self) -> Setup {
        self.checked_setup().ok().flatten().unwrap_or_default()
    }

    /// The comment as plain text.
    pub fn comment(self) -> Option<String> {
        let paragraphs: Vec<String> = self.values("C").collect();
        Some(paragraphs.join("\n")).filter(|comment| !comment.trim().is_empty())
    }

    /// The markup that lies on the board.
    pub fn marks(self) -> Vec<(Point, Mark)> {
        let size = self.size();
        let mut marks = Vec::new();
        for (names, symbol) in SYMBOLS {
            let lists = self.properties().filter(|property| names.contains(&property.name));
            let points = lists
                .filter_map(|list| value::points(list.raw, size))
                .fold(PointSet::new(), |all, more| all | more);
            marks.extend(points.iter().map(|point| (point, symbol.clone())));
        }
        let mut letters = ('a'..='z').cycle();
        marks.extend(self.properties().filter_map(|Property { name, raw, .. }| {
            let (from, rest) = raw.split_once(':').unwrap_or((raw, ""));
            let mark = match name {
                "L" => Mark::Label(letters.next()?.into()),
                "LB" => Mark::Label(value::simple_text(rest)),
                "AR" => Mark::Arrow(value::point(rest, size)?),
                "LN" => Mark::Line(value::point(rest, size)?),
                _ => return None,
            };
            Some((value::point(from, size)?, mark))
        }));
        marks
    }

    /// The values of any SGF property, such as `N` or `BL`, as plain text.
    pub fn values(self, name: &str) -> impl Iterator<Item = String> {
        self.properties()
            .filter(move |property| property.name == name)
            .map(|property| value::text(property.raw))
    }

    pub(crate) fn tree(self) -> &'a Tree {
        &self.record.tree
    }

    pub(crate) fn size(self) -> Size {
        self.record.size()
    }

    pub(crate) fn line(self) -> u32 {
        self.tree().line(self.index)
    }

    pub(crate) fn properties(self) -> impl Iterator<Item = Property<'a>> {
        self.tree().properties(self.index)
    }

    /// The nodes from the root to this one.
    pub(crate) fn path(self) -> impl Iterator<Item = Self> {
        self.tree().path_to(self.index).into_iter().map(move |index| Self { index, ..self })
    }

    /// The node's move, which would be move `number`.
    pub(crate) fn checked_stone(self, number: usize) -> Result<Option<Stone>, Error> {
        let size = self.size();
        let mut moves =
            self.properties().filter_map(|property| Some((value::mover(property.name)?, property)));
        let Some((color, Property { raw, line, .. })) = moves.next() else { return Ok(None) };
        let bad = |value: &str| {
            Fault::BadMove { number, value: excerpt(value), size: size.lines() }.at(line)
        };
        if let Some((_, second)) = moves.next() {
            return Err(bad(&format!("{raw}][{}", second.raw)));
        }
        match value::point(raw, size) {
            None if !value::is_pass(raw, size) => Err(bad(raw)),
            point => Ok(Some(Stone { color, point })),
        }
    }

    pub(crate) fn checked_setup(self) -> Result<Option<Setup>, Error> {
        let size = self.size();
        let mut found = None;
        for Property { name, raw, line } in
            self.properties().filter(|property| matches!(property.name, "AB" | "AW" | "AE"))
        {
            let bad = || {
                Fault::BadSetup { property: name.into(), value: excerpt(raw), size: size.lines() }
                    .at(line)
            };
            let points = value::points(raw, size).ok_or_else(bad)?;
            let setup: &mut Setup = found.get_or_insert_default();
            let set = value::mover(&name[1..])
                .map_or(&mut setup.cleared, |color| &mut setup.stones[color]);
            *set = *set | points;
            if let Some(point) = (setup.stones.black & setup.stones.white).first() {
                return Err(Fault::SetupConflict { point }.at(line));
            }
        }
        Ok(found)
    }

    /// Who is to move after the node, if it says so.
    pub(crate) fn declared_turn(self) -> Option<Color> {
        value::color(self.tree().get(self.index, "PL")?.raw)
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.index).finish()
    }
}

/// Getting at the nodes of a record.
impl Record {
    /// The first node.
    pub fn root(&self) -> Node<'_> {
        Node { record: self, index: 0 }
    }

    /// The end of the main line.
    pub fn last(&self) -> Node<'_> {
        self.main_line().last().unwrap_or(self.root())
    }

    /// The node with this [index](Node::index).
    pub fn node(&self, index: usize) -> Option<Node<'_>> {
        (index < self.tree.len()).then_some(Node { record: self, index })
    }

    /// Every node, by index.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node<'_>> {
        (0..self.tree.len()).map(|index| Node { record: self, index })
    }

    /// The root, its first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree.main_line().map(|index| Node { record: self, index })
    }

    /// Replaces a node's comment. A blank text removes it.
    pub fn set_comment(&mut self, node: usize, text: &str) -> Result<(), Error> {
        self.existing(node)?;
        self.tree.set(node, "C", (!text.trim().is_empty()).then(|| value::escape(text)).as_deref());
        Ok(())
    }

    pub(crate) fn existing(&self, index: usize) -> Result<Node<'_>, Error> {
        self.node(index).ok_or(Fault::NoSuchNode { index }.at(1))
    }
}
