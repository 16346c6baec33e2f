use dango_rules::{Card, Deck, Language};
use serde::Serialize;
use utoipa::ToSchema;

/// The deck that each player has a copy of.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct DeckView {
    name: String,
    cards: Vec<CardView>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct CardView {
    id: String,
    en: String,
    ru: String,
    /// How many copies the deck has.
    count: usize,
    /// A shape's rows from the top, with `X` for a stone; null for an action.
    picture: Option<Vec<String>>,
}

impl DeckView {
    pub(crate) fn of(deck: &Deck) -> Self {
        let cards = deck.kinds().map(|(card, count)| CardView {
            id: card.to_string(),
            en: card.name(Language::English).to_owned(),
            ru: card.name(Language::Russian).to_owned(),
            count,
            picture: if let Card::Shape(shape) = card { Some(shape.picture()) } else { None },
        });
        Self { name: deck.name().to_owned(), cards: cards.collect() }
    }
}
