//! Where a fight takes place: which groups are shut in, and which points matter to them.

use dango_rules::{Board, ByColor, Color, Point, PointSet};

/// An open area of this many points is room enough to live.
const ROOM_TO_LIVE: usize = 16;
/// An enclosed area of this many points joins a region whole.
const POCKET: usize = 6;

/// The points on which a fight is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub(crate) points: PointSet,
    /// The points on which a colour's stones are safe, because they reach its side of the outside.
    pub(crate) safe: ByColor<PointSet>,
}

/// How much of a diagram's open surroundings is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    /// Two steps from the group.
    Tight,
    /// Three steps, and the flaws of the wall from inside.
    Usual,
    /// Four steps, and cuts behind the wall.
    Wide,
    /// As wide, and the group lives by breaking out.
    Open,
}

pub(crate) fn union(sets: impl Iterator<Item = PointSet>) -> PointSet {
    sets.fold(PointSet::new(), |all, set| all | set)
}

pub(crate) fn meets(one: PointSet, other: PointSet) -> bool {
    !(one & other).is_empty()
}

pub(crate) fn is_on_edge(board: &Board, point: Point) -> bool {
    [point.column(), point.row()].iter().any(|line| line % (board.size().lines() - 1) == 0)
}

/// These stones, and the empty points up to so many steps from them. Stones of `through` take no step.
fn within(board: &Board, stones: PointSet, steps: usize, through: PointSet) -> PointSet {
    let pass_through = |reached: PointSet| reached | through.connected_to(&reached.neighbors());
    (0..steps)
        .fold(pass_through(stones), |reached, _| pass_through(reached | board.liberties(&reached)))
}

/// The stones of a colour that face an open area, or live whatever happens.
fn stones_in_the_open(board: &Board, color: Color) -> PointSet {
    let own = board.stones(color);
    let near = |steps| within(board, board.stones(color.opponent()), steps, PointSet::new());
    // A stone on the fourth line still closes the way along the edge.
    let edge = (board.size().points().iter()).filter(|&point| is_on_edge(board, point)).collect();
    let free = board.empty_points() - near(2) - (near(3) & edge);
    let areas = (free | own).components().filter(|&area| (area & free).len() >= ROOM_TO_LIVE);
    (union(areas) & own) | board.unconditionally_alive(color, false)
}

/// The groups of a colour that are shut in, each as the chains that lie near enough to help each other.
pub(crate) fn enclosed_groups(board: &Board, color: Color) -> Vec<PointSet> {
    let wall = wall(board, color);
    let inner = board.stones(color) - wall;
    let loose = board.stones(color.opponent()) - self::wall(board, color.opponent());
    let few = loose.components().filter(|chain| chain.len() <= 3);
    let joined = inner | board.liberties(&inner) | (union(few) & inner.neighbors());
    joined.components().map(|part| part & inner).filter(|group| !group.is_empty()).collect()
}

/// The stones in the open, and those that have two ways to connect to them.
fn wall(board: &Board, color: Color) -> PointSet {
    let mut wall = stones_in_the_open(board, color);
    loop {
        let beside = wall.neighbors();
        let chains = (board.stones(color) - wall).components();
        let linked = union(chains.filter(|chain| (board.liberties(chain) & beside).len() >= 2));
        if linked.is_empty() {
            return wall;
        }
        wall = wall | linked;
    }
}

/// The attacker's wall, which on a small or crowded board may face no open area.
fn wall_around(board: &Board, group: PointSet, friends: PointSet, attacker: Color) -> PointSet {
    let (attackers, own) = (board.stones(attacker), board.stones(attacker.opponent()));
    let beyond = board.empty_points() - within(board, group, 4, own - friends);
    let behind = beyond
        .components()
        .filter(|area| area.len() >= POCKET && !meets(area.neighbors(), friends));
    let roomy = attackers.components().filter(|chain| board.liberties(chain).len() > 7);
    let found =
        wall(board, attacker) | union(roomy) | attackers.connected_to(&union(behind).neighbors());
    if found.is_empty() { attackers.connected_to(&beyond.neighbors()) } else { found }
}

impl Region {
    pub(crate) fn whole(board: &Board) -> Self {
        Self { points: board.size().points(), safe: ByColor::default() }
    }

    /// The region in which the group of these stones lives or dies.
    pub(crate) fn of_group(board: &Board, key: PointSet, defender: Color, margin: Margin) -> Self {
        let attacker = defender.opponent();
        let (own, attackers) = (board.stones(defender), board.stones(attacker));
        let enclosed =
            enclosed_groups(board, defender).into_iter().filter(|&group| meets(group, key));
        let group = union(enclosed) | board.groups_at(key);
        let friends = wall(board, defender) - group;
        let wall = wall_around(board, group, friends, attacker);

        let steps = match margin {
            Margin::Tight => 2,
            Margin::Usual => 3,
            Margin::Wide | Margin::Open => 4,
        };
        let mut points = within(board, group, steps, (attackers - wall) | (own - friends));
        let near = within(board, group, 1, PointSet::new());
        for chain in wall.connected_to(&near.neighbors()).components() {
            let outer = board.liberties(&chain) - near;
            if outer.len() <= 2
                && board.unconditionally_alive(attacker, false).connected_to(&chain).is_empty()
            {
                let reads_cuts = steps > 3 || (steps > 2 && outer.len() < 2);
                points =
                    points | within(board, chain, 1 + usize::from(reads_cuts), PointSet::new());
            }
        }
        let is_pocket = |area: &PointSet| {
            let is_inside = !meets(area.neighbors(), wall | friends);
            area.len() <= if is_inside { ROOM_TO_LIVE } else { POCKET }
                && meets(area.neighbors(), points)
        };
        points = points | union((board.empty_points() - points).components().filter(is_pocket));
        // Other stones in the region's midst are mortal, like those inside.
        let rest = (attackers | (own - friends)) - points;
        points = points
            | union(rest.components().filter(|chain| {
                (board.liberties(chain) - points).is_empty() && !meets(*chain, wall)
            }));

        let outside = board.size().points() - points;
        let friendly = friends | (nearer(board, friends, wall) & outside);
        let mut safe = ByColor::<PointSet>::default();
        safe[attacker] = (outside - own - friendly).neighbors() & points;
        safe[defender] = friendly.neighbors() & points;
        if margin == Margin::Open {
            let open = (outside & board.empty_points()) - wall.neighbors();
            safe[defender] = safe[defender] | (open.neighbors() & points);
        }
        Self { points, safe }
    }

    /// The points that both colours can still reach in so many steps, in a game whose stones all live.
    pub(crate) fn of_borders(board: &Board, steps: usize) -> Self {
        let reach =
            ByColor::from_fn(|color| within(board, board.stones(color), steps, PointSet::new()));
        let mut points = reach.black & reach.white;
        let chains = board.groups_at(points.neighbors());
        let is_weak = |chain: &PointSet| (board.liberties(chain) - points).is_empty();
        let weak = Color::BOTH
            .map(|color| union((chains & board.stones(color)).components().filter(is_weak)));
        points = points | weak[0] | weak[1];
        let safe = ByColor::from_fn(|color| {
            let own = board.stones(color);
            ((own | nearer(board, own, board.stones(color.opponent()))) - points).neighbors()
                & points
        });
        Self { points, safe }
    }
}

/// The empty points that are fewer steps from these stones than from their rivals.
fn nearer(board: &Board, mut stones: PointSet, mut rivals: PointSet) -> PointSet {
    loop {
        rivals = rivals | (board.liberties(&rivals) - stones);
        let grown = board.liberties(&stones) - rivals - stones;
        if grown.is_empty() {
            return stones & board.empty_points();
        }
        stones = stones | grown;
    }
}
