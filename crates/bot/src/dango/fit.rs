//! Bitboards that find where a shape fits, testing eight rows with each vector instruction.

use std::array;

use dango_rules::{Point, Shape};

use super::setup::Orientation;
use super::simd::with_simd;

const BAND: usize = 8;
/// Empty rows below the board, so that a shifted read never leaves the array.
const MARGIN: usize = BAND;
const WORDS: usize = MARGIN + 4 * BAND + MARGIN;

/// A set of points: one word for each row, in which bit `x` stands for column `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Rows([u32; WORDS]);

impl Rows {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    pub(super) fn insert(&mut self, point: Point) {
        self.0[MARGIN + usize::from(point.row())] |= 1 << point.column();
    }

    pub(super) fn row(&self, y: usize) -> u32 {
        self.0[MARGIN + y]
    }

    pub(super) fn has(&self, x: u8, y: u8) -> bool {
        self.row(y.into()) >> x & 1 == 1
    }

    /// Calls `visit` with the column and row of each point.
    #[inline]
    pub(super) fn for_each(&self, lines: usize, mut visit: impl FnMut(usize, usize)) {
        for y in 0..lines {
            let mut bits = self.row(y);
            while bits != 0 {
                visit(bits.trailing_zeros() as usize, y);
                bits &= bits - 1;
            }
        }
    }

    #[inline(always)]
    fn band(&self, start: usize) -> [u32; BAND] {
        let words = &self.0[start..start + BAND];
        array::from_fn(|row| words[row])
    }

    #[inline(always)]
    fn set_band(&mut self, start: usize, band: [u32; BAND]) {
        self.0[start..start + BAND].copy_from_slice(&band);
    }
}

#[inline(always)]
fn bands(lines: usize) -> impl Iterator<Item = usize> {
    (0..lines.div_ceil(BAND)).map(|band| MARGIN + band * BAND)
}

/// For each orientation, finds the positions of its bottom left corner at which all its stones lie
/// in `room`. Returns whether there is any.
pub(super) fn find_corners(
    room: &Rows,
    lines: usize,
    orientations: &[Orientation],
    corners: &mut [Rows],
) -> bool {
    with_simd(
        #[inline(always)]
        || {
            let mut any = [0; BAND];
            for (orientation, corners) in orientations.iter().zip(corners) {
                for start in bands(lines) {
                    let mut fitting = [u32::MAX; BAND];
                    for &(x, y) in &orientation.cells {
                        let free = room.band(start + usize::from(y));
                        fitting = array::from_fn(|row| fitting[row] & free[row] >> x);
                    }
                    corners.set_band(start, fitting);
                    any = array::from_fn(|row| any[row] | fitting[row]);
                }
            }
            any != [0; BAND]
        },
    )
}

/// The points that at least one placement covers, given the result of [`find_corners`].
pub(super) fn reach(lines: usize, orientations: &[Orientation], corners: &[Rows]) -> Rows {
    with_simd(
        #[inline(always)]
        || {
            let mut reach = Rows::EMPTY;
            for start in bands(lines) {
                let mut reached = [0; BAND];
                for (orientation, corners) in orientations.iter().zip(corners) {
                    for &(x, y) in &orientation.cells {
                        let from = corners.band(start - usize::from(y));
                        reached = array::from_fn(|row| reached[row] | from[row] << x);
                    }
                }
                reach.set_band(start, reached);
            }
            reach
        },
    )
}

/// A counter for every point, stored as one bitboard for each binary digit, so that a whole set of
/// points is incremented at once.
pub(super) struct PointCounter([[u32; 4 * BAND]; u8::BITS as usize]);

impl PointCounter {
    pub(super) const ZERO: Self = Self([[0; 4 * BAND]; u8::BITS as usize]);

    pub(super) fn add(&mut self, points: &Rows, digits: usize) {
        let mut carry: [u32; 4 * BAND] = array::from_fn(|y| points.row(y));
        for digit in &mut self.0[..digits] {
            for (bits, carry) in digit.iter_mut().zip(&mut carry) {
                (*bits, *carry) = (*bits ^ *carry, *bits & *carry);
            }
        }
    }

    pub(super) fn at(&self, point: Point, digits: usize) -> u32 {
        let bit = |digit: &[u32; 4 * BAND]| digit[usize::from(point.row())] >> point.column() & 1;
        self.0[..digits].iter().rev().fold(0, |count, digit| count << 1 | bit(digit))
    }
}

/// A few points that one copy of a shape might cover, such as a chain's liberties.
pub(super) struct Pattern {
    /// The points as bits, laid out like [`Orientation::picture`].
    picture: u64,
    left: u8,
    bottom: u8,
    width: u8,
    height: u8,
}

impl Pattern {
    /// `None` if the points lie too far apart for any shape.
    pub(super) fn new(points: impl Iterator<Item = Point> + Clone) -> Option<Self> {
        let (columns, rows) = (points.clone().map(Point::column), points.clone().map(Point::row));
        let (left, bottom) = (columns.clone().min()?, rows.clone().min()?);
        let (width, height) = (columns.max()? - left + 1, rows.max()? - bottom + 1);
        (usize::from(width.max(height)) <= Shape::MAX_SIDE).then(|| {
            let bit = |point: Point| 1 << (8 * (point.row() - bottom) + point.column() - left);
            Self { picture: points.map(bit).sum(), left, bottom, width, height }
        })
    }

    /// Whether the orientation covers all the points from one of these corners.
    pub(super) fn is_covered(&self, orientation: &Orientation, corners: &Rows) -> bool {
        if orientation.width < self.width || orientation.height < self.height {
            return false;
        }
        let lowest = self.picture.trailing_zeros() as u8;
        orientation.cells.iter().any(|&(x, y)| {
            let dx = x.wrapping_sub(lowest);
            (dx <= (orientation.width - self.width).min(self.left))
                && (y <= (orientation.height - self.height).min(self.bottom))
                && self.picture << (8 * y + dx) & !orientation.picture == 0
                && corners.has(self.left - dx, self.bottom - y)
        })
    }
}
