//! A second, much longer reading of the groups on which the players disagree.

use dango_rules::{Board, ByColor, PointSet};

use super::fight::Fight;
use super::reading::{HOPELESS, fight_for};
use super::unit::{FIRM, Unit, roominess};
use super::verdict::{Verdict, standoffs};
use crate::board::FastBoard;

/// How many moves the search may play, for all the disputed groups together.
const EFFORT: usize = 5_000_000;
/// How many of those go to a short first search of every fight.
const FIRST_LOOK: usize = 500_000;
/// A fight with more empty points than this is too large for the search to decide.
const WIDEST_FIGHT: usize = 64;
/// After the short search, a cluster is searched further unless its chance of life is within this
/// distance of the first verdict.
const AGREES: f32 = 0.35;

/// The dead stones after the disputed clusters have been searched again.
///
/// The first verdict stands unless the side that it favours fails even when it moves first. So a
/// player who disputes a correctly judged group can't profit from random variation in the second
/// search.
pub(super) fn review(board: &Board, first: &Verdict, disputed: PointSet) -> PointSet {
    let start = FastBoard::from(board);
    let is_dead = |unit: &Unit| !(unit.stones & first.dead).is_empty();
    // Stones that are not enclosed are never dead, however weak they are.
    let is_in_question = |unit: &&Unit| {
        !(unit.stones & disputed).is_empty()
            && (is_dead(unit) || roominess(board, unit.color, unit.stones) <= 1.0)
    };
    // A wall that the playouts doubted, and only the first search found safe, may be part of a
    // seki. So it is not relied on to kill living stones.
    let surest = ByColor::from_fn(|color| first.firm[color] & first.firm_in_playouts[color]);
    let walls = |unit: &Unit| if is_dead(unit) { first.firm } else { surest };
    let mut fights: Vec<(&Unit, Fight<'_>)> = (first.units.iter().filter(is_in_question))
        .filter_map(|unit| Some((unit, fight_for(board, &start, unit, walls(unit))?)))
        .filter(|(_, fight)| fight.width() <= WIDEST_FIGHT)
        .collect();

    // Clear cases are dropped early, which leaves most of the effort for the doubtful ones.
    let look = FIRST_LOOK / fights.len().max(1);
    fights.retain(|(unit, fight)| {
        let saved = fight.chance_of(fight.defender, look);
        (if is_dead(unit) { saved } else { 1.0 - saved }) > AGREES
    });

    let study = (EFFORT - FIRST_LOOK) / 2 / fights.len().max(1);
    let mut dead = first.dead;
    for (unit, fight) in fights {
        let saved = fight.chance_of(fight.defender, study);
        let killed = || fight.chance_of(fight.defender.other(), study);
        // Stones are dead only if they clearly are, so reviving them needs less evidence than
        // killing them.
        if is_dead(unit) && saved > FIRM && killed() < 0.5 {
            dead = dead - unit.stones;
        } else if !is_dead(unit) && saved < HOPELESS && killed() > FIRM {
            dead = dead | unit.stones;
        }
    }
    dead - standoffs(board, dead)
}
