//! Deals from a secret seed.
//!
//! Each copy of a card gets a rank from the seed, the player and the round, and the lowest rank is
//! dealt first. The order depends on nothing that the players do, so no takeback can change it.

use dango_rules::{Card, Color, Game};
use sha2::{Digest, Sha256};

/// The card on top of a player's pile.
pub(crate) fn next_card(seed: &str, game: &Game, color: Color) -> Option<Card> {
    let (dealt, round) = (game.dealt(color), game.round(color));
    let tops = game.pile(color).chunk_by(PartialEq::eq).map(|left| {
        let card = &left[0];
        let gone = dealt.iter().filter(|other| *other == card).count();
        let rank = |copy| Sha256::digest(format!("{seed}/{color}/{round}/{card}/{copy}"));
        let mut ranks: Vec<_> = (0..gone + left.len()).map(rank).collect();
        ranks.sort_unstable();
        (ranks[gone], card)
    });
    tops.min_by_key(|(rank, _)| *rank).map(|(_, card)| card.clone())
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use dango_rules::{Action, Settings, Size};

    use super::*;

    /// Black's whole first round.
    fn deal(seed: &str, deck: &str) -> Vec<String> {
        let mut settings = Settings::dango(Size::new(9).unwrap());
        settings.cards.as_mut().unwrap().deck = deck.parse().unwrap();
        let mut game = Game::new(settings).unwrap();
        while let Some(card) = next_card(seed, &game, game.turn()) {
            game.apply(game.turn(), Action::Draw(card)).unwrap();
        }
        game.dealt(Color::Black).iter().map(Card::to_string).collect()
    }

    #[test]
    fn every_order_is_as_likely_as_any_other_also_with_copies() {
        let mut orders: HashMap<_, u32> = HashMap::new();
        for seed in 0..2400 {
            *orders
                .entry(deal(&seed.to_string(), "miss-turn,miss-turn,free-card,alternative"))
                .or_default() += 1;
        }
        assert_eq!(orders.len(), 12);
        assert!(orders.values().all(|times| (150..250).contains(times)), "{orders:?}");
    }
}
