//! Patterns larger than 3×3: nested discs around a point, with hashes that are the same in every
//! orientation.

use std::sync::LazyLock;

use crate::board::{Cell, FastBoard, Side, Vertex};
use crate::rng::Rng;

/// How many points each disc holds, besides its centre.
const DISCS: [usize; 7] = [8, 12, 20, 28, 36, 48, 60];
/// Discs up to this size also have a key that marks where the last move is.
const LARGEST_MARKED: usize = 20;

/// One hash for each orientation, so that a point costs one vector operation.
type Lanes = [u32; 8];

struct Spot {
    offset: Vertex,
    /// The hash keys, indexed by the side to move and by what the cell holds.
    keys: [[Lanes; 4]; 2],
    last_move: Lanes,
}

/// The points of the largest disc, nearest to the centre first.
static SPOTS: LazyLock<Vec<Spot>> = LazyLock::new(|| {
    let mut offsets: Vec<(i16, i16)> =
        (-4..=4).flat_map(|dy| (-4..=4).map(move |dx| (dx, dy))).collect();
    offsets.sort_by_key(|&(dx, dy)| (distance(dx.unsigned_abs(), dy.unsigned_abs()), dy, dx));
    offsets[1..=DISCS[DISCS.len() - 1]].iter().map(|&(dx, dy)| spot(dx, dy)).collect()
});

fn spot(x: i16, y: i16) -> Spot {
    let turned = [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)];
    let lanes = |state: u64| {
        let seed = |(dx, dy)| u64::from(Vertex(512).shifted(dx, dy).0) << 3 | state;
        turned.map(|offset| Rng::new(seed(offset)).next_u64() as u32)
    };
    let [empty, own, opposing] = [Cell::Empty, Cell::Black, Cell::White].map(|c| lanes(c as u64));
    let edge = lanes(Cell::Edge as u64);
    Spot {
        offset: Vertex(0).shifted(x, y),
        keys: [[empty, own, opposing, edge], [empty, opposing, own, edge]],
        last_move: lanes(4),
    }
}

/// A distance whose circles are nearly round: 2 for a neighbour, 3 for a diagonal, 5 for a keima.
pub(super) fn distance(across: u16, down: u16) -> usize {
    usize::from(across + down + across.max(down))
}

#[inline]
fn mixed(one: Lanes, other: &Lanes) -> Lanes {
    std::array::from_fn(|lane| one[lane] ^ other[lane])
}

/// Combines the eight orientations' hashes into a key that doesn't depend on their order and is
/// never 0.
#[inline]
fn key(lanes: Lanes) -> u32 {
    lanes.into_iter().fold(0, u32::wrapping_add) | 1
}

/// Calls `known` with the keys of ever larger discs around a point, until it returns false.
#[inline]
pub(super) fn visit_patterns(
    board: &FastBoard,
    side: Side,
    vertex: Vertex,
    last: Vertex,
    mut known: impl FnMut(u32) -> bool,
) {
    let spots = &**SPOTS;
    let to_last = Vertex(last.0.wrapping_sub(vertex.0));
    let (mut lanes, mut mark, mut done) = ([0; 8], None, 0);
    for disc in DISCS {
        for spot in &spots[done..disc] {
            let cell = board.at(Vertex(vertex.0.wrapping_add(spot.offset.0)));
            lanes = mixed(lanes, &spot.keys[side.index()][cell as usize]);
            if spot.offset == to_last && last != Vertex::NONE {
                mark = Some(&spot.last_move);
            }
        }
        done = disc;
        if let Some(mark) = mark.filter(|_| disc <= LARGEST_MARKED) {
            known(key(mixed(lanes, mark)));
        }
        if !known(key(lanes)) {
            return;
        }
    }
}
