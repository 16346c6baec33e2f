//! Decides which stones are dead, from each cluster's chance of life.

use dango_rules::{Board, ByColor, Color, PointSet};

use super::cluster::{Cluster, DEAD_BELOW, FIRM, SAME_FATE, enclosure_ratio, firm_stones, gather};
use super::reading::read_fights;
use super::{Ownership, borders};

/// How much an open border counts against a verdict: log odds for each unit of the logarithm of the
/// area that it leaves to nobody.
const OPEN_BORDER: f32 = 1.0;
/// The log odds in a cluster's favour for each point of territory that it encloses.
const OWN_POINT: f32 = 0.4;
/// A cluster whose chance of life is in this range lives or dies depending on who plays there next.
const UNDECIDED: std::ops::Range<f32> = 0.35..0.7;

pub(super) struct Verdict {
    pub(super) dead: PointSet,
    /// The stones that a further move could still save or kill.
    pub(super) undecided: PointSet,
    /// The clusters that Benson's algorithm doesn't decide, with their chances of life.
    pub(super) clusters: Vec<Cluster>,
    /// The stones that are safe or nearly so.
    pub(super) firm: ByColor<PointSet>,
    /// The stones that were safe by the playouts alone, before the local searches.
    pub(super) firm_in_playouts: ByColor<PointSet>,
}

impl Verdict {
    /// Judges the board, with about `effort` moves of local search.
    pub(super) fn new(board: &Board, ownership: &Ownership, effort: usize) -> Self {
        let certain = ByColor::from_fn(|color| board.unconditional_area(color));
        let safe = ByColor::from_fn(|color| certain[color] & board.stones(color));
        let (mut clusters, mut dead) = (Vec::new(), PointSet::new());
        for color in Color::BOTH {
            dead = dead | (board.stones(color) & certain[color.opponent()]);
            clusters.extend(gather(
                board,
                ownership,
                color,
                board.stones(color) - certain.black - certain.white,
            ));
        }
        let firm_in_playouts = firm_stones(&clusters, safe);
        read_fights(board, &mut clusters, firm_in_playouts, effort);
        let undecided = stones_of(&clusters, |cluster| UNDECIDED.contains(&cluster.life));
        settle_races(&mut clusters);
        dead = dead | stones_of(&clusters, |cluster| cluster.evidence() < 0.0);
        let firm = firm_stones(&clusters, safe);
        dead = close_borders(board, &clusters, firm, dead);
        Self {
            dead: dead - mutual_ataris(board, dead),
            undecided,
            clusters,
            firm,
            firm_in_playouts,
        }
    }
}

fn stones_of(clusters: &[Cluster], test: impl Fn(&Cluster) -> bool) -> PointSet {
    clusters
        .iter()
        .filter(|cluster| test(cluster))
        .fold(PointSet::new(), |all, cluster| all | cluster.stones)
}

/// Marks a doubtful cluster as dead if it is the likelier loser of a capturing race. Up to three
/// opposing stones, such as those inside an eye, don't make a race.
fn settle_races(clusters: &mut [Cluster]) {
    let rivals = clusters.to_vec();
    for cluster in clusters.iter_mut().filter(|cluster| (DEAD_BELOW..0.5).contains(&cluster.life)) {
        let wins = |rival: &Cluster| {
            rival.color != cluster.color
                && (0.5..FIRM).contains(&rival.life)
                && (rival.life + cluster.life - 1.0).abs() < SAME_FATE
                && rival.stones.len() > 3
                && !(rival.stones & cluster.stones.neighbors()).is_empty()
        };
        if rivals.iter().any(wins) {
            cluster.life = DEAD_BELOW / 2.0;
        }
    }
}

/// The stones of "three points without capturing": a lone stone and a group have the same last
/// liberty in a corner, and whoever takes it is captured in turn. By precedent both live.
pub(super) fn mutual_ataris(board: &Board, dead: PointSet) -> PointSet {
    let mut spared = PointSet::new();
    for liberty in board.empty_points().iter().map(PointSet::from) {
        let beside = liberty.neighbors() & board.size().points();
        if beside.len() > 2 {
            continue;
        }
        for color in Color::BOTH {
            let [lone, group] = [color, color.opponent()]
                .map(|color| board.groups_at(beside & board.stones(color)));
            let backing = (lone.neighbors() & board.stones(color.opponent())) - group - dead;
            let is_mutual_atari = board.liberties(&(lone | group)) == liberty;
            if lone.len() == 1 && group.len() > 3 && is_mutual_atari && !backing.is_empty() {
                spared = spared | lone | group;
            }
        }
    }
    spared
}

/// Players pass when they think that the borders are closed. So where a cluster is doubtful, the
/// verdict that would leave a large area to nobody needs stronger evidence.
fn close_borders(
    board: &Board,
    clusters: &[Cluster],
    firm: ByColor<PointSet>,
    mut dead: PointSet,
) -> PointSet {
    let openness = |dead| {
        borders::loose_areas(board, dead)
            .map(|area| (area.len() as f32 / 2.0).max(1.0).ln())
            .sum::<f32>()
    };
    let toggled = |dead: PointSet, stones: PointSet| (dead - stones) | (stones - dead);
    for _ in clusters {
        let now = openness(dead);
        if now == 0.0 {
            return dead;
        }
        let gain = |(stones, evidence): (PointSet, f32)| {
            (OPEN_BORDER * (now - openness(toggled(dead, stones))) - evidence, stones)
        };
        let revivals = clusters
            .iter()
            .filter(|cluster| cluster.evidence() < 0.0 && (cluster.stones - dead).is_empty())
            .map(|cluster| (cluster.stones, -cluster.evidence()));
        let best = doubtful_clusters(board, clusters, firm, dead)
            .into_iter()
            .chain(revivals)
            .map(gain)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        match best {
            Some((gain, stones)) if gain > 0.0 => dead = toggled(dead, stones),
            _ => break,
        }
    }
    dead
}

/// The doubtful clusters inside safe opposing walls, each alone and all of one enclosure together,
/// with the evidence that they live.
fn doubtful_clusters(
    board: &Board,
    clusters: &[Cluster],
    firm: ByColor<PointSet>,
    dead: PointSet,
) -> Vec<(PointSet, f32)> {
    let mut doubtful_clusters = Vec::new();
    for color in Color::BOTH {
        let opponents = board.stones(color.opponent()) - dead;
        let open = board.empty_points() | dead;
        let territory = open - open.connected_to(&opponents.neighbors());
        let own_points =
            |cluster: &Cluster| territory.connected_to(&cluster.stones.neighbors()).len() as f32;
        for enclosure in (board.size().points() - opponents).components() {
            let walls = enclosure.neighbors() & opponents;
            let is_firm = 4 * (walls & firm[color.opponent()]).len() >= 3 * walls.len();
            if walls.len() < 4 || !is_firm || enclosure_ratio(board, color, enclosure) > 1.0 {
                continue;
            }
            let is_doubtful = |cluster: &&Cluster| {
                cluster.color == color
                    && cluster.life < FIRM
                    && !((cluster.stones & enclosure) - dead).is_empty()
            };
            let enclosed: Vec<_> = clusters
                .iter()
                .filter(is_doubtful)
                .map(|cluster| {
                    (cluster.stones, cluster.evidence() + OWN_POINT * own_points(cluster))
                })
                .collect();
            doubtful_clusters.extend(
                enclosed.iter().copied().reduce(|all, one| (all.0 | one.0, all.1.max(one.1))),
            );
            doubtful_clusters.extend(enclosed);
        }
    }
    doubtful_clusters
}
