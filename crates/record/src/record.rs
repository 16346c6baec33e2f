//! One game of a file, with its variations.

use dango_rules::{
    Action, ByColor, CardRules, Color, Game, Komi, RuleSet, Size, Terms, clean_name,
};

use crate::formats::sgf_write;
use crate::games::{self, private, save};
use crate::header::Header;
use crate::problem::Warnings;
use crate::tree::Tree;
use crate::{Deal, Error, Fault, Node, Position, Replay, Warning, value};

/// A game with its variations, comments and every other property that it was read with.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) tree: Tree,
    pub(crate) header: Header,
    pub(crate) cards: Option<CardRules>,
    pub(crate) warnings: Warnings,
}

/// What a record says of a game besides its moves. Start from the default and set the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    /// The players' names.
    pub players: ByColor<Option<String>>,
    /// The players' ranks, such as `3k`.
    pub ranks: ByColor<Option<String>>,
    /// The game's name.
    pub title: Option<String>,
    /// The day, as `2026-03-08`.
    pub date: Option<String>,
    /// The result, as `B+3.5`, `W+R` or `0`.
    pub result: Option<String>,
}

impl Info {
    fn fields(&mut self) -> [(&'static str, &mut Option<String>); 7] {
        [
            ("PB", &mut self.players.black),
            ("PW", &mut self.players.white),
            ("BR", &mut self.ranks.black),
            ("WR", &mut self.ranks.white),
            ("GN", &mut self.title),
            ("DT", &mut self.date),
            ("RE", &mut self.result),
        ]
    }
}

impl Record {
    pub(crate) fn new(mut tree: Tree, mut warnings: Warnings) -> Result<Self, Error> {
        let header = Header::read(&mut tree, &mut warnings)?;
        let cards = private::read_cards(&tree, header.size, &mut warnings)?;
        Ok(Self { tree, header, cards, warnings })
    }

    /// Reads a file's first game. [`read`](crate::read) gives them all.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        crate::read(bytes)?.next().unwrap_or(Err(Fault::NoGame.at(1)))
    }

    /// The record of a game so far, from which [`Self::game`] restores it exactly.
    pub fn from_game(game: &Game, info: &Info) -> Self {
        let mut record = save::record_of(game);
        for (name, text) in info.clone().fields() {
            if let Some(text) = text {
                record.tree.add(0, name, &value::escape(text));
            }
        }
        record
    }

    /// The record as SGF: FF\[4\], UTF-8, with the properties that we don't know kept as they were.
    pub fn to_sgf(&self) -> String {
        sgf_write::write(&self.tree, self.size())
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.header.size
    }

    /// The komi; zero if the record gives none.
    pub fn komi(&self) -> Komi {
        self.header.komi
    }

    /// The rule set; `simple` if the record names none that is known.
    pub fn rules(&self) -> RuleSet {
        self.header.rules
    }

    /// The deck and house rules, if the game is Dango.
    pub fn cards(&self) -> Option<&CardRules> {
        self.cards.as_ref()
    }

    /// The hash and seed of the deal, if the cards came from a seed.
    pub fn deal(&self) -> Result<Option<Deal>, Error> {
        private::read_deal(&self.tree)
    }

    /// Stores the deal's hash, and its seed unless the deal is [sealed](Deal::sealed).
    pub fn set_deal(&mut self, deal: &Deal) {
        private::write_deal(&mut self.tree, deal);
    }

    /// What the count of one of this record's positions depends on besides the board.
    pub fn terms(&self, position: &Position) -> Terms {
        let Header { rules, komi, handicap, .. } = self.header;
        Terms { rules, komi, handicap, prisoners: position.prisoners }
    }

    /// The players, the date and the result, each as one line that is safe to print.
    pub fn info(&self) -> Info {
        let mut info = Info::default();
        for (name, field) in info.fields() {
            let mut values = self.tree.main_line().flat_map(|node| self.tree.values(node, name));
            *field = values.find_map(|property| clean_name(&value::simple_text(property.raw)));
        }
        info
    }

    /// What was odd in reading the file. [`Self::replay`] adds what is odd in the moves.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings.0
    }

    /// Plays the record through. A move that can't be made is an error in the main line, and a
    /// warning in a variation.
    pub fn replay(&self) -> Result<Replay, Error> {
        games::replay(self)
    }

    /// The position after each node, by index, in one pass; `None` where a line can't be followed.
    pub fn positions(&self) -> Vec<Option<Position>> {
        games::positions(self)
    }

    /// The game at the end of the main line: see [`Node::game`].
    pub fn game(&self) -> Result<Game, Error> {
        self.last().game()
    }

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

    /// Adds a move after a node, as its last variation, and gives the index of the node that it
    /// ends in. A move that is there already is not added again; an illegal one changes nothing.
    ///
    /// In Go a move is one action. In Dango it is the draws and then the play, or any part of that.
    pub fn add_move(
        &mut self,
        after: usize,
        color: Color,
        actions: &[Action],
    ) -> Result<usize, Error> {
        save::add_move(self, after, color, actions)
    }

    /// Replaces a node's comment. A blank text removes it.
    pub fn set_comment(&mut self, node: usize, text: &str) -> Result<(), Error> {
        self.existing(node)?;
        self.tree.set(node, "C", (!text.trim().is_empty()).then(|| value::escape(text)).as_deref());
        Ok(())
    }

    /// Replaces a node's [remark](Node::remark), and keeps the sentences that name its cards.
    pub fn set_remark(&mut self, node: usize, text: &str) -> Result<(), Error> {
        let existing = self.existing(node)?;
        let comment = existing.comment().unwrap_or_default();
        let (caption, _) = games::caption::split(existing, &comment);
        let paragraphs: Vec<&str> =
            [caption, text].into_iter().filter(|part| !part.trim().is_empty()).collect();
        self.set_comment(node, &paragraphs.join("\n\n"))
    }

    pub(crate) fn existing(&self, index: usize) -> Result<Node<'_>, Error> {
        self.node(index).ok_or(Fault::NoSuchNode { index }.at(1))
    }
}
