//! The eight ways to turn and reflect a board.

use dango_rules::{Point, Size};

/// How the board is shown to the network, whose answer differs a little for each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The board as it is.
    pub const IDENTITY: Self = Self(0);

    /// One of the eight, by the remainder of this number.
    pub const fn new(number: usize) -> Self {
        Self((number % 8) as u8)
    }

    /// Where the network sees a point. It counts row by row from the top.
    pub(crate) fn index(self, size: Size, point: Point) -> usize {
        let lines = usize::from(size.lines());
        let flipped =
            |bit: u8, line: usize| if self.0 & bit == 0 { line } else { lines - 1 - line };
        let y = flipped(1, lines - 1 - usize::from(point.row()));
        let x = flipped(2, usize::from(point.column()));
        if self.0 & 4 == 0 { y * lines + x } else { x * lines + y }
    }
}
