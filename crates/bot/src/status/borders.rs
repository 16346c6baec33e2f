//! Where a count would give nobody points that somebody should have.

use dango_rules::{Board, ByColor, Color, PointSet};

use super::Survey;

/// A hold beyond this makes a point one side's.
const FIRM: f32 = 0.5;

pub(super) fn open_points(board: &Board, survey: &Survey, dead: PointSet) -> PointSet {
    let mut cleared = *board;
    cleared.set(dead, None);
    let empty = cleared.empty_points();
    let beside = ByColor::from_fn(|color| cleared.stones(color).neighbors());
    let neutral = empty.connected_to(&beside.black) & empty.connected_to(&beside.white);
    let held = ByColor::from_fn(|color| {
        neutral
            .iter()
            .filter(|&point| survey.hold(color, point.into()) > FIRM)
            .collect::<PointSet>()
    });
    let mut open = PointSet::new();
    for color in Color::BOTH {
        let inside = held[color] - beside[color.opponent()];
        open = open | (inside.neighbors() & (neutral - inside));
    }
    (open | (neutral - held.black - held.white - beside.black - beside.white))
        & board.empty_points()
}
