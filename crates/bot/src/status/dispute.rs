//! A second, much longer reading of the groups on which the players disagree.

use dango_rules::{Board, ByColor, PointSet};

use super::fight::Fight;
use super::reading::{HOPELESS, fight_for};
use super::unit::{FIRM, Unit, roominess};
use super::verdict::{Verdict, standoffs};
use crate::board::FastBoard;

/// The moves of reading for all the disputed groups together.
const EFFORT: usize = 5_000_000;
/// Of those, the moves for a first look at every fight.
const FIRST_LOOK: usize = 500_000;
/// A fight with more empty points than this is no clearer for any amount of reading.
const WIDEST_FIGHT: usize = 64;
/// After the first look, a unit is read further unless its chance is this near to the first verdict.
const AGREES: f32 = 0.35;

/// The dead stones once the disputed units have been read again.
///
/// The first verdict stands unless the side that it favours fails even by moving first. So
/// disputing a group that was judged well gains nothing from the luck of a second try.
pub(super) fn review(board: &Board, first: &Verdict, disputed: PointSet) -> PointSet {
    let start = FastBoard::from(board);
    let is_dead = |unit: &Unit| !(unit.stones & first.dead).is_empty();
    // Stones in open country are never dead, however weak.
    let is_in_question = |unit: &&Unit| {
        !(unit.stones & disputed).is_empty()
            && (is_dead(unit) || roominess(board, unit.color, unit.stones) <= 1.0)
    };
    // A wall that only the first reading made firm may be part of a seki, so no stones die by it.
    let surest = ByColor::from_fn(|color| first.firm[color] & first.firm_in_playouts[color]);
    let walls = |unit: &Unit| if is_dead(unit) { first.firm } else { surest };
    let mut fights: Vec<(&Unit, Fight<'_>)> = (first.units.iter().filter(is_in_question))
        .filter_map(|unit| Some((unit, fight_for(board, &start, unit, walls(unit))?)))
        .filter(|(_, fight)| fight.width() <= WIDEST_FIGHT)
        .collect();

    // Clear cases drop out early, so that disputing them takes little from those in doubt.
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
        // Stones are dead only if they clearly are, so it takes less to spare them.
        if is_dead(unit) && saved > FIRM && killed() < 0.5 {
            dead = dead - unit.stones;
        } else if !is_dead(unit) && saved < HOPELESS && killed() > FIRM {
            dead = dead | unit.stones;
        }
    }
    dead - standoffs(board, dead)
}
