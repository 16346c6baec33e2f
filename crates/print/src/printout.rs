//! What to print: the deck, the language, the paper and the parts.

use dango_rules::{Deck, Language};
use kurbo::Size;

use crate::words::Words;

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210×297 mm.
    A4,
    /// 8.5×11 inches.
    Letter,
}

impl Paper {
    /// In millimetres.
    pub(crate) fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(210.0, 297.0),
            Self::Letter => Size::new(215.9, 279.4),
        }
    }
}

/// Something to print. Parts come out in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// Both players' decks at poker size, nine to a sheet. Each deck starts a new sheet.
    Cards,
    /// The rules on one page.
    Rules,
    /// What each card of an ordinary 36-card pack means.
    PackTable,
    /// A 9×9 board for ordinary stones, on one sheet.
    Board9,
    /// A 13×13 board for ordinary stones, on two sheets to be joined.
    Board13,
    /// A 13×13 board for stones up to 15 mm, on one sheet.
    SmallBoard13,
}

impl Part {
    /// Every part, in order.
    pub const ALL: &[Self] = &[
        Self::Cards,
        Self::Rules,
        Self::PackTable,
        Self::Board9,
        Self::Board13,
        Self::SmallBoard13,
    ];

    /// Its name on the command line and in JSON, such as `pack-table`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Rules => "rules",
            Self::PackTable => "pack-table",
            Self::Board9 => "board-9",
            Self::Board13 => "board-13",
            Self::SmallBoard13 => "small-board-13",
        }
    }

    /// The part of that [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|part| part.name() == name)
    }
}

/// A document to print. Start from [`Self::new`] and change the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printout {
    /// The deck, of which each player gets a copy.
    pub deck: Deck,
    /// The language of the cards and all other text.
    pub language: Language,
    /// The size of the paper. Every page is in portrait orientation.
    pub paper: Paper,
    /// What to print. A part that is listed twice is printed once.
    pub parts: Vec<Part>,
    /// Lays the document out for both sides of the paper, flipped on the long edge: each page of
    /// cards is followed by their backs, and no board shares its sheet.
    pub backs: bool,
}

impl Printout {
    /// The cards' faces and the rules.
    pub fn new(deck: Deck, language: Language, paper: Paper) -> Self {
        Self { deck, language, paper, parts: vec![Part::Cards, Part::Rules], backs: false }
    }

    /// The size of a page, in millimetres.
    pub(crate) fn page(&self) -> Size {
        self.paper.size()
    }

    pub(crate) fn words(&self) -> &'static Words {
        Words::of(self.language)
    }

    /// The deck's name, unless it is a built-in one.
    pub(crate) fn own_deck_name(&self) -> Option<&str> {
        (!Deck::built_in().contains(&self.deck)).then(|| self.deck.name())
    }
}
