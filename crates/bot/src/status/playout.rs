//! The policy for playouts that judge life and death. It leaves a seki standing, but never misses a
//! simple kill.

use crate::board::{Cell, FastBoard, Side, SmallList, Vertex};
use crate::playout::{Policy, Turn};
use crate::rng::Rng;
use crate::tactics::{is_self_atari, is_wasteful, vital_point_beside};

/// The search's playout policy, except that captures and killing moves are always played first.
pub(super) struct LifeAndDeathPolicy {
    policy: Policy,
    pub(super) rng: Rng,
}

/// A fixed seed makes counts repeatable. Its value doesn't matter.
const SEED: u64 = 1996;

impl LifeAndDeathPolicy {
    pub(super) fn new(size: usize) -> Self {
        Self { policy: Policy::new(size), rng: Rng::new(SEED) }
    }

    /// A move anywhere, or a pass.
    pub(super) fn choose(&mut self, board: &FastBoard, turn: Turn) -> Vertex {
        if let Some(vital) = capture(board, turn).or_else(|| vital_point(board, turn)) {
            return vital;
        }
        match self.policy.choose(board, turn, &mut self.rng) {
            Vertex::PASS => bent_four(board, turn.side).unwrap_or(Vertex::PASS),
            vertex => vertex,
        }
    }

    /// A move among `points` or in answer to the last one, or a pass.
    pub(super) fn choose_among(
        &mut self,
        board: &FastBoard,
        turn: Turn,
        points: &[Vertex],
    ) -> Vertex {
        let wanted = self.choose(board, turn);
        let is_answer = || {
            turn.last.around().contains(&wanted)
                || wanted.neighbours().iter().any(|&near| board.liberties(near) == 1)
        };
        if wanted == Vertex::PASS || points.contains(&wanted) || is_answer() {
            return wanted;
        }
        let side = turn.side;
        let (early, late) = points.split_at(self.rng.below(points.len()));
        let sensible = late.iter().chain(early).copied().find(|&vertex| {
            board.is_legal(side, vertex)
                && !board.is_eye(side, vertex)
                && !is_wasteful(board, side, vertex)
        });
        sensible
            .or_else(|| bent_four(board, turn.side).filter(|vertex| points.contains(vertex)))
            .unwrap_or(Vertex::PASS)
    }
}

/// The capture of several stones that the last move has left in atari.
fn capture(board: &FastBoard, Turn { side, last, .. }: Turn) -> Option<Vertex> {
    let is_prey = board.at(last) == side.other().cell()
        && board.liberties(last) == 1
        && board.chain_size(last) > 1;
    is_prey.then(|| board.last_liberty(last)).filter(|&vertex| board.is_legal(side, vertex))
}

/// The point that kills an eye space which the last move has closed, or has cleared by a capture.
fn vital_point(board: &FastBoard, Turn { side, last, .. }: Turn) -> Option<Vertex> {
    if board.at(last) != side.other().cell() {
        return None;
    }
    let mut spaces = board.neighbours_holding(last, Cell::Empty);
    let vital = spaces.find_map(|space| vital_point_beside(board, side.other(), space))?;
    (board.is_legal(side, vital) && !is_self_atari(board, side, vital)).then_some(vital)
}

/// The sacrifice that makes a bent four in a corner, which starts a ko that the defender can't win
/// once the threats are gone. It looks like a seki until then.
fn bent_four(board: &FastBoard, side: Side) -> Option<Vertex> {
    let far = board.size() - 1;
    let corners = [(0, 0, 1, 1), (far, 0, -1, 1), (0, far, 1, -1), (far, far, -1, -1)];
    corners.into_iter().find_map(|(x, y, dx, dy)| {
        let corner = Vertex::new(x, y);
        if board.at(corner) != side.cell()
            || board.chain_size(corner) != 3
            || board.liberties(corner) != 2
        {
            return None;
        }
        let (along, across) = (corner.shifted(dx, 0), corner.shifted(0, dy));
        [corner.shifted(2 * dx, 0), corner.shifted(0, 2 * dy)].into_iter().find_map(|end| {
            let mut missing = SmallList::<3>::new();
            [along, across, end]
                .into_iter()
                .filter(|&vertex| board.at(vertex) != side.cell())
                .for_each(|vertex| missing.push(vertex));
            let &[vertex] = &*missing else { return None };
            (board.is_legal(side, vertex) && is_self_atari(board, side, vertex)).then_some(vertex)
        })
    })
}
