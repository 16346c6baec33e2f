//! Eye spaces that one stone kills.

use super::liberties_after;
use crate::board::{Cell, FastBoard, Side, SmallList, Vertex};

/// No killing shape is larger.
const LARGEST: usize = 6;

/// The point that decides whether a shape makes one eye or two: the middle of a three, a pyramid,
/// a bulky or crossed five or a rabbity six.
fn vital_point(shape: &[Vertex]) -> Option<Vertex> {
    let (links, most, centre) = connectivity(shape);
    matches!((shape.len(), most, links), (3, 2, _) | (4, 3, _) | (5, 4, _) | (5, 3, 5) | (6, 4, 6))
        .then_some(centre)
}

/// The number of adjacent pairs, the most neighbours that a point has, and such a point.
fn connectivity(shape: &[Vertex]) -> (usize, usize, Vertex) {
    let (mut ends, mut most, mut centre) = (0, 0, Vertex::NONE);
    for &point in shape {
        let degree = shape.iter().filter(|other| other.touches(point)).count();
        ends += degree;
        if degree > most {
            (most, centre) = (degree, point);
        }
    }
    (ends / 2, most, centre)
}

/// The vital point of the empty region at `start`, if `owner` alone encloses it.
#[inline]
pub(crate) fn vital_point_beside(board: &FastBoard, owner: Side, start: Vertex) -> Option<Vertex> {
    let mut region = SmallList::<{ LARGEST + 1 }>::new();
    region.push(start);
    let mut done = 0;
    while let Some(&point) = region.get(done) {
        if region.is_full() || board.neighbour_mask(point, owner.other().cell()) != 0 {
            return None;
        }
        for near in board.neighbours_holding(point, Cell::Empty) {
            region.insert(near);
        }
        done += 1;
    }
    vital_point(&region)
}

/// Whether a self-atari fills an eye space with a shape whose capture leaves one eye.
pub(super) fn is_killing_sacrifice(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    let mut shape = SmallList::<{ LARGEST + 1 }>::new();
    shape.push(vertex);
    for friend in board.neighbours_holding(vertex, side.cell()) {
        if board.chain_size(friend) >= LARGEST {
            return false;
        }
        for stone in board.stones(friend) {
            shape.insert(stone);
        }
    }
    let Some(&liberty) = liberties_after::<1>(board, side, vertex).first() else { return false };
    // If the last liberty leads out of the eye space, the stones should extend there instead.
    let is_way_out =
        |near| !shape.contains(&near) && (board.is_empty(near) || board.at(near) == side.cell());
    if liberty.neighbours().into_iter().any(is_way_out) {
        return false;
    }
    let is_square = || shape.len() == 4 && connectivity(&shape).0 == 4;
    shape.len() <= 3 || is_square() || vital_point(&shape).is_some()
}
