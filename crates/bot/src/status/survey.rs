//! Who ends up with each point when the position is played out many times.

use dango_rules::{Board, Color, Point, PointSet};

use crate::board::{FastBoard, Grid, Side, Vertex};
use crate::playout::{Policy, Turn};
use crate::rng::Rng;

/// The moves that the playouts of a count may take together.
pub(super) const THOROUGH: usize = 250_000;
/// The same for a look before a pass.
pub(super) const QUICK: usize = 60_000;
const MOST_PLAYOUTS: usize = 2000;
const SEED: u64 = 1996;

pub(super) struct Survey {
    /// For Black and White, the share of the playouts that gave them each point.
    shares: [Grid<f32>; 2],
}

impl Survey {
    /// Both players have passed, so each starts half of the playouts.
    pub(super) fn new(board: &Board, turn: Color, effort: usize) -> Self {
        let mut playable = *board;
        for color in Color::BOTH {
            playable.set(playable.without_liberties(color), None);
        }
        let start = FastBoard::from(&playable);
        let (mut fast, mut policy, mut rng) =
            (start.clone(), Policy::new(start.size()), Rng::new(SEED));
        let mut shares = [Grid::filled(0.0), Grid::filled(0.0)];
        let (mut playouts, mut moves) = (0, 0);
        while moves < effort && playouts < MOST_PLAYOUTS {
            for first in [turn, turn.opponent()] {
                fast.copy_from(&start);
                policy.playout(&mut fast, Turn::first(first.into()), &mut rng, |_| moves += 1);
                for (share, area) in shares.iter_mut().zip(fast.areas()) {
                    for vertex in start.vertices() {
                        share[vertex] += (area[vertex.y()] >> vertex.x() & 1) as f32;
                    }
                }
                playouts += 1;
            }
        }
        for share in &mut shares {
            start.vertices().for_each(|vertex| share[vertex] /= playouts as f32);
        }
        Self { shares }
    }

    /// How often the point became this colour's.
    pub(super) fn share(&self, color: Color, point: Point) -> f32 {
        self.shares[Side::from(color).index()][Vertex::from(point)]
    }

    /// The mean over these points of this colour's share less the other's, from −1 to 1.
    pub(super) fn hold(&self, color: Color, points: PointSet) -> f32 {
        let lead = |point| self.share(color, point) - self.share(color.opponent(), point);
        points.iter().map(lead).sum::<f32>() / points.len().max(1) as f32
    }
}
