//! Putting stones down and taking them off outside of play.

use super::{FastBoard, Side, Vertex};

impl FastBoard {
    /// Puts a stone on an empty point and captures nothing, to set a position up.
    pub(crate) fn set_up(&mut self, side: Side, point: Vertex) {
        self.put(side, point);
    }

    /// Takes stones off the board, making no prisoners. It costs as much as their chains are long.
    pub(crate) fn remove(&mut self, stones: &[Vertex]) {
        self.pass();
        for &start in stones {
            let Some(side) = self.cells[start].side() else { continue };
            // A chain may fall apart, so it is lifted whole and its other stones are put back.
            let mut member = start;
            for _ in 0..self.lift_chain(side, start) {
                // Putting a stone back relinks only stones that the walk has passed.
                let following = self.next[member];
                if !stones.contains(&member) {
                    self.set_up(side, member);
                }
                member = following;
            }
        }
    }
}
