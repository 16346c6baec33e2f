//! The surrounded points that Japanese rules don't count: eyes in seki, and false eyes that will
//! have to be filled.
//!
//! The players have said what is dead, so nothing is read out. Living stones that have room for
//! fewer than two eyes can only be alive in seki.

use crate::{ByColor, Color, Point, PointSet};

/// A finished board. It may be any rectangle, since goscorer's test positions are not all square.
pub(super) struct Finished {
    pub(super) all: PointSet,
    pub(super) living: ByColor<PointSet>,
    pub(super) dead: ByColor<PointSet>,
}

impl Finished {
    /// The points without a living stone that reach this colour's living stones alone.
    pub(super) fn surrounded(&self, color: Color) -> PointSet {
        let open = self.all - self.living.black - self.living.white;
        let reach = |color: Color| open.connected_to(&self.living[color].neighbors());
        reach(color) - reach(color.opponent())
    }
}

/// The surrounded points of a side that score nothing.
pub(super) fn uncounted(board: &Finished, color: Color) -> PointSet {
    let side = Side::new(board, color);
    let false_eyes: Vec<_> =
        side.space.iter().filter_map(|point| Some((point, side.cut_off_by(point)?))).collect();
    let false_points: PointSet = false_eyes.iter().map(|&(point, _)| point).collect();
    let sound = side.space - false_points - side.intruders.connected_to(&false_points);

    let (mut uncounted, mut true_eyes) = (PointSet::new(), PointSet::new());
    for region in (side.stones | side.space | side.links()).components() {
        let mut eyes = 0;
        for eye_space in (region & side.space).components().map(|eye_space| eye_space & sound) {
            let found = side.eyes_in(eye_space);
            true_eyes = if found > 0 { true_eyes | eye_space } else { true_eyes };
            eyes += found;
        }
        if eyes < 2 {
            uncounted = uncounted | (region & side.space);
        }
    }
    for (point, parts) in false_eyes {
        if parts.iter().any(|part| (*part & true_eyes).is_empty()) {
            // A dead stone thrown in at the false eye has to be captured first, which fills another
            // point.
            let thrown_in = side.intruders & point.into();
            uncounted = uncounted | point.into() | (thrown_in.neighbors() & side.space);
        }
    }
    uncounted
}

/// The board from one side's point of view.
struct Side {
    all: PointSet,
    stones: PointSet,
    /// The opponent's dead stones.
    intruders: PointSet,
    /// The opponent's living stones.
    enemies: PointSet,
    /// The points without a living stone that the opponent can't get at.
    space: PointSet,
    /// The stones, the space and the neutral points through which they can be joined.
    network: PointSet,
}

impl Side {
    fn new(board: &Finished, color: Color) -> Self {
        let (stones, enemies) = (board.living[color], board.living[color.opponent()]);
        let open = board.all - stones - enemies;
        let exposed = |color: Color| {
            let joints = joints(board, color);
            let reached = (open - joints).connected_to(&board.living[color.opponent()].neighbors());
            reached | (joints & (reached | board.living[color.opponent()]).neighbors())
        };
        let ours = open.connected_to(&stones.neighbors());
        let space = ours - exposed(color);
        let neutral =
            (exposed(color) & exposed(color.opponent())) - joints(board, color.opponent());
        Self {
            all: board.all,
            stones,
            intruders: board.dead[color.opponent()],
            enemies,
            space,
            network: stones | space | neutral,
        }
    }

    fn around(&self, points: impl Into<PointSet>) -> PointSet {
        let points = points.into();
        (points.neighbors() & self.all) - points
    }

    /// If this point is a false eye, the parts that only it connects. A false eye is a point at the
    /// end of an eye space, between stones that have no other way to join.
    fn cut_off_by(&self, point: Point) -> Option<Vec<PointSet>> {
        let around = self.around(point);
        if (around & self.space).len() > 1 {
            return None;
        }
        let rest = self.network - point.into();
        let mut sides = around & (self.stones | self.space);
        let mut parts = Vec::new();
        while let Some(side) = sides.first() {
            parts.push(rest.connected_to(&side.into()));
            sides = sides - parts[parts.len() - 1];
        }
        (parts.len() > 1).then_some(parts)
    }

    /// How many moves it takes to close a point of an eye space off from everything outside that
    /// space.
    fn moves_to_enclose(&self, point: Point, eye_space: PointSet) -> usize {
        let gaps = self.around(point) - eye_space - self.stones;
        if (gaps & (self.enemies | self.intruders)).is_empty() { gaps.len() } else { usize::MAX }
    }

    /// How many eyes the side can make in an eye space by moving first: 0, 1, or 2 for two or more.
    fn eyes_in(&self, eye_space: PointSet) -> usize {
        let within = |moves| {
            eye_space
                .iter()
                .filter(|&point| self.moves_to_enclose(point, eye_space) <= moves)
                .collect::<PointSet>()
        };
        let (enclosed, enclosable) = (within(0), within(1));
        let empty = eye_space - self.intruders;
        let divides = |wall: PointSet| {
            (eye_space - wall).components().filter(|part| !(*part & enclosed).is_empty()).count()
                > 1
        };
        // With two empty points left, the intruders can't take the second once the first is filled.
        let has_two = (enclosable - self.intruders).len() >= 6
            || empty.iter().any(|point| divides(point.into()))
            || (empty.len() == 2
                && (eye_space & self.intruders).components().count() > 1
                && divides(empty))
            || (enclosable & self.intruders).components().any(leaves_two_eyes);
        if has_two { 2 } else { usize::from(!enclosable.is_empty()) }
    }

    /// The liberties that connect groups: two groups that share two or more can't be cut apart.
    fn links(&self) -> PointSet {
        let open = self.all - self.stones - self.enemies;
        let liberties: Vec<PointSet> =
            self.stones.components().map(|group| group.neighbors() & open).collect();
        let pairs = liberties
            .iter()
            .enumerate()
            .flat_map(|(index, one)| liberties[..index].iter().map(|other| *one & *other));
        pairs.filter(|shared| shared.len() > 1).fold(PointSet::new(), |all, shared| all | shared)
    }
}

/// Whether capturing stones of this shape leaves two eyes, though the opponent moves first.
fn leaves_two_eyes(shape: PointSet) -> bool {
    let is_hub = |point: Point| (PointSet::from(point).neighbors() & shape).len() == 4;
    let divides = |&point: &Point| (shape - point.into()).components().count() > 1;
    shape.len() > 6
        || (shape.len() == 6 && !shape.iter().any(is_hub))
        || shape.iter().filter(divides).count() > 1
}

/// The empty points at which the opponent can't push through this colour's stones.
fn joints(board: &Finished, color: Color) -> PointSet {
    let own = board.living[color];
    let open = board.all - own - board.living[color.opponent()];
    let is_joint = |point: Point| {
        ORIENTATIONS.iter().any(|orientation| {
            JOINTS.iter().any(|needs| {
                needs.iter().all(|&(right, up, wanted)| {
                    let found = shifted(point, orientation, right, up)
                        .filter(|&near| board.all.contains(near));
                    match wanted {
                        Cell::Own => found.is_some_and(|near| own.contains(near)),
                        Cell::Open => found.is_some_and(|near| open.contains(near)),
                        Cell::Edge => found.is_none(),
                    }
                })
            })
        })
    };
    (open & own.neighbors()).iter().filter(|&point| is_joint(point)).collect()
}

#[derive(Clone, Copy)]
enum Cell {
    Own,
    Open,
    Edge,
}

/// The patterns of a joint: what must stand at each offset, to the right and upwards, from its
/// empty point.
const JOINTS: [&[(i8, i8, Cell)]; 2] = [
    // A bamboo joint.
    &[
        (0, 1, Cell::Own),
        (1, 1, Cell::Own),
        (0, -1, Cell::Own),
        (1, 0, Cell::Open),
        (1, -1, Cell::Own),
    ],
    // Two stones on the second line, which the opponent can't crawl under.
    &[(0, 1, Cell::Own), (1, 1, Cell::Own), (1, 0, Cell::Open), (0, -1, Cell::Edge)],
];

const ORIENTATIONS: [[i8; 4]; 8] = [
    [1, 0, 0, 1],
    [-1, 0, 0, 1],
    [1, 0, 0, -1],
    [-1, 0, 0, -1],
    [0, 1, 1, 0],
    [0, -1, 1, 0],
    [0, 1, -1, 0],
    [0, -1, -1, 0],
];

fn shifted(point: Point, [a, b, c, d]: &[i8; 4], right: i8, up: i8) -> Option<Point> {
    Point::new(
        point.column().checked_add_signed(a * right + b * up)?,
        point.row().checked_add_signed(c * right + d * up)?,
    )
}

#[cfg(test)]
mod tests;
