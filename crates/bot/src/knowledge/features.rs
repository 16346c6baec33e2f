//! The features of a move that the tree's prior uses besides patterns.

use super::pattern::distance;
use crate::board::{FastBoard, Side, Vertex};
use crate::playout::Turn;
use crate::tactics::{Ladders, is_wasteful, liberties_after, weak_neighbours};

/// Families of features, each with room for [`FAMILY`] values.
#[derive(Clone, Copy)]
enum Family {
    Place,
    LastMove,
    EarlierMove,
    BothMoves,
    Liberties,
    Capture,
    Escape,
    Atari,
    Defence,
    Squeeze,
}

const FAMILY: usize = 512;
/// The number of features.
#[cfg(any(test, feature = "train"))]
pub(super) const FEATURES: usize = (Family::Squeeze as usize + 1) * FAMILY;
/// Greater distances count as this one, and no move at all as 0.
const FAR: usize = 17;

/// The index of a feature within its family, from parts given as `(value, number of possible
/// values)`.
#[inline]
fn feature<const N: usize>(family: Family, parts: [(usize, usize); N]) -> usize {
    let value = parts.iter().fold(0, |sum, &(value, range)| sum * range + value.min(range - 1));
    debug_assert!(value < FAMILY);
    family as usize * FAMILY + value
}

fn flag(value: bool) -> (usize, usize) {
    (usize::from(value), 2)
}

fn size_class(stones: usize) -> (usize, usize) {
    ([0, 0, 1, 2, 2, 3, 3, 3].get(stones).copied().unwrap_or(4), 5)
}

fn gap(from: Vertex, to: Vertex) -> usize {
    if from == Vertex::NONE {
        return 0;
    }
    distance(from.x().abs_diff(to.x()) as u16, from.y().abs_diff(to.y()) as u16).min(FAR)
}

/// Calls `visit` with the index of each feature of a legal move.
#[inline]
pub(super) fn visit_features(
    board: &FastBoard,
    turn: Turn,
    vertex: Vertex,
    ladders: &mut Ladders,
    mut visit: impl FnMut(usize),
) {
    let size = board.size();
    let board_class = (usize::from(size > 10) + usize::from(size > 15), 3);
    let filled = 1.0 - board.empties().len() as f32 / (size * size) as f32;
    let stage = ([0.04, 0.15, 0.4].iter().filter(|&&share| filled > share).count(), 4);
    let [a, b] = [vertex.x(), vertex.y()].map(|line| line.min(size - 1 - line));
    visit(feature(Family::Place, [board_class, stage, (a.min(b), 6), (a.max(b), 6)]));

    let (last, earlier) = (gap(turn.last, vertex), gap(turn.earlier, vertex));
    visit(feature(Family::LastMove, [board_class, stage, (last, FAR + 1)]));
    visit(feature(Family::EarlierMove, [board_class, stage, (earlier, FAR + 1)]));
    visit(feature(Family::BothMoves, [(last, FAR + 1), (earlier, FAR + 1)]));

    let side = turn.side;
    let [own, theirs] = [side, side.other()].map(|s| liberties_after::<4>(board, s, vertex).len());
    let wasteful = own < 2 && is_wasteful(board, side, vertex);
    visit(feature(Family::Liberties, [(own, 5), (theirs, 5), flag(wasteful), flag(last <= 3)]));

    let heads = vertex.neighbours().map(|near| board.head(near));
    for (way, &head) in heads.iter().enumerate() {
        if board.liberties(head) <= 3 && !heads[..way].contains(&head) {
            let contact = Contact { board, turn, vertex, head, own, theirs };
            visit(contact.feature(ladders));
        }
    }
}

/// A move beside a chain that is short of liberties.
struct Contact<'a> {
    board: &'a FastBoard,
    turn: Turn,
    vertex: Vertex,
    head: Vertex,
    /// The liberties that the mover's stone would have here, and the opponent's.
    own: usize,
    theirs: usize,
}

impl Contact<'_> {
    fn feature(&self, ladders: &mut Ladders) -> usize {
        let &Self { board, turn, vertex, head, own, theirs } = self;
        let (side, other) = (turn.side, turn.side.other());
        let size = size_class(board.chain_size(head));
        let fresh = flag(self.is_touched_by(turn.last));
        match (board.at(head) == side.cell(), board.liberties(head)) {
            (true, 1) => {
                let works = flag(ladders.escapes(board, side, vertex));
                feature(Family::Escape, [size, fresh, works, (own, 5)])
            }
            (true, liberties) => {
                let threatened = liberties == 2 && self.can_be_laddered(ladders);
                let gain = (own + 2).saturating_sub(liberties);
                let state = (usize::from(threatened) + 2 * (liberties - 2), 3);
                feature(Family::Defence, [size, fresh, state, (gain, 5)])
            }
            (false, 1) => {
                let could_run = flag(ladders.escapes(board, other, vertex));
                let saves = self.weakest_neighbour(other);
                let ko = flag(own == 1 && board.neighbour_mask(vertex, side.cell()) == 0);
                feature(Family::Capture, [size, fresh, could_run, saves, ko])
            }
            (false, 2) => {
                let works = flag(ladders.captures(board, head, vertex));
                let ko_threat = flag(board.ko(side) != Vertex::NONE);
                let race = self.weakest_neighbour(other);
                feature(Family::Atari, [size, fresh, works, ko_threat, race, flag(own < 2)])
            }
            (false, _) => {
                feature(Family::Squeeze, [size, fresh, (theirs, 5), self.weakest_neighbour(other)])
            }
        }
    }

    fn is_touched_by(&self, stone: Vertex) -> bool {
        let is_member = |point| self.board.head(point) == self.head;
        stone != Vertex::NONE && (is_member(stone) || stone.neighbours().into_iter().any(is_member))
    }

    fn can_be_laddered(&self, ladders: &mut Ladders) -> bool {
        let hits = self.board.two_liberties(self.head);
        hits.into_iter().any(|hit| ladders.captures(self.board, self.head, hit))
    }

    /// How weak the weakest opposing chain next to `owner`'s chain is: 0 in atari, 1 with two
    /// liberties, else 2.
    fn weakest_neighbour(&self, owner: Side) -> (usize, usize) {
        let weak = weak_neighbours(self.board, owner, self.head, 2);
        (weak.iter().map(|&head| self.board.liberties(head) - 1).min().unwrap_or(2), 3)
    }
}
