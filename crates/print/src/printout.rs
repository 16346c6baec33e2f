//! What to print: the deck, the language, the paper and the parts.

use dango_rules::{Color, Deck, Language};
use kurbo::Size;

use crate::LessonsUrl;
use crate::card::OwnedCard;
use crate::words::Words;

/// What the cards to use on a 9×9 board are marked with.
pub(crate) const SMALL_BOARD_MARK: &str = "9×9";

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
    /// Both players' decks, small and in black alone, 72 cards to a sheet.
    SmallCards,
    /// The rules with a picture for each, on three pages; on two if the deck has no actions.
    Rules,
    /// The same rules on one page, without the pictures.
    RulesSummary,
    /// What each card of an ordinary 36-card pack means.
    PackTable,
    /// A 9×9 board for ordinary stones, on one sheet.
    Board9,
    /// A 13×13 board for ordinary stones, on two sheets to be joined.
    Board13,
    /// A 13×13 board for stones up to 15 mm, on one sheet.
    SmallBoard13,
    /// 54 paper stones of each colour, for the boards for ordinary stones.
    Stones,
    /// 117 paper stones of each colour, for the small board.
    SmallStones,
}

impl Part {
    /// Every part, in order.
    pub const ALL: &[Self] = &[
        Self::Cards,
        Self::SmallCards,
        Self::Rules,
        Self::RulesSummary,
        Self::PackTable,
        Self::Board9,
        Self::Board13,
        Self::SmallBoard13,
        Self::Stones,
        Self::SmallStones,
    ];

    /// Its name on the command line and in JSON, such as `pack-table`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::SmallCards => "small-cards",
            Self::Rules => "rules",
            Self::RulesSummary => "rules-summary",
            Self::PackTable => "pack-table",
            Self::Board9 => "board-9",
            Self::Board13 => "board-13",
            Self::SmallBoard13 => "small-board-13",
            Self::Stones => "stones",
            Self::SmallStones => "small-stones",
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
    /// How many sets of cards to print, from 1 to [`Self::MAX_SETS`]. A set is Black's deck and
    /// White's, and each of its cards bears its number.
    pub sets: u8,
    /// The number of the first set, from 1 to [`Self::MAX_FIRST_SET`].
    pub first_set: u8,
    /// Where the QR code on the rules leads. There is no code without it, or if it is loopback.
    pub lessons_url: Option<LessonsUrl>,
}

impl Printout {
    /// The most sets in one document.
    pub const MAX_SETS: u8 = 20;
    /// The highest number of a first set, so that every number has two digits at most.
    pub const MAX_FIRST_SET: u8 = 80;
    /// The most cards in all sets together, which bounds the time that a document takes.
    pub const MAX_CARDS: usize = 1600;

    /// The faces of one set of cards, and the rules.
    pub fn new(deck: Deck, language: Language, paper: Paper) -> Self {
        Self {
            deck,
            language,
            paper,
            parts: vec![Part::Cards, Part::Rules],
            backs: false,
            sets: 1,
            first_set: 1,
            lessons_url: None,
        }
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

    /// Whether the cards to use on 9×9 are marked. Nobody has chosen them for an own deck.
    pub(crate) fn has_marks(&self) -> bool {
        self.own_deck_name().is_none()
    }

    /// Whether the card at this place in the deck is marked for 9×9. Of copies, only the first is.
    pub(crate) fn is_marked(&self, place: usize) -> bool {
        let (earlier, card) = (&self.deck.cards()[..place], &self.deck.cards()[place]);
        let is_in_short = || Deck::named("short").is_some_and(|short| short.cards().contains(card));
        self.has_marks() && !earlier.contains(card) && is_in_short()
    }

    /// Every deck to print: Black's and then White's, set after set.
    pub(crate) fn decks(&self) -> impl Iterator<Item = Vec<OwnedCard<'_>>> {
        let note =
            |place| self.own_deck_name().or(self.is_marked(place).then_some(SMALL_BOARD_MARK));
        let cards = Vec::from_iter(self.deck.cards().iter().zip((0..).map(note)));
        let sets = self.first_set..self.first_set + self.sets;
        sets.flat_map(|set| Color::BOTH.map(|owner| (set, owner))).map(move |(set, owner)| {
            cards.iter().map(|&(card, note)| OwnedCard { card, owner, set, note }).collect()
        })
    }

    /// The address for the QR code, if there is to be one.
    pub(crate) fn lessons_code(&self) -> Option<&str> {
        self.lessons_url.as_ref().filter(|url| !url.is_loopback()).map(LessonsUrl::as_str)
    }
}
