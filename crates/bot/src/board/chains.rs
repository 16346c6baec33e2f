//! Chains of stones: looking them up, merging them and capturing them.

use std::hint::select_unpredictable;

use super::{Cell, FastBoard, Liberties, Side, SmallList, Vertex, mask};

impl FastBoard {
    /// The head of this stone's chain, which is the stone that identifies the chain. `NONE` where
    /// there is no stone.
    #[inline]
    pub(crate) fn head(&self, vertex: Vertex) -> Vertex {
        self.heads[vertex]
    }

    /// The exact number of liberties of the chain here; thousands where there is no stone.
    #[inline]
    pub(crate) fn liberties(&self, vertex: Vertex) -> usize {
        self.liberties[self.heads[vertex]].count()
    }

    /// [`Self::liberties`] at each of the four neighbours.
    #[inline(always)]
    pub(crate) fn liberties_beside(&self, vertex: Vertex) -> [u16; 4] {
        let [a, b, c, d] = self.heads.beside(vertex);
        let count = |head| self.liberties[head].count() as u16;
        [count(a), count(b), count(c), count(d)]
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

    /// Of a chain's two liberties, the one that is not `known`.
    #[inline]
    pub(crate) fn other_liberty(&self, stone: Vertex, known: Vertex) -> Vertex {
        self.liberties[self.heads[stone]].without(known).only()
    }

    /// Up to `N` liberties of a chain. It walks the chain when there are more than two.
    pub(crate) fn list_liberties<const N: usize>(&self, stone: Vertex) -> SmallList<N> {
        let mut found = SmallList::new();
        match self.liberties(stone) {
            1 => found.push(self.last_liberty(stone)),
            2 => self.two_liberties(stone).into_iter().for_each(|liberty| found.push(liberty)),
            count => {
                for member in self.stones(stone) {
                    for near in self.neighbours_holding(member, Cell::Empty) {
                        found.insert(near);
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

    /// Puts a stone on an empty point without capturing. Returns whether an opposing chain lost its
    /// last liberty.
    #[inline(always)]
    pub(super) fn put(&mut self, side: Side, vertex: Vertex) -> bool {
        let friends = self.neighbour_mask(vertex, side.cell());
        self.unlist_as_empty(vertex);
        self.toggle(side, vertex, side.cell());
        let left = self.update_neighbours(vertex, |liberties| liberties.without(vertex));
        let out_of_liberties = mask(left.map(|liberties| liberties.count() == 0)) & !friends;

        // The stone joins the chain of its first neighbour of the same colour. Without one, it
        // becomes the head of a new chain.
        self.liberties[vertex] = Liberties::NONE;
        self.chain_sizes[vertex] = 0;
        self.next[vertex] = vertex;
        let friend = self.heads[vertex.first_in(friends)];
        let head = select_unpredictable(friends == 0, vertex, friend);
        self.chain_sizes[head] += 1;
        self.next[vertex] = std::mem::replace(&mut self.next[head], vertex);
        self.adopt(head, vertex);

        let other_chains = friends & mask(self.heads.beside(vertex).map(|other| other != head));
        if other_chains != 0 {
            self.merge_all(vertex, other_chains);
        }
        out_of_liberties != 0
    }

    fn merge_all(&mut self, stone: Vertex, neighbours: u32) {
        stone.around_in(neighbours).for_each(|friend| self.merge(stone, friend));
    }

    /// Applies `change` once to the liberties of each chain next to a point. All four are read
    /// before any is written, so a chain that touches the point twice is still changed only once.
    #[inline(always)]
    fn update_neighbours(
        &mut self,
        vertex: Vertex,
        change: impl Fn(Liberties) -> Liberties,
    ) -> [Liberties; 4] {
        let heads = self.heads.beside(vertex);
        let changed = heads.map(|head| change(self.liberties[head]));
        for (head, liberties) in heads.into_iter().zip(changed) {
            self.liberties[head] = liberties;
        }
        self.liberties[Vertex::NONE] = Liberties::PLENTY;
        changed
    }

    /// Makes a stone part of the chain of `head`, and adds the liberties that the chain did not
    /// have yet.
    #[inline(always)]
    fn adopt(&mut self, head: Vertex, stone: Vertex) {
        let member = |dx, dy| self.heads.near(stone, (dx, dy)) == head;
        let corners = mask([member(1, -1), member(1, 1), member(-1, 1), member(-1, -1)]);
        let beyond = mask([member(0, -2), member(2, 0), member(0, 2), member(-2, 0)]);
        let known = corners | u32::from((corners as u8).rotate_left(2)) | beyond;
        let new = self.neighbour_mask(stone, Cell::Empty) & !known;
        self.liberties[head] = self.liberties[head].with_neighbours(stone, new);
        self.heads[stone] = head;
    }

    /// Joins two stones' chains, relabelling the smaller.
    #[inline]
    fn merge(&mut self, one: Vertex, other: Vertex) {
        let (one, other) = (self.heads[one], self.heads[other]);
        if one == other {
            return;
        }
        let larger = self.chain_sizes[one] >= self.chain_sizes[other];
        let (kept, absorbed) = select_unpredictable(larger, (one, other), (other, one));
        self.chain_sizes[kept] += self.chain_sizes[absorbed];
        let mut stone = absorbed;
        loop {
            self.adopt(kept, stone);
            stone = self.next[stone];
            if stone == absorbed {
                break;
            }
        }
        (self.next[kept], self.next[absorbed]) = (self.next[absorbed], self.next[kept]);
    }

    /// Captures the opposing chains without liberties next to a stone of `side`, and returns the
    /// number of stones captured.
    pub(super) fn capture_around(&mut self, side: Side, stone: Vertex) -> usize {
        let mut captured = 0;
        let opposing = self.neighbour_mask(stone, side.other().cell());
        for near in stone.around_in(opposing & self.few_liberties_mask(stone, 0)) {
            // A chain that touches the stone twice has size 0 the second time.
            captured += self.lift_chain(side.other(), near);
        }
        self.prisoners[side.index()] += captured as i32;
        captured
    }

    /// Takes a chain of `side` off the board and returns its size. Its links in `next` are left as
    /// they are, so the caller can still walk its stones.
    #[inline]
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
