//! The points of a fight, and how a stone lands on them.

use crate::bits::{Bits, Index};

/// The side that wants to capture, kill or cut.
pub(crate) const ATTACKER: Side = 0;
/// The side whose stones are at stake.
pub(crate) const DEFENDER: Side = 1;

pub(crate) type Side = usize;
/// The stones of each side.
pub(crate) type Stones<B> = [B; 2];

pub(crate) struct Field<B> {
    pub(crate) points: B,
    /// For each side, the points on which its stones join safe ones outside the field.
    pub(crate) safe: [B; 2],
    /// The board's first line.
    pub(crate) edge: B,
}

pub(crate) struct Landing<B> {
    pub(crate) stones: Stones<B>,
    pub(crate) captured: B,
    /// Whether the captured stone could be taken back at once.
    pub(crate) is_ko: bool,
}

impl<B: Bits> Field<B> {
    pub(crate) fn empty(&self, stones: Stones<B>) -> B {
        self.points - stones[ATTACKER] - stones[DEFENDER]
    }

    /// Plays on an empty point, unless that is suicide.
    pub(crate) fn play(&self, mut stones: Stones<B>, side: Side, at: Index) -> Option<Landing<B>> {
        let (stone, other) = (B::at(at), 1 - side);
        stones[side] = stones[side] | stone;
        let beside_empty = self.empty(stones).neighbors();
        let breathing = beside_empty | self.safe[other];
        let chains = stones[other].parts_at(stone.neighbors() - breathing);
        let captured =
            chains.filter(|chain| !chain.meets(breathing)).fold(B::NONE, |all, chain| all | chain);
        stones[other] = stones[other] - captured;

        let breathing = beside_empty | self.safe[side];
        let is_tight = !stone.meets(breathing);
        if captured.is_empty() && is_tight && !stones[side].connected_to(stone).meets(breathing) {
            return None;
        }
        let is_ko = is_tight && captured.len() == 1 && !stone.neighbors().meets(stones[side]);
        Some(Landing { stones, captured, is_ko })
    }

    /// The stones of a side that are joined to the outside.
    pub(crate) fn safe_stones(&self, stones: Stones<B>, side: Side) -> B {
        stones[side].connected_to(self.safe[side])
    }

    /// Widens the zone of a proof until nothing that the loser plays outside can change what stands
    /// inside, or which moves are legal there.
    pub(crate) fn seal(&self, mut zone: B, stones: Stones<B>, winner: Side) -> B {
        let (empty, loser) = (self.empty(stones), 1 - winner);
        let mortal = stones[winner] - self.safe_stones(stones, winner);
        let tight = empty - empty.neighbors() - self.safe[loser];
        let mut done = B::NONE;
        loop {
            let before = zone;
            for at in ((zone & tight) - done).indices() {
                if self.play(stones, loser, at).is_none() {
                    let stone = B::at(at);
                    zone = zone | (stones[loser] | stone).connected_to(stone).with_neighbors();
                }
            }
            done = done | (before & tight);
            for chain in mortal.parts_at(zone - done) {
                let liberties = chain.neighbors() & empty;
                let wanted = 2u32.saturating_sub((liberties & zone).len());
                zone = zone | chain | (liberties - zone).take(wanted);
                done = done | chain;
            }
            if zone == before {
                return zone & self.points;
            }
        }
    }
}
