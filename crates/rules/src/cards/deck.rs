use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::{deck_file, deck_text, limits};
use crate::{Card, DeckError, DeckFault, Size};

static BUILT_IN: LazyLock<[Deck; 4]> = LazyLock::new(|| {
    [
        include_str!("../../decks/standard.toml"),
        include_str!("../../decks/gataulin.toml"),
        include_str!("../../decks/short.toml"),
        include_str!("../../decks/light.toml"),
    ]
    .map(|file| Deck::from_toml(file).expect("the built-in decks are tested"))
});

/// The cards that each player has a copy of. Cheap to clone.
///
/// ```
/// let deck = dango_rules::Deck::from_toml(r#"
///     name = "club"
///     actions = ["replace", "miss-turn", "miss-turn"]
///
///     [shapes]
///     keima = { en = "Keima", ru = "Кэйма", picture = ["..X", "X.."], count = 4 }
/// "#)?;
/// assert_eq!(deck.cards().len(), 7);
/// # Ok::<(), dango_rules::DeckError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    name: Arc<str>,
    cards: Arc<[Card]>,
}

impl Deck {
    /// The most cards in a deck, copies included.
    pub const MAX_CARDS: usize = limits::MAX_CARDS;
    /// The most characters in the name of a deck or a shape.
    pub const MAX_NAME_CHARS: usize = limits::MAX_NAME_CHARS;
    /// The most bytes in a deck file.
    pub const MAX_FILE_BYTES: usize = limits::MAX_FILE_BYTES;

    /// Sorts the cards as a deck file lists them: actions before shapes, and copies side by side.
    pub(crate) fn new(name: &str, mut cards: Vec<Card>) -> Result<Self, DeckFault> {
        if !(1..=Self::MAX_CARDS).contains(&cards.len()) {
            return Err(DeckFault::CardCount);
        }
        let given = cards.clone();
        cards.sort_by_key(|card| {
            (matches!(card, Card::Shape(_)), given.iter().position(|other| other == card))
        });
        Ok(Self { name: name.into(), cards: cards.into() })
    }

    /// `standard`, `gataulin`, `short` and `light`.
    pub fn built_in() -> &'static [Self] {
        &*BUILT_IN
    }

    /// The built-in deck of that name.
    pub fn named(name: &str) -> Option<Self> {
        BUILT_IN.iter().find(|deck| deck.name() == name).cloned()
    }

    /// 24 shapes and 12 actions.
    pub fn standard() -> Self {
        BUILT_IN[0].clone()
    }

    /// `short` up to 9×9, `standard` on larger boards.
    pub fn usual_for(size: Size) -> Self {
        if size.lines() <= 9 { BUILT_IN[2].clone() } else { Self::standard() }
    }

    /// Reads a deck file. An error names its line and cause.
    pub fn from_toml(file: &str) -> Result<Self, DeckError> {
        let (name, cards) = deck_file::read(file)?;
        Self::new(&name, cards).map_err(|fault| DeckError { line: 1, fault })
    }

    /// Reads a deck file as it lies on disk: in UTF-8, or in UTF-16 with its byte-order mark.
    pub fn from_bytes(file: &[u8]) -> Result<Self, DeckError> {
        Self::from_toml(&deck_text::decoded(file)?)
    }

    /// Writes a deck file that [`Self::from_toml`] reads back as this deck.
    pub fn to_toml(&self) -> String {
        deck_file::write(&self.name, &self.cards)
    }

    /// The name that the deck's file gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Every card, the actions first, with copies side by side.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Each distinct card, with its number of copies.
    pub fn kinds(&self) -> impl Iterator<Item = (&Card, usize)> {
        self.cards.chunk_by(PartialEq::eq).map(|copies| (&copies[0], copies.len()))
    }

    /// How many copies of a card it has.
    pub fn copies(&self, card: &Card) -> usize {
        self.cards.iter().filter(|&other| other == card).count()
    }

    /// A deck of the same name with other cards, of which there must be 1 to [`Self::MAX_CARDS`].
    pub fn with_cards(&self, cards: Vec<Card>) -> Result<Self, DeckFault> {
        Self::new(&self.name, cards)
    }

    /// The card of this deck with that id.
    pub fn card(&self, id: &str) -> Option<Card> {
        self.cards.iter().find(|card| card.id() == id).cloned()
    }
}

impl FromStr for Deck {
    type Err = DeckFault;

    /// Reads the name of a built-in deck, or ids of standard cards between commas.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(deck) = Self::named(text) {
            return Ok(deck);
        }
        let standard = Self::standard();
        let card = |id: &str| {
            standard.card(id).ok_or_else(|| DeckFault::UnknownCard(deck_file::excerpt(id)))
        };
        Self::new(
            deck_file::UNNAMED,
            text.split(',').take(Self::MAX_CARDS + 1).map(card).collect::<Result<_, _>>()?,
        )
    }
}
