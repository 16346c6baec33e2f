//! What the search learns as it goes about which moves work, to try them first.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use crate::bits::{Bits, Index};
use crate::state::{PASS, State};

const SHAPES: usize = 1 << 15;

pub(crate) struct History<B> {
    /// For each point, itself with the points around it, and with those around them.
    surroundings: Vec<[B; 2]>,
    /// How well a side's move has done lately among the same nearby stones.
    shapes: Vec<i8>,
}

impl<B: Bits> History<B> {
    pub(crate) fn new(points: B) -> Self {
        let count = usize::from(B::COLUMNS) * usize::from(B::ROWS);
        let mut surroundings = vec![[B::NONE; 2]; count];
        for at in points.indices() {
            let near = B::at(at).with_neighbors() | B::at(at).diagonals();
            surroundings[usize::from(at)] = [near, near.with_neighbors()];
        }
        Self { surroundings, shapes: vec![0; SHAPES] }
    }

    /// The merit that a move has earned, where `last` is the move that led to the state.
    pub(crate) fn merit(&self, state: &State<B>, last: Index, at: Index) -> i32 {
        let [near, wide] = self.slots(state, at).map(|slot| i32::from(self.shapes[slot]));
        let is_near = last != PASS && self.surroundings[usize::from(at)][0].meets(B::at(last));
        (near + 2 * wide) / 21 + 3 * i32::from(is_near)
    }

    pub(crate) fn won(&mut self, state: &State<B>, at: Index) {
        self.move_towards(state, at, i8::MAX);
    }

    /// For a move that failed where another one won.
    pub(crate) fn failed(&mut self, state: &State<B>, at: Index) {
        self.move_towards(state, at, -i8::MAX);
    }

    fn move_towards(&mut self, state: &State<B>, at: Index, goal: i8) {
        for slot in self.slots(state, at) {
            let old = i32::from(self.shapes[slot]);
            self.shapes[slot] = (old + (i32::from(goal) - old) / 3) as i8;
        }
    }

    fn slots(&self, state: &State<B>, at: Index) -> [usize; 2] {
        self.surroundings[usize::from(at)].map(|around| {
            let shape = (state.stones[0] & around, state.stones[1] & around, around, state.turn);
            FixedState::default().hash_one(shape) as usize % SHAPES
        })
    }
}
