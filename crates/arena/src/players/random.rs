//! A player that moves at random, as a baseline for the others.

use dango_gtp::ControllerError;
use dango_rules::{Color, Decision, Game, PointSet};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::player::{Player, blocks, may_announce_free_card};

/// The chance that a held card is used in a turn when it can be.
const HELD_CARD_CHANCE: f64 = 0.25;

pub(super) struct Random(ChaCha8Rng);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn held_card(&mut self, game: &Game, color: Color) -> Option<Decision> {
        let free = may_announce_free_card(game, color).then_some(Decision::Free {});
        let uses = blocks(game, color).map(|(block, _)| block).chain(free);
        uses.choose(&mut self.0).filter(|_| self.0.random_bool(HELD_CARD_CHANCE))
    }

    fn carry_out_card(&mut self, game: &Game) -> PointSet {
        let mut chosen = PointSet::new();
        while let Some(&piece) = game.placements_beside(chosen).choose(&mut self.0) {
            chosen = chosen | piece;
        }
        chosen
    }

    /// A random stone, but never on a point that only its own stones touch, so that the game ends.
    fn ordinary_move(&mut self, game: &Game, color: Color) -> PointSet {
        let board = game.board();
        let open = (board.size().points() - board.stones(color)).neighbors();
        let stones = game.placements().into_iter().filter(|&stone| !(stone & open).is_empty());
        stones.choose(&mut self.0).unwrap_or_default()
    }
}

impl Player for Random {
    fn decide(&mut self, game: &Game, color: Color) -> Result<Decision, ControllerError> {
        let points = if let Some(decision) = self.held_card(game, color) {
            return Ok(decision);
        } else if game.task().is_none() {
            return Ok(Decision::Draw { card: None });
        } else if game.drawn_card().is_some() {
            self.carry_out_card(game)
        } else {
            self.ordinary_move(game, color)
        };
        Ok(Decision::Play { points: points.iter().collect() })
    }
}
