//! Reading ladders, on spare boards so that nothing need be undone.

use super::{gets_three_liberties, liberties_after, weak_neighbours};
use crate::board::{Cell, FastBoard, Side, Vertex};

/// The number of spare boards. Once a ladder has branched this often, further branches are not
/// read.
const FORKS: usize = 4;

/// A ladder reader and its spare boards.
pub(crate) struct Ladders {
    boards: Vec<FastBoard>,
}

impl Ladders {
    pub(crate) fn new(size: usize) -> Self {
        Self { boards: vec![FastBoard::new(size); FORKS] }
    }

    /// Whether `side`, in atari, gets away by extending to the empty point `exit`.
    pub(crate) fn escapes(&mut self, board: &FastBoard, side: Side, exit: Vertex) -> bool {
        let liberties = liberties_after::<3>(board, side, exit);
        if liberties.len() != 2 {
            return liberties.len() > 2;
        }
        let (first, spare) = self.boards.split_at_mut(1);
        first[0].copy_from(board);
        first[0].play(side, exit);
        first[0].liberties(exit) > 2 || !is_caught(&mut first[0], spare, side, exit)
    }

    /// Whether the atari at `hit` captures the chain at `prey`, which has two liberties.
    pub(crate) fn captures(&mut self, board: &FastBoard, prey: Vertex, hit: Vertex) -> bool {
        let Some(side) = board.at(prey).side() else { return false };
        is_promising(board, side, hit, board.other_liberty(prey, hit))
            && chase_on_copy(board, &mut self.boards, side, prey, hit)
    }
}

/// Whether the atari at `hit` is legal, and extending to `exit` doesn't give three liberties at
/// once.
fn is_promising(board: &FastBoard, side: Side, hit: Vertex, exit: Vertex) -> bool {
    board.is_legal(side.other(), hit)
        && board.count_neighbours(exit, Cell::Empty) - usize::from(exit.touches(hit)) < 3
}

fn chase_on_copy(
    board: &FastBoard,
    spare: &mut [FastBoard],
    side: Side,
    prey: Vertex,
    hit: Vertex,
) -> bool {
    let Some((copy, spare)) = spare.split_first_mut() else { return false };
    copy.copy_from(board);
    chase(copy, side, prey, hit).unwrap_or_else(|| is_caught(copy, spare, side, prey))
}

/// Whether the chain of `side` at `prey`, with two liberties, dies if the other side starts.
fn is_caught(board: &mut FastBoard, spare: &mut [FastBoard], side: Side, prey: Vertex) -> bool {
    // The prey grows at every step, so this ends.
    loop {
        let [one, other] = board.two_liberties(prey);
        let promising = [(one, other), (other, one)].map(|(a, b)| is_promising(board, side, a, b));
        let hit = match promising {
            [false, false] => return false,
            [true, false] => one,
            [true, true] if chase_on_copy(board, spare, side, prey, one) => return true,
            [_, true] => other,
        };
        if let Some(caught) = chase(board, side, prey, hit) {
            return caught;
        }
    }
}

/// Plays an atari and the extension. Returns whether the prey is caught, or `None` if the ladder
/// goes on.
fn chase(board: &mut FastBoard, side: Side, prey: Vertex, hit: Vertex) -> Option<bool> {
    board.play(side.other(), hit);
    if board.liberties(prey) > 1 {
        return Some(false);
    }
    let exit = board.last_liberty(prey);
    let victims = weak_neighbours(board, side, prey, 1);
    if victims.iter().any(|&v| board.last_liberty(v) != exit)
        || gets_three_liberties(board, side, exit)
    {
        return Some(false);
    }
    if !board.is_legal(side, exit) {
        return Some(true);
    }
    board.play(side, exit);
    let liberties = board.liberties(prey);
    (liberties != 2).then_some(liberties < 2)
}
