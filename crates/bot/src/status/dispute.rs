//! A second, much longer reading of the groups on which the players disagree.

use dango_rules::{Board, ByColor, PointSet};

use super::cluster::{Cluster, FIRM, enclosure_ratio};
use super::fight::Fight;
use super::reading::{HOPELESS, fight_for};
use super::verdict::{Verdict, mutual_ataris};
use crate::board::FastBoard;

/// How many moves the search may play, for all the disputed groups together.
const EFFORT: usize = 5_000_000;
/// How many of those go to a short first search of every fight.
const SHORT_EFFORT: usize = 500_000;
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
    let is_dead = |cluster: &Cluster| !(cluster.stones & first.dead).is_empty();
    // Stones that are not enclosed are never dead, however weak they are.
    let is_in_question = |cluster: &&Cluster| {
        !(cluster.stones & disputed).is_empty()
            && (is_dead(cluster) || enclosure_ratio(board, cluster.color, cluster.stones) <= 1.0)
    };
    // A wall that the playouts doubted, and only the first search found safe, may be part of a
    // seki. So it is not relied on to kill living stones.
    let surest = ByColor::from_fn(|color| first.firm[color] & first.firm_in_playouts[color]);
    let walls = |cluster: &Cluster| if is_dead(cluster) { first.firm } else { surest };
    let mut fights: Vec<(&Cluster, Fight<'_>)> = (first.clusters.iter().filter(is_in_question))
        .filter_map(|cluster| Some((cluster, fight_for(board, &start, cluster, walls(cluster))?)))
        .filter(|(_, fight)| fight.width() <= WIDEST_FIGHT)
        .collect();

    // Clear cases are dropped early, which leaves most of the effort for the doubtful ones.
    let short_effort = SHORT_EFFORT / fights.len().max(1);
    fights.retain(|(cluster, fight)| {
        let saved = fight.chance_of(fight.defender, short_effort);
        (if is_dead(cluster) { saved } else { 1.0 - saved }) > AGREES
    });

    let long_effort = (EFFORT - SHORT_EFFORT) / 2 / fights.len().max(1);
    let mut dead = first.dead;
    for (cluster, fight) in fights {
        let saved = fight.chance_of(fight.defender, long_effort);
        let killed = || fight.chance_of(fight.defender.other(), long_effort);
        // Stones are dead only if they clearly are, so reviving them needs less evidence than
        // killing them.
        if is_dead(cluster) && saved > FIRM && killed() < 0.5 {
            dead = dead - cluster.stones;
        } else if !is_dead(cluster) && saved < HOPELESS && killed() > FIRM {
            dead = dead | cluster.stones;
        }
    }
    dead - mutual_ataris(board, dead)
}
