//! From who tends to own each point to which groups are dead.

use dango_rules::{Board, Color, PointSet};

use super::Survey;

pub(super) fn dead_stones(board: &Board, survey: &Survey) -> PointSet {
    let mut dead = PointSet::new();
    for color in Color::BOTH {
        let stones = board.stones(color);
        dead = dead | (stones & board.unconditional_area(color.opponent()));
        for group in (stones - board.unconditional_area(color)).components() {
            if survey.hold(color, group) < -0.3 {
                dead = dead | group;
            }
        }
    }
    dead
}
