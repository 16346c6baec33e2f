//! Deck files.

use dango_rules::{Deck, DeckError, Language, Shape};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Error;
use crate::view::DeckView;

/// A deck file that has no fault.
#[derive(Serialize, ToSchema)]
pub struct ReadDeck {
    deck: DeckView,
    /// The same deck as a clean deck file.
    file: String,
    /// The characters of its names that the printed cards' font lacks.
    unprintable: String,
    limits: DeckLimits,
}

/// The most that any deck may have.
#[derive(Serialize, ToSchema)]
struct DeckLimits {
    cards: usize,
    file_bytes: usize,
    name_characters: usize,
    /// Points along a side of a shape's picture.
    shape_side: usize,
    shape_stones: usize,
}

const LIMITS: DeckLimits = DeckLimits {
    cards: Deck::MAX_CARDS,
    file_bytes: Deck::MAX_FILE_BYTES,
    name_characters: Deck::MAX_NAME_CHARS,
    shape_side: Shape::MAX_SIDE,
    shape_stones: Shape::MAX_STONES,
};

impl ReadDeck {
    /// Reads a deck file, or names its line and fault.
    pub fn of(file: &[u8]) -> Result<Self, Error> {
        let deck = Deck::from_bytes(file).map_err(faulty)?;
        let mut unprintable = dango_print::unprintable(&deck, Language::English);
        unprintable.extend(dango_print::unprintable(&deck, Language::Russian));
        Ok(Self {
            deck: DeckView::of(&deck),
            file: deck.to_toml(),
            unprintable: unprintable.into_iter().collect(),
            limits: LIMITS,
        })
    }
}

/// The deck that a request names or carries; by default the standard one.
pub(super) fn chosen(name: Option<&str>, file: Option<&str>) -> Result<Deck, Error> {
    match (name, file) {
        (Some(_), Some(_)) => Err(Error::illegal("bad-deck", "give deck or deck_file, not both")),
        (Some(name), None) => name.parse().map_err(|fault| Error::illegal("bad-deck", fault)),
        (None, Some(file)) => Deck::from_toml(file).map_err(faulty),
        (None, None) => Ok(Deck::standard()),
    }
}

fn faulty(error: DeckError) -> Error {
    Error::illegal("bad-deck", &error).with_detail(&error)
}
