//! The cards of each side after a node.

use std::collections::HashMap;

use dango_rules::{ByColor, Card, CardRules, Game};
use serde::Serialize;
use utoipa::ToSchema;

/// One side's cards, as indices into the `cards` of the review's deck: ids would make a long
/// record's answer several times larger.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Hand {
    held: Vec<usize>,
    /// The undrawn cards of this round.
    pile: Vec<usize>,
    round: u32,
}

/// The index of each card in the deck that a review shows.
pub(super) struct CardNumbers(HashMap<String, usize>);

impl CardNumbers {
    pub(super) fn of(rules: &CardRules) -> Self {
        Self(rules.kinds().enumerate().map(|(index, card)| (card.id().into(), index)).collect())
    }

    pub(super) fn hands(&self, game: &Game) -> ByColor<Hand> {
        let numbers = |cards: &[Card]| {
            cards.iter().filter_map(|card| self.0.get(card.id()).copied()).collect()
        };
        ByColor::from_fn(|color| Hand {
            held: numbers(game.held(color)),
            pile: numbers(game.pile(color)),
            round: game.round(color),
        })
    }
}
