//! What cards do to the board: stones that land at once, leave, or change colour.
//!
//! These calls clear the ko point and test no ko: in Dango that means comparing whole boards, for
//! which [`FastBoard::rows`] serves.

use super::{FastBoard, Side, Vertex};

impl FastBoard {
    /// Lands stones at once on distinct empty points, then captures, and returns the number
    /// captured. If the move is suicide it returns `None`, with the position as it was.
    pub(crate) fn land(&mut self, side: Side, points: &[Vertex]) -> Option<usize> {
        for &point in points {
            debug_assert!(self.is_empty(point));
            self.put(side, point);
        }
        if points.iter().any(|&point| self.is_doomed(point)) {
            self.lift(points);
            return None;
        }
        Some(self.finish_landing(side, points))
    }

    /// Turns distinct stones of the other side into `side`'s, which land as in [`Self::land`].
    pub(crate) fn recolour(&mut self, side: Side, stones: &[Vertex]) -> Option<usize> {
        self.lift(stones);
        let captured = self.land(side, stones);
        if captured.is_none() {
            for &stone in stones {
                self.put(side.other(), stone);
            }
        }
        captured
    }

    /// Takes stones off the board, making no prisoners. It costs as much as their chains are long.
    pub(crate) fn remove(&mut self, stones: &[Vertex]) {
        self.pass();
        self.lift(stones);
    }

    /// Puts a stone on an empty point and captures nothing, to set a position up.
    pub(crate) fn set_up(&mut self, side: Side, point: Vertex) {
        self.put(side, point);
    }

    /// Whether this stone's chain has no liberty and touches no chain that is to be captured.
    fn is_doomed(&self, stone: Vertex) -> bool {
        let is_prey = |near| self.liberties(near) == 0 && self.cells[near] != self.cells[stone];
        self.liberties(stone) == 0
            && !self.stones(stone).any(|member| member.neighbours().into_iter().any(is_prey))
    }

    fn finish_landing(&mut self, side: Side, points: &[Vertex]) -> usize {
        self.pass();
        points.iter().map(|&point| self.capture_around(side, point)).sum()
    }

    /// A chain may fall apart, so it is lifted whole and its other stones are put back.
    fn lift(&mut self, stones: &[Vertex]) {
        for &start in stones {
            let Some(side) = self.cells[start].side() else { continue };
            let mut member = start;
            for _ in 0..self.lift_chain(side, start) {
                // Putting a stone back relinks only stones that the walk has passed.
                let following = self.next[member];
                if !stones.contains(&member) {
                    self.put(side, member);
                }
                member = following;
            }
        }
    }
}
