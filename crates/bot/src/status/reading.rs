//! Checks the playouts' verdict on each enclosed cluster with a local search.

use dango_rules::{Board, ByColor, PointSet};

use super::cluster::{Cluster, FIRM};
use super::fight::Fight;
use crate::board::{FastBoard, Vertex};

/// A fight with more empty points than this is too large to search.
const WIDEST_FIGHT: usize = 24;
/// A wall with no more liberties than this can be drawn into a capturing race.
const SHORT_OF_LIBERTIES: usize = 3;
/// A side that moves first and wins less often than this has lost the fight.
pub(super) const HOPELESS: f32 = 0.12;

/// Overturns the playouts' verdict on a cluster if the side that they favour fails even when it
/// moves first. If whoever moves first wins, the players left the fight unplayed, and a search
/// can't settle it.
pub(super) fn read_fights(
    board: &Board,
    clusters: &mut [Cluster],
    firm: ByColor<PointSet>,
    effort: usize,
) {
    let start = FastBoard::from(board);
    let mut fights: Vec<(&mut Cluster, Fight<'_>)> = Vec::new();
    for cluster in clusters {
        if let Some(fight) = fight_for(board, &start, cluster, firm)
            && fight.width() <= WIDEST_FIGHT
        {
            fights.push((cluster, fight));
        }
    }
    // A short search confirms most verdicts, which leaves the effort for the doubtful ones.
    let short_effort = effort / 4 / fights.len().max(10);
    fights.retain(|(cluster, fight)| {
        let favourite =
            if cluster.evidence() < 0.0 { fight.defender.other() } else { fight.defender };
        (1.0 - FIRM..FIRM).contains(&cluster.life)
            || fight.chance_of(favourite, short_effort) < FIRM
    });
    let long_effort = effort * 3 / 8 / fights.len().max(2);
    for (cluster, fight) in fights {
        let [saved, killed] = [fight.defender, fight.defender.other()]
            .map(|first| fight.chance_of(first, long_effort));
        cluster.life = if saved < HOPELESS && killed > FIRM {
            cluster.life.min(saved)
        } else if killed < HOPELESS && saved > FIRM {
            cluster.life.max(1.0 - killed)
        } else {
            (cluster.life + (saved - killed).max(0.0) / 2.0).min(1.0)
        };
    }
}

/// The fight for the cluster's largest group. `start` is `board` as a [`FastBoard`].
pub(super) fn fight_for<'a>(
    board: &Board,
    start: &'a FastBoard,
    cluster: &Cluster,
    firm: ByColor<PointSet>,
) -> Option<Fight<'a>> {
    let target = cluster.stones.components().max_by_key(PointSet::len)?.first()?;
    let points = fight_area(board, cluster, firm).iter().map(Vertex::from).collect();
    Some(Fight { start, target: target.into(), defender: cluster.color.into(), points })
}

/// The points of a fight: all that the cluster can reach without crossing a safe opposing wall, the
/// walls that are short of liberties, and the stones that those walls could capture to save
/// themselves.
fn fight_area(board: &Board, cluster: &Cluster, firm: ByColor<PointSet>) -> PointSet {
    let mut points =
        (board.size().points() - firm[cluster.color.opponent()]).connected_to(&cluster.stones);
    let mut front = points;
    for color in [cluster.color.opponent(), cluster.color] {
        let groups =
            board.groups_at((front.neighbors() & board.stones(color)) - points).components();
        let is_weak = |group: &PointSet| {
            let liberties = board.liberties(group);
            liberties.len() <= SHORT_OF_LIBERTIES || (liberties - points).len() <= 1
        };
        front = groups.filter(is_weak).fold(PointSet::new(), |all, group| all | group);
        points = points | front | board.liberties(&front);
    }
    points
}
