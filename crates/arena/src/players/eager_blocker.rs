//! Wraps another player, and spends a Free block at the first chance.

use dango_gtp::ControllerError;
use dango_rules::{Card, Color, Decision, Game};

use super::player::{Player, blocks};

pub(crate) struct EagerBlocker(pub(crate) Box<dyn Player>);

impl Player for EagerBlocker {
    fn decide(&mut self, game: &Game, color: Color) -> Result<Decision, ControllerError> {
        let last_card = game.steps().last().and_then(|step| step.completed.as_ref()?.card.as_ref());
        // It doesn't block a card that harms the opponent who played it.
        let is_welcome = matches!(last_card, Some(Card::RemoveOwn3 | Card::PlaceOpponent3));
        match blocks(game, color).next() {
            Some((block, _)) if !is_welcome => Ok(block),
            _ => self.0.decide(game, color),
        }
    }
}
