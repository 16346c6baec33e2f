use dango_rules::{Card, CardRules, Deck, Language};
use serde::Serialize;
use utoipa::ToSchema;

/// The deck that each player has a copy of, but for a handicap.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct DeckView {
    name: String,
    cards: Vec<CardView>,
    /// The largest handicap that it carries.
    most_steps: u32,
    /// The ids of White's cards that the game's handicap has turned into Miss a turn.
    missed: Vec<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct CardView {
    id: String,
    en: String,
    ru: String,
    /// How many copies the deck has. It is 0 for a card that only a handicap brings in.
    count: usize,
    /// A shape's rows from the top, with `X` for a stone; null for an action.
    picture: Option<Vec<String>>,
}

impl DeckView {
    pub(crate) fn of(deck: &Deck) -> Self {
        Self::new(deck, deck.kinds().map(|(card, _)| card.clone()), &[])
    }

    pub(crate) fn in_game(rules: &CardRules) -> Self {
        Self::new(&rules.deck, rules.kinds(), &rules.missed_cards())
    }

    fn new(deck: &Deck, kinds: impl Iterator<Item = Card>, missed: &[Card]) -> Self {
        let cards = kinds.map(|card| CardView {
            id: card.to_string(),
            en: card.name(Language::English).to_owned(),
            ru: card.name(Language::Russian).to_owned(),
            count: deck.copies(&card),
            picture: if let Card::Shape(shape) = card { Some(shape.picture()) } else { None },
        });
        Self {
            name: deck.name().to_owned(),
            cards: cards.collect(),
            most_steps: deck.most_handicap_steps(),
            missed: missed.iter().map(Card::to_string).collect(),
        }
    }
}
