//! Sets of points in a window of the board. Most fights fit into one 128-bit word, which makes a
//! move several times cheaper than on the rules' board.

use std::array::from_fn;
use std::hash::Hash;
use std::iter;
use std::ops::{BitAnd, BitOr, Sub};

/// A point of a window: its row times the window's width, plus its column.
pub(crate) type Index = u16;

/// A set of a window's points. Shifts may give points beyond the board, so their results are masked.
pub(crate) trait Bits:
    'static + Copy + Eq + Hash + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    const COLUMNS: u8;
    const ROWS: u8;
    const NONE: Self;

    fn at(index: Index) -> Self;
    fn first(self) -> Option<Index>;
    fn len(self) -> u32;
    fn left(self) -> Self;
    fn right(self) -> Self;
    fn up(self) -> Self;
    fn down(self) -> Self;

    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    fn neighbors(self) -> Self {
        self.left() | self.right() | self.up() | self.down()
    }

    #[inline(always)]
    fn diagonals(self) -> Self {
        let beside = self.left() | self.right();
        beside.up() | beside.down()
    }

    #[inline(always)]
    fn with_neighbors(self) -> Self {
        self | self.neighbors()
    }

    /// The points of this set that are connected, within it, to one of `seeds`.
    fn connected_to(self, seeds: Self) -> Self {
        let mut reached = self & seeds;
        loop {
            let grown = reached.with_neighbors() & self;
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// The connected parts of this set that hold one of `seeds`.
    fn parts_at(self, seeds: Self) -> impl Iterator<Item = Self> {
        let mut seeds = seeds & self;
        iter::from_fn(move || {
            let part = self.connected_to(Self::at(seeds.first()?));
            seeds = seeds - part;
            Some(part)
        })
    }

    fn indices(mut self) -> impl Iterator<Item = Index> {
        iter::from_fn(move || {
            let index = self.first()?;
            self = self - Self::at(index);
            Some(index)
        })
    }

    /// The first `count` points.
    fn take(self, count: u32) -> Self {
        self.indices().take(count as usize).fold(Self::NONE, |all, index| all | Self::at(index))
    }
}

/// A window `WIDTH` points wide, and as high as `WORDS` words allow.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Grid<const WIDTH: u8, const WORDS: usize>([u128; WORDS]);

pub(crate) type Square = Grid<11, 1>;
pub(crate) type Strip = Grid<16, 1>;
pub(crate) type Whole = Grid<25, 5>;

impl<const WIDTH: u8, const WORDS: usize> Grid<WIDTH, WORDS> {
    const FIRST_COLUMN: Self = Self::column(0);
    const LAST_COLUMN: Self = Self::column(WIDTH as usize - 1);

    const fn column(mut index: usize) -> Self {
        let mut words = [0; WORDS];
        while index < 128 * WORDS {
            words[index / 128] |= 1 << (index % 128);
            index += WIDTH as usize;
        }
        Self(words)
    }

    fn raised(self, by: u8) -> Self {
        let carry = |word: usize| if word == 0 { 0 } else { self.0[word - 1] >> (128 - by) };
        Self(from_fn(|word| self.0[word] << by | carry(word)))
    }

    fn lowered(self, by: u8) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |above| above << (128 - by));
        Self(from_fn(|word| self.0[word] >> by | carry(word)))
    }
}

impl<const WIDTH: u8, const WORDS: usize> Bits for Grid<WIDTH, WORDS> {
    const COLUMNS: u8 = WIDTH;
    const ROWS: u8 = (128 * WORDS / WIDTH as usize) as u8;
    const NONE: Self = Self([0; WORDS]);

    fn at(index: Index) -> Self {
        Self(from_fn(|word| u128::from(word == usize::from(index / 128)) << (index % 128)))
    }

    fn first(self) -> Option<Index> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(128 * word as Index + self.0[word].trailing_zeros() as Index)
    }

    fn len(self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    fn left(self) -> Self {
        (self - Self::FIRST_COLUMN).lowered(1)
    }

    fn right(self) -> Self {
        (self - Self::LAST_COLUMN).raised(1)
    }

    fn up(self) -> Self {
        self.raised(WIDTH)
    }

    fn down(self) -> Self {
        self.lowered(WIDTH)
    }
}

impl<const WIDTH: u8, const WORDS: usize> BitAnd for Grid<WIDTH, WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WIDTH: u8, const WORDS: usize> BitOr for Grid<WIDTH, WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WIDTH: u8, const WORDS: usize> Sub for Grid<WIDTH, WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}
