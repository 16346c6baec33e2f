//! Connecting and cutting. Two chains are cut when they are too far apart, or the defender has used
//! up the moves for joining them.

use super::{Aim, Candidate, Look, last_liberties, list};
use crate::bits::Bits;
use crate::field::{ATTACKER, DEFENDER, Field};
use crate::state::State;

/// The most stones that may be missing between two chains that still count as near.
const WIDEST_GAP: usize = 3;

pub(crate) struct Connection<B> {
    pub(crate) ends: [B; 2],
}

impl<B: Bits> Aim<B> for Connection<B> {
    fn look(&self, field: &Field<B>, state: &State<B>, moves: &mut Vec<Candidate>) -> Look<B> {
        let [cutters, own] = state.stones;
        let empty = field.empty(state.stones);
        let ends = self.ends[0] | self.ends[1];
        if !(ends - own).is_empty() {
            return Look::Won { winner: ATTACKER, zone: field.points };
        }
        let chain = own.connected_to(self.ends[0]);
        if chain.meets(self.ends[1]) && (chain.neighbors() & empty).len() > 2 {
            return Look::Won { winner: DEFENDER, zone: chain.with_neighbors() };
        }

        // A path may lead over cutting stones that are short of liberties.
        let weak = cutters
            .parts_at(own.neighbors())
            .filter(|chain| (chain.neighbors() & empty).len() <= 2);
        let free = weak.fold(own, |all, chain| all | chain);
        let [from, to] = self.ends.map(|end| {
            let mut reached = [free.connected_to(end); WIDEST_GAP + 1];
            for step in 1..=WIDEST_GAP {
                let stepped = reached[step - 1] | (reached[step - 1].neighbors() & empty);
                reached[step] = stepped | free.connected_to(stepped.neighbors());
            }
            reached
        });
        let most = WIDEST_GAP.min(state.budget.max(0) as usize);
        let Some(gap) = (0..=most).find(|&gap| from[gap].meets(self.ends[1])) else {
            return Look::Won { winner: ATTACKER, zone: field.points };
        };
        let paths = |stones: usize| {
            let through = (1..=stones).map(|step| from[step] & to[stones + 1 - step]);
            through.fold(B::NONE, |all, points| all | points)
        };
        let shortest = paths(gap.max(1));
        let detours = paths((gap + 1).min(WIDEST_GAP));
        let near = (shortest | from[0] | to[0]).with_neighbors();
        let [saves, strengthens] = last_liberties(own, near, empty);
        let [captures, ataris] = last_liberties(cutters, near, empty);
        let beside = (shortest & empty).neighbors();
        let merits = [
            (shortest, 10),
            (detours, 4),
            (captures, 12),
            (saves, 10),
            (ataris, 6),
            (strengthens, 2),
        ];
        list((detours | beside | captures | saves | ataris | strengthens) & empty, &merits, moves);
        Look::Open
    }

    fn is_slow(&self, _field: &Field<B>, _state: &State<B>) -> bool {
        true
    }
}
