//! Assigns an index to each shape and pattern that gets a weight.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::Record;
use crate::knowledge::pattern::visit_patterns;
use crate::knowledge::shape::{SHAPES, Shape};

/// Every shape that can occur, in one orientation.
pub(super) struct Shapes {
    pub(super) all: Vec<Shape>,
    /// For each code, three indexes: of the shape, of the shape without liberty counts, and of the
    /// shape without diagonals.
    numbers: Vec<[u16; 3]>,
}

const EDGE_NEIGHBOUR: u32 = 1;
const EDGE_DIAGONAL: u32 = 3;

impl Shapes {
    pub(super) fn new() -> Self {
        let is_first = |shape: &Shape| shape.orientations().iter().all(|other| shape <= other);
        let all: Vec<_> =
            (0..SHAPES as u32).map(Shape).filter(can_occur).filter(is_first).collect();
        let number = |shape: Shape| {
            let first = shape.orientations().into_iter().fold(shape, Shape::min);
            all.partition_point(|&other| other < first) as u16
        };
        let mut numbers = vec![[0; 3]; SHAPES];
        for &shape in &all {
            let (neighbours, diagonals) = shape.parts();
            let colours = neighbours.map(|state| [0, 1, 4, 4, 4, 7, 7, 7][state as usize]);
            let edges = diagonals.map(|state| if state == EDGE_DIAGONAL { state } else { 0 });
            let coarser =
                [Shape::from_parts(colours, diagonals), Shape::from_parts(neighbours, edges)];
            for turned in shape.orientations() {
                numbers[turned.index()] = [shape, coarser[0], coarser[1]].map(number);
            }
        }
        Self { all, numbers }
    }

    /// How many features shapes take up in a model.
    pub(super) fn feature_count(&self) -> usize {
        3 * self.all.len()
    }

    /// A shape's own feature, and two coarser ones that it shares with similar shapes. Those give a
    /// rare shape a sensible weight.
    pub(super) fn features(&self, shape: Shape) -> [usize; 3] {
        let numbers = self.numbers[shape.index()];
        std::array::from_fn(|kind| 3 * usize::from(numbers[kind]) + kind)
    }
}

fn can_occur(shape: &Shape) -> bool {
    let (neighbours, diagonals) = shape.parts();
    let edge = |way: usize| neighbours[way % 4] == EDGE_NEIGHBOUR;
    (0..4).all(|way| {
        (diagonals[way] == EDGE_DIAGONAL) == (edge(way) || edge(way + 1))
            && !(edge(way) && edge(way + 2))
    })
}

/// Pattern keys are random already, so one multiplication spreads them.
#[derive(Default)]
pub(super) struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
    }
}

pub(super) type ByKey = HashMap<u32, u32, BuildHasherDefault<KeyHasher>>;

/// The keys of the `most` patterns that were played most often, in order.
pub(super) fn common_patterns(records: &[&Record], most: usize) -> Vec<u32> {
    let mut counts = ByKey::default();
    for record in records {
        record.replay(|board, turn, played| {
            // A disc is counted only once the one inside it has recurred, which saves memory.
            visit_patterns(board, turn.side, played, turn.last, |key| {
                let count = counts.entry(key).or_default();
                *count += 1;
                *count > 2
            });
        });
    }
    let mut common: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 2).collect();
    common.sort_unstable_by_key(|&(key, count)| (std::cmp::Reverse(count), key));
    let mut keys: Vec<_> = common.into_iter().take(most).map(|(key, _)| key).collect();
    keys.sort_unstable();
    keys
}
