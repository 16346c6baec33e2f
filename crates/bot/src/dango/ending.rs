//! Plays out the plain Go that follows the cards.

use dango_rules::Color;

use super::position::{Position, sign};
use super::setup::Setup;
use crate::board::FastBoard;
use crate::playout::{Policy, Turn};
use crate::rng::Rng;

/// The working memory for Go playouts. A playout doesn't allocate.
pub(super) struct Ending {
    board: FastBoard,
    policy: Policy,
}

impl Ending {
    pub(super) fn new(setup: &Setup) -> Self {
        Self { board: FastBoard::new(setup.lines), policy: Policy::new(setup.lines) }
    }

    /// Writes whose area each point became, on average, from 1 for Black to -1 for White.
    pub(super) fn foresee(
        &mut self,
        setup: &Setup,
        position: &Position,
        playouts: usize,
        rng: &mut Rng,
        owners: &mut [f32],
    ) {
        let start = FastBoard::from(&position.table.board);
        owners.fill(0.0);
        for _ in 0..playouts {
            self.board.copy_from(&start);
            self.policy.playout(&mut self.board, Turn::first(position.turn.into()), rng, |_| ());
            for (color, area) in Color::BOTH.into_iter().zip(self.board.areas()) {
                for (owner, point) in owners.iter_mut().zip(&setup.points) {
                    let is_owned = area[usize::from(point.row())] >> point.column() & 1;
                    *owner += sign(color) * is_owned as f32 / playouts as f32;
                }
            }
        }
    }
}
