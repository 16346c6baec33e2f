//! The board that playouts run on.
//!
//! It keeps, move by move: each chain's exact liberties, the 3×3 code of every point, the list of
//! empty points and a bitboard for each colour. It never allocates. It knows plain ko only, and
//! never allows suicide. Property tests hold it equal to `dango-rules`.

mod chains;
mod convert;
mod editing;
mod eyes;
mod grid;
mod liberties;
mod score;
#[cfg(test)]
mod tests;
mod vertex;

use std::hint::select_unpredictable;

pub(crate) use grid::{Grid, SmallList};
use liberties::Liberties;
pub(crate) use score::count;
pub(crate) use vertex::{CELLS, Cell, STRIDE, Side, Vertex};

/// One word for each row, in which bit `x` stands for column `x`.
pub(crate) type Rows = [u32; STRIDE];

/// A position. It takes 24 KB; [`FastBoard::copy_from`] copies only what the size uses.
#[derive(Clone, Debug)]
pub(crate) struct FastBoard {
    size: usize,
    cells: Grid<Cell>,
    /// Two bits for each point of [`Vertex::around`], lowest first.
    codes: Grid<u16>,
    /// The head of each stone's chain; `NONE` for other cells.
    heads: Grid<Vertex>,
    /// Links the stones of a chain in a ring.
    next: Grid<Vertex>,
    /// Each chain's liberties, stored at its head.
    liberties: Grid<Liberties>,
    /// Each chain's number of stones, stored at its head.
    chain_sizes: Grid<u16>,
    empties: [Vertex; CELLS],
    empty_count: usize,
    /// Each empty point's index in `empties`.
    slots: Grid<u16>,
    rows: [Rows; 2],
    prisoners: [i32; 2],
    /// The point of a ko, and who may not take it.
    ko: (Vertex, Side),
}

impl FastBoard {
    /// An empty board of 1 to 25 lines.
    pub(crate) fn new(size: usize) -> Self {
        let mut board = Self {
            size,
            cells: Grid::filled(Cell::Edge),
            codes: Grid::filled(0),
            heads: Grid::filled(Vertex::NONE),
            next: Grid::filled(Vertex::NONE),
            liberties: Grid::filled(Liberties::PLENTY),
            chain_sizes: Grid::filled(0),
            empties: [Vertex::NONE; CELLS],
            empty_count: 0,
            slots: Grid::filled(0),
            rows: [[0; STRIDE]; 2],
            prisoners: [0; 2],
            ko: (Vertex::NONE, Side::Black),
        };
        for vertex in board.vertices() {
            board.cells[vertex] = Cell::Empty;
            board.list_as_empty(vertex);
        }
        for vertex in board.vertices() {
            let cells = vertex.around().map(|near| board.cells[near] as u16);
            board.codes[vertex] = cells.iter().rev().fold(0, |code, cell| code << 2 | cell);
        }
        board
    }

    /// Becomes a copy of `other`, several times faster than `clone` on a small board.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let size = other.size;
        if self.size != size {
            return self.clone_from(other);
        }
        self.cells.copy_from(&other.cells, size);
        self.codes.copy_from(&other.codes, size);
        self.heads.copy_from(&other.heads, size);
        self.next.copy_from(&other.next, size);
        self.liberties.copy_from(&other.liberties, size);
        self.chain_sizes.copy_from(&other.chain_sizes, size);
        self.slots.copy_from(&other.slots, size);
        self.empties[..other.empty_count].copy_from_slice(other.empties());
        self.empty_count = other.empty_count;
        self.rows = other.rows;
        self.prisoners = other.prisoners;
        self.ko = other.ko;
    }

    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// Every point, row by row.
    pub(crate) fn vertices(&self) -> impl Iterator<Item = Vertex> + use<> {
        let size = self.size;
        (0..size).flat_map(move |y| (0..size).map(move |x| Vertex::new(x, y)))
    }

    #[inline]
    pub(crate) fn at(&self, vertex: Vertex) -> Cell {
        self.cells[vertex]
    }

    #[inline]
    pub(crate) fn is_empty(&self, vertex: Vertex) -> bool {
        self.cells[vertex] == Cell::Empty
    }

    /// The empty points, in no order.
    #[inline]
    pub(crate) fn empties(&self) -> &[Vertex] {
        &self.empties[..self.empty_count]
    }

    /// One side's stones as a bitboard.
    #[inline]
    pub(crate) fn rows(&self, side: Side) -> &Rows {
        &self.rows[side.index()]
    }

    /// The eight cells of [`Vertex::around`], two bits each, lowest first.
    #[inline]
    pub(crate) fn code(&self, vertex: Vertex) -> u16 {
        self.codes[vertex]
    }

    /// How many stones `side` has captured.
    #[inline]
    pub(crate) fn prisoners(&self, side: Side) -> i32 {
        self.prisoners[side.index()]
    }

    pub(crate) fn set_prisoners(&mut self, side: Side, count: i32) {
        self.prisoners[side.index()] = count;
    }

    /// The point that ko forbids to `side`, or `NONE`.
    #[inline]
    pub(crate) fn ko(&self, side: Side) -> Vertex {
        if self.ko.1 == side { self.ko.0 } else { Vertex::NONE }
    }

    /// Forbids a point to `side` until the next move.
    pub(crate) fn set_ko(&mut self, side: Side, vertex: Vertex) {
        self.ko = (vertex, side);
    }

    /// Bit 2n is set if neighbour n holds `cell`.
    #[inline]
    pub(crate) fn neighbour_mask(&self, vertex: Vertex, cell: Cell) -> u32 {
        let difference = u32::from(self.codes[vertex]) ^ (0x55 * cell as u32);
        !(difference | difference >> 1) & 0x55
    }

    /// The neighbours that hold `cell`.
    #[inline]
    pub(crate) fn neighbours_holding(
        &self,
        vertex: Vertex,
        cell: Cell,
    ) -> impl Iterator<Item = Vertex> + use<> {
        vertex.around_in(self.neighbour_mask(vertex, cell))
    }

    #[inline]
    pub(crate) fn count_neighbours(&self, vertex: Vertex, cell: Cell) -> usize {
        // Adds up the four two-bit fields, as portable builds have no popcount instruction.
        let mask = self.neighbour_mask(vertex, cell);
        let halves = (mask + (mask >> 2)) & 0x33;
        ((halves + (halves >> 4)) & 7) as usize
    }

    /// Whether a stone on this empty point would have no liberty, even after its captures.
    #[inline]
    pub(crate) fn is_suicide(&self, side: Side, vertex: Vertex) -> bool {
        self.neighbour_mask(vertex, Cell::Empty) == 0 && self.is_enclosed_suicide(side, vertex)
    }

    /// Suicide test for a point with no empty neighbour: the stone neither captures nor joins a
    /// chain that has another liberty.
    #[inline(always)]
    pub(crate) fn is_enclosed_suicide(&self, side: Side, vertex: Vertex) -> bool {
        let code = u32::from(self.codes[vertex]);
        let stones = (code ^ code >> 1) & 0x55;
        // An own stone helps if it is not in atari, and an opposing one if it is.
        (code >> side.index() ^ self.few_liberties_mask(vertex, 1)) & stones == 0
    }

    /// Bit 2n is set if neighbour n is a stone with at most this many liberties.
    #[inline(always)]
    pub(crate) fn few_liberties_mask(&self, vertex: Vertex, most: u16) -> u32 {
        mask(self.liberties_beside(vertex).map(|count| count <= most))
    }

    /// Whether `side` may put one stone here. A pass is not a point, so it gives false.
    #[inline]
    pub(crate) fn is_legal(&self, side: Side, vertex: Vertex) -> bool {
        self.is_empty(vertex) && (vertex, side) != self.ko && !self.is_suicide(side, vertex)
    }

    /// Plays one stone, which must be legal, and returns how many it captured.
    pub(crate) fn play(&mut self, side: Side, vertex: Vertex) -> usize {
        self.play_inline(side, vertex)
    }

    /// [`Self::play`] for the innermost loops.
    #[inline(always)]
    pub(crate) fn play_inline(&mut self, side: Side, vertex: Vertex) -> usize {
        debug_assert!(self.is_empty(vertex) && !self.is_suicide(side, vertex));
        self.ko.0 = Vertex::NONE;
        if self.put(side, vertex) { self.capture_and_note_ko(side, vertex) } else { 0 }
    }

    fn capture_and_note_ko(&mut self, side: Side, vertex: Vertex) -> usize {
        let captured = self.capture_around(side, vertex);
        let is_ko =
            (captured == 1) & (self.chain_size(vertex) == 1) & (self.liberties(vertex) == 1);
        self.ko =
            (select_unpredictable(is_ko, self.last_liberty(vertex), Vertex::NONE), side.other());
        captured
    }

    #[inline]
    pub(crate) fn pass(&mut self) {
        self.ko.0 = Vertex::NONE;
    }

    /// Plays a legal stone, or passes.
    #[inline]
    pub(crate) fn play_or_pass(&mut self, side: Side, vertex: Vertex) -> usize {
        if vertex == Vertex::PASS {
            self.pass();
            return 0;
        }
        self.play(side, vertex)
    }

    #[inline]
    fn list_as_empty(&mut self, vertex: Vertex) {
        self.slots[vertex] = self.empty_count as u16;
        self.empties[self.empty_count % CELLS] = vertex;
        self.empty_count += 1;
    }

    #[inline]
    fn unlist_as_empty(&mut self, vertex: Vertex) {
        self.empty_count -= 1;
        let (moved, slot) = (self.empties[self.empty_count % CELLS], self.slots[vertex]);
        self.empties[usize::from(slot) % CELLS] = moved;
        self.slots[moved] = slot;
    }

    /// Adds a stone of `side` to the cell, the codes and the bitboard, or takes it out of them.
    #[inline(always)]
    fn toggle(&mut self, side: Side, vertex: Vertex, cell: Cell) {
        self.cells[vertex] = cell;
        self.rows[side.index()][vertex.y()] ^= 1 << vertex.x();
        // The n-th step leads to the point that has this one as its n-th surrounding point.
        let steps = [(0, 1), (-1, 0), (0, -1), (1, 0), (-1, 1), (-1, -1), (1, -1), (1, 1)];
        for (direction, step) in steps.into_iter().enumerate() {
            *self.codes.near_mut(vertex, step) ^= (side as u16) << (2 * direction);
        }
    }
}

/// Packs a flag for each neighbour into bits 0, 2, 4 and 6.
#[inline(always)]
fn mask([a, b, c, d]: [bool; 4]) -> u32 {
    u32::from(a) + 4 * (u32::from(b) + 4 * (u32::from(c) + 4 * u32::from(d)))
}
