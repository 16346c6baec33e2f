//! Chains: what they are, and how they join and die.

use super::{Cell, FastBoard, Few, Liberties, Side, Vertex};

impl FastBoard {
    /// The stone that names this stone's chain, or `NONE` where there is no stone.
    #[inline]
    pub(crate) fn head(&self, vertex: Vertex) -> Vertex {
        self.heads[vertex]
    }

    /// The exact number of liberties of the chain here; thousands where there is no stone.
    #[inline]
    pub(crate) fn liberties(&self, vertex: Vertex) -> usize {
        self.liberties[self.heads[vertex]].count()
    }

    /// The number of stones of the chain here; 0 where there is no stone.
    #[inline]
    pub(crate) fn chain_size(&self, vertex: Vertex) -> usize {
        usize::from(self.chain_sizes[self.heads[vertex]])
    }

    /// The liberty of a chain that has exactly one, in constant time.
    #[inline]
    pub(crate) fn last_liberty(&self, stone: Vertex) -> Vertex {
        self.liberties[self.heads[stone]].only()
    }

    /// The liberties of a chain that has exactly two, in constant time.
    #[inline]
    pub(crate) fn two_liberties(&self, stone: Vertex) -> [Vertex; 2] {
        self.liberties[self.heads[stone]].pair()
    }

    /// Up to `N` liberties of a chain. It walks the chain when there are more than two.
    pub(crate) fn list_liberties<const N: usize>(&self, stone: Vertex) -> Few<N> {
        let mut found = Few::new();
        match self.liberties(stone) {
            1 => found.push(self.last_liberty(stone)),
            2 => self.two_liberties(stone).into_iter().for_each(|liberty| found.push(liberty)),
            count => {
                for member in self.stones(stone) {
                    for near in member.neighbours() {
                        if self.is_empty(near) {
                            found.insert(near);
                        }
                    }
                    if found.len() == count.min(N) {
                        break;
                    }
                }
            }
        }
        found
    }

    /// The stones of the chain that `stone` belongs to.
    #[inline]
    pub(crate) fn stones(&self, stone: Vertex) -> impl Iterator<Item = Vertex> + '_ {
        std::iter::successors(Some(stone), move |&at| Some(self.next[at]).filter(|&n| n != stone))
    }

    /// Puts a stone on an empty point and captures nothing. Says whether a chain beside the point
    /// lost its last liberty.
    #[inline]
    pub(super) fn put(&mut self, side: Side, vertex: Vertex) -> bool {
        self.unlist_as_empty(vertex);
        self.toggle(side, vertex, side.cell());
        let left = self.update_neighbours(vertex, |liberties| liberties.without(vertex));
        let neighbours = vertex.neighbours();
        let mut friends = self.neighbour_mask(vertex, side.cell());
        if friends == 0 {
            self.start_chain(vertex);
        } else {
            let first = self.heads[neighbours[friends.trailing_zeros() as usize / 2 % 4]];
            self.chain_sizes[first] += 1;
            self.next[vertex] = std::mem::replace(&mut self.next[first], vertex);
            self.adopt(first, vertex);
            for (direction, near) in neighbours.into_iter().enumerate() {
                friends &= !(u32::from(self.heads[near] == first) << (2 * direction));
            }
            while friends != 0 {
                self.merge(vertex, neighbours[friends.trailing_zeros() as usize / 2 % 4]);
                friends &= friends - 1;
            }
        }
        left.iter().fold(false, |starved, liberties| starved | (liberties.count() == 0))
    }

    /// Changes the liberties of each chain beside a point once. All four are read before any is
    /// written, so a chain that touches it twice needs no test.
    #[inline]
    fn update_neighbours(
        &mut self,
        vertex: Vertex,
        change: impl Fn(Liberties) -> Liberties,
    ) -> [Liberties; 4] {
        let heads = vertex.neighbours().map(|near| self.heads[near]);
        let changed = heads.map(|head| change(self.liberties[head]));
        for (head, liberties) in heads.into_iter().zip(changed) {
            self.liberties[head] = liberties;
        }
        self.liberties[Vertex::NONE] = Liberties::PLENTY;
        changed
    }

    #[inline]
    fn start_chain(&mut self, stone: Vertex) {
        self.heads[stone] = stone;
        self.next[stone] = stone;
        self.chain_sizes[stone] = 1;
        let add = |sum: Liberties, near| sum.with_if(near, self.is_empty(near));
        self.liberties[stone] = stone.neighbours().into_iter().fold(Liberties::NONE, add);
    }

    /// Labels a stone with `head`, and gives that chain the liberties that are new to it.
    #[inline]
    fn adopt(&mut self, head: Vertex, stone: Vertex) {
        let member = |dx, dy| self.heads[stone.shifted(dx, dy)] == head;
        let corners = [member(1, -1), member(1, 1), member(-1, 1), member(-1, -1)];
        let beyond = [member(0, -2), member(2, 0), member(0, 2), member(-2, 0)];
        let mut liberties = self.liberties[head];
        for (way, near) in stone.neighbours().into_iter().enumerate() {
            let known = corners[way] | corners[(way + 3) % 4] | beyond[way];
            liberties = liberties.with_if(near, self.is_empty(near) & !known);
        }
        self.liberties[head] = liberties;
        self.heads[stone] = head;
    }

    /// Joins two stones' chains, relabelling the smaller.
    fn merge(&mut self, one: Vertex, other: Vertex) {
        let (one, other) = (self.heads[one], self.heads[other]);
        if one == other {
            return;
        }
        let larger = self.chain_sizes[one] >= self.chain_sizes[other];
        let (kept, absorbed) = std::hint::select_unpredictable(larger, (one, other), (other, one));
        self.chain_sizes[kept] += self.chain_sizes[absorbed];
        let mut stone = absorbed;
        loop {
            self.adopt(kept, stone);
            stone = self.next[stone];
            if stone == absorbed {
                break;
            }
        }
        self.next.0.swap(kept.index(), absorbed.index());
    }

    /// Takes the other side's breathless chains beside a stone of `side`, and counts them.
    pub(super) fn capture_around(&mut self, side: Side, stone: Vertex) -> usize {
        let mut captured = 0;
        for near in stone.neighbours() {
            if (self.liberties(near) == 0) & (self.cells[near] != side.cell()) {
                captured += self.lift_chain(side.other(), near);
            }
        }
        self.prisoners[side.index()] += captured as i32;
        captured
    }

    /// Takes a chain of `side` off the board and returns its size. Its ring in `next` stays.
    pub(super) fn lift_chain(&mut self, side: Side, start: Vertex) -> usize {
        let size = self.chain_size(start);
        let mut stone = start;
        for _ in 0..size {
            self.toggle(side, stone, Cell::Empty);
            self.list_as_empty(stone);
            self.heads[stone] = Vertex::NONE;
            self.update_neighbours(stone, |liberties| liberties.with(stone));
            stone = self.next[stone];
        }
        size
    }
}
