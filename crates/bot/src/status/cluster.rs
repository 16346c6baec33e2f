//! Clusters: neighbouring groups that live or die together, and their chance of life.

use dango_rules::{Board, ByColor, Color, PointSet};

use super::Ownership;

/// Stones that survive in this share of playouts count as safe walls, which bound the local
/// searches.
pub(super) const FIRM: f32 = 0.8;
/// A cluster is dead below this chance of life. It is under a half, because players who pass take a
/// group as alive unless it is clearly dead.
pub(super) const DEAD_BELOW: f32 = 0.28;
/// Neighbouring groups whose chances differ by less than this live or die together.
pub(super) const SAME_FATE: f32 = 0.2;

/// A territory seldom has more points than this for each stone that borders it.
const POINTS_PER_WALL_STONE: f32 = 9.0;

/// Groups of one colour that live or die together.
#[derive(Clone, Copy)]
pub(super) struct Cluster {
    pub(super) color: Color,
    pub(super) stones: PointSet,
    /// The chance that it lives.
    pub(super) life: f32,
}

impl Cluster {
    /// The evidence that it lives, in log odds: positive if it counts as alive, negative if dead.
    pub(super) fn evidence(&self) -> f32 {
        let log_odds = |chance: f32| ((chance + 0.002) / (1.002 - chance)).ln();
        log_odds(self.life) - log_odds(DEAD_BELOW)
    }
}

/// Divides these stones of one colour into clusters.
pub(super) fn gather(
    board: &Board,
    ownership: &Ownership,
    color: Color,
    stones: PointSet,
) -> Vec<Cluster> {
    let life = |stones| 1.0 - ownership.share(color.opponent(), stones);
    let mut groups: Vec<Cluster> =
        stones.components().map(|stones| Cluster { color, stones, life: life(stones) }).collect();
    groups.sort_by_key(|group| group.stones.len());
    let mut clusters = Vec::new();
    while let Some(largest) = groups.pop() {
        let mut stones = largest.stones;
        loop {
            let near = board.liberties(&stones).neighbors();
            let is_ally = |group: &Cluster| {
                (group.life - largest.life).abs() < SAME_FATE && !(group.stones & near).is_empty()
            };
            let Some(ally) = groups.iter().position(is_ally) else { break };
            stones = stones | groups.remove(ally).stones;
        }
        let benefit = enclosure_ratio(board, color, stones).max(1.0).powi(2);
        let weighted = benefit * life(stones);
        clusters.push(Cluster { color, stones, life: weighted / (weighted + 1.0 - life(stones)) });
    }
    clusters
}

/// The size of the area around these stones, relative to what the opponent's stones at its edge
/// could enclose. Above 1 the stones are not enclosed at all. Playouts may well lose a lone stone
/// in the opening, but nobody would call it dead.
pub(super) fn enclosure_ratio(board: &Board, color: Color, stones: PointSet) -> f32 {
    let opponents = board.stones(color.opponent());
    let enclosure = (board.size().points() - opponents).connected_to(&stones);
    let walls = (enclosure.neighbors() & opponents).len().max(1);
    enclosure.len() as f32 / walls as f32 / POINTS_PER_WALL_STONE
}

/// The stones that are safe or nearly so.
pub(super) fn firm_stones(clusters: &[Cluster], mut safe: ByColor<PointSet>) -> ByColor<PointSet> {
    for cluster in clusters.iter().filter(|cluster| cluster.life > FIRM) {
        safe[cluster.color] = safe[cluster.color] | cluster.stones;
    }
    safe
}
