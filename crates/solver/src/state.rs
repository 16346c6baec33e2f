//! A position in a search, with the terms on which it is read.

use crate::aims::{Aim, Candidate, Look};
use crate::bits::{Bits, Index};
use crate::field::{DEFENDER, Field, Side, Stones};

/// In place of a point: a pass, or no ko.
pub(crate) const PASS: Index = Index::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State<B> {
    pub(crate) stones: Stones<B>,
    pub(crate) turn: Side,
    /// The point on which the side to move would retake a ko.
    pub(crate) ko: Index,
    /// How often each side may retake a ko at once, as if after a threat elsewhere.
    pub(crate) threats: [u8; 2],
    /// The side that loses if nothing is decided. The other one may wait.
    pub(crate) prover: Side,
    /// What the prover may still spend. Each loss of stones costs one, so no position comes again.
    pub(crate) budget: i8,
}

impl<B: Bits> State<B> {
    pub(crate) fn must_progress(&self) -> bool {
        self.turn == self.prover
    }

    /// The prover waits only for a ko ban to end, or to see whether the defender has anything but threats.
    pub(crate) fn may_pass(&self, aim: &dyn Aim<B>) -> bool {
        let outwaits = self.turn != DEFENDER && self.threats[DEFENDER] > 0 && aim.is_life();
        !self.must_progress() || self.ko != PASS || outwaits
    }

    pub(crate) fn ko_point(&self) -> B {
        if self.ko == PASS { B::NONE } else { B::at(self.ko) }
    }

    pub(crate) fn look(
        &self,
        field: &Field<B>,
        aim: &dyn Aim<B>,
        moves: &mut Vec<Candidate>,
    ) -> Look<B> {
        match aim.look(field, self, moves) {
            Look::Open | Look::Forced { .. } if self.budget < 0 => {
                Look::Won { winner: 1 - self.prover, zone: field.points }
            }
            look => look,
        }
    }

    /// The state after a move on an empty point or a pass, if that is legal.
    pub(crate) fn after(&self, at: Index, field: &Field<B>, aim: &dyn Aim<B>) -> Option<Self> {
        let mut next = Self { turn: 1 - self.turn, ko: PASS, ..*self };
        if at == PASS {
            // A defender with nothing to do leaves the attacker time to remove all threats. This is
            // why bent four in the corner is dead.
            if self.turn == DEFENDER && aim.is_life() && !self.must_progress() {
                next.threats[DEFENDER] = 0;
            }
            return Some(next);
        }
        if at == self.ko {
            next.threats[self.turn] = self.threats[self.turn].checked_sub(1)?;
        }
        let landing = field.play(self.stones, self.turn, at)?;
        next.stones = landing.stones;
        next.ko = landing.captured.first().filter(|_| landing.is_ko).unwrap_or(PASS);
        let costs = if self.must_progress() {
            aim.is_slow(field, &next)
        } else {
            !landing.captured.is_empty()
        };
        next.budget -= i8::from(costs);
        Some(next)
    }
}
