//! Cards, decks and deck files.

pub(crate) mod card;
pub(crate) mod deck;
pub(crate) mod deck_error;
pub(crate) mod deck_file;
mod deck_text;
pub(crate) mod hand;
pub(crate) mod language;
mod limits;
pub(crate) mod shape;
