//! One game of a file, with its variations.

use dango_rules::{ByColor, CardRules, Komi, RuleSet, Size, clean_name};

use crate::header::Header;
use crate::private;
use crate::problem::Warnings;
use crate::sgf_write;
use crate::tree::Tree;
use crate::{Deal, Error, Warning, value};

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
    pub(crate) fn fields(&mut self) -> [(&'static str, &mut Option<String>); 7] {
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
}
