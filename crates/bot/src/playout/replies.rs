//! The replies to the last move that a playout chooses among.

use super::Turn;
use crate::board::{Cell, FastBoard, Side, SmallList, Vertex};
use crate::tactics::{
    Ladders, gets_three_liberties, touches_strong, vital_point_beside, weak_neighbours,
};

/// Why a move is a possible reply. Each reason has a learnt weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Beside the last move.
    Contact,
    /// Diagonal to it.
    Shoulder,
    /// Captures a chain that the mover's own last stone holds in atari.
    FollowUp,
    /// Extends a chain that the last move left with two liberties.
    Reinforce,
    /// Captures a neighbour of such a chain.
    Relieve,
    /// Puts a neighbour of such a chain in an atari that it can't simply leave.
    Race,
    /// Puts the last move's chain in an atari that it can't simply run from.
    Trap,
    /// Takes the vital point of an eye space that the last move closed.
    Nakade,
    CaptureStone,
    CaptureChain,
    /// Runs out of an atari, and not into a ladder.
    RunStone,
    RunChain,
    /// Ends an atari by a capture.
    RescueStone,
    RescueChain,
}

impl Reason {
    pub(crate) const COUNT: usize = Self::RescueChain as usize + 1;
}

/// Calls `offer` with each possible reply, once for each of its reasons. The reply may be illegal.
#[inline]
pub(crate) fn visit_replies(
    board: &FastBoard,
    turn: Turn,
    ladders: &mut Ladders,
    mut offer: impl FnMut(Vertex, Reason),
) {
    let Turn { side, last, earlier } = turn;
    if board.at(earlier) == side.cell() {
        let opposing = board.neighbour_mask(earlier, side.other().cell());
        for near in earlier.around_in(opposing & board.few_liberties_mask(earlier, 1)) {
            offer(board.last_liberty(near), Reason::FollowUp);
        }
    }
    if board.at(last) != side.other().cell() {
        return;
    }
    let code = u32::from(board.code(last));
    let mut spaces = SmallList::<4>::new();
    for near in last.around_in(!(code | code >> 1) & 0x5555) {
        let contact = near.touches(last);
        offer(near, if contact { Reason::Contact } else { Reason::Shoulder });
        spaces.push_if(near, contact & looks_like_eye_space(board, side, near));
    }
    match board.liberties(last) {
        1 if board.chain_size(last) == 1 => offer(board.last_liberty(last), Reason::CaptureStone),
        1 => offer(board.last_liberty(last), Reason::CaptureChain),
        2 => visit_traps(board, side, last, |vertex| offer(vertex, Reason::Trap)),
        _ => {}
    }
    let mut seen = Vertex::NONE;
    let own = board.neighbour_mask(last, side.cell());
    for stone in last.around_in(own & board.few_liberties_mask(last, 2)) {
        if std::mem::replace(&mut seen, board.head(stone)) != seen {
            visit_defences(board, side, stone, ladders, &mut offer);
        }
    }
    for &space in spaces.iter() {
        if let Some(vital) = vital_point_beside(board, side.other(), space) {
            offer(vital, Reason::Nakade);
        }
    }
}

/// A quick test: no stone of the attacker and at most three empty points lie round this one.
#[inline]
fn looks_like_eye_space(board: &FastBoard, attacker: Side, vertex: Vertex) -> bool {
    let code = u32::from(board.code(vertex));
    let empty = !(code | code >> 1) & 0x5555;
    let after_three = (0..3).fold(empty, |mask, _| mask & mask.wrapping_sub(1));
    (board.neighbour_mask(vertex, attacker.cell()) == 0) & (empty & 0x55 != 0) & (after_three == 0)
}

/// The ataris on a chain with two liberties that leave it no easy way out.
#[inline]
fn visit_traps(board: &FastBoard, side: Side, prey: Vertex, mut offer: impl FnMut(Vertex)) {
    let [one, other] = board.two_liberties(prey);
    for (hit, exit) in [(one, other), (other, one)] {
        let room = board.count_neighbours(exit, Cell::Empty) - usize::from(exit.touches(hit));
        let joins = touches_strong(board, exit, side.other(), 3);
        if (room < 3) & !joins {
            offer(hit);
        }
    }
}

/// The ways to help a chain that has one or two liberties.
#[inline]
fn visit_defences(
    board: &FastBoard,
    side: Side,
    stone: Vertex,
    ladders: &mut Ladders,
    offer: &mut impl FnMut(Vertex, Reason),
) {
    let liberties = board.liberties(stone);
    let weak = weak_neighbours(board, side, stone, liberties as u16);
    if liberties == 1 {
        let (run, rescue) = match board.chain_size(stone) {
            1 => (Reason::RunStone, Reason::RescueStone),
            _ => (Reason::RunChain, Reason::RescueChain),
        };
        weak.iter().for_each(|&victim| offer(board.last_liberty(victim), rescue));
        let exit = board.last_liberty(stone);
        if gets_three_liberties(board, side, exit) || ladders.escapes(board, side, exit) {
            offer(exit, run);
        }
        return;
    }
    for &victim in weak.iter() {
        match board.liberties(victim) {
            1 => offer(board.last_liberty(victim), Reason::Relieve),
            _ => visit_traps(board, side, victim, |vertex| offer(vertex, Reason::Race)),
        }
    }
    for exit in board.two_liberties(stone) {
        if gets_three_liberties(board, side, exit) {
            offer(exit, Reason::Reinforce);
        }
    }
}
