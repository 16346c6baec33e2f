//! What each kind of fight knows: when it is decided, and which moves are likely.

mod area;
mod capture;
mod connection;
mod eyes;
mod life;

pub(crate) use area::Area;
pub(crate) use capture::Capture;
pub(crate) use connection::Connection;
pub(crate) use life::Life;

use crate::bits::{Bits, Index};
use crate::field::{Field, Side};
use crate::state::State;

pub(crate) struct Candidate {
    pub(crate) at: Index,
    /// Moves with more are tried first.
    pub(crate) merit: i32,
}

pub(crate) enum Look<B> {
    /// Decided, whatever the loser adds outside the zone.
    Won {
        winner: Side,
        zone: B,
    },
    /// Every move but the listed ones loses at once, in the zone.
    Forced {
        zone: B,
    },
    Open,
}

pub(crate) trait Aim<B> {
    /// Judges a state and, unless it is decided, lists its likely moves.
    fn look(&self, field: &Field<B>, state: &State<B>, moves: &mut Vec<Candidate>) -> Look<B>;

    /// Whether the prover's move to this state uses up some of the budget.
    fn is_slow(&self, _field: &Field<B>, _state: &State<B>) -> bool {
        false
    }

    /// Life and death is no race against the budget, so the attacker has all the time in the world.
    fn is_life(&self) -> bool {
        false
    }
}

/// Lists these points, each with the merits of the sets that hold it.
fn list<B: Bits>(points: B, merits: &[(B, i32)], moves: &mut Vec<Candidate>) {
    moves.extend(points.indices().map(|at| {
        let holding = merits.iter().filter(|(set, _)| set.meets(B::at(at)));
        Candidate { at, merit: holding.map(|(_, merit)| merit).sum() }
    }));
}

/// The liberties of those chains at `seeds` that have one, and of those that have two.
fn last_liberties<B: Bits>(stones: B, seeds: B, empty: B) -> [B; 2] {
    let mut found = [B::NONE; 2];
    for chain in stones.parts_at(seeds) {
        let liberties = chain.neighbors() & empty;
        if let count @ (1 | 2) = liberties.len() as usize {
            found[count - 1] = found[count - 1] | liberties;
        }
    }
    found
}
