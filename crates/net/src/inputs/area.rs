//! Each side's area as the networks are shown it under area rules.

use dango_rules::{Board, ByColor, Color, PointSet};

/// The points that each side would get if the game ended now and only stones inside
/// unconditional territory were taken off.
pub(super) fn area(board: &Board, allows_suicide: bool) -> ByColor<PointSet> {
    let mut certain = ByColor::<PointSet>::default();
    let mut likely = ByColor::from_fn(|color| board.stones(color));
    for color in Color::BOTH.into_iter().filter(|&color| !board.stones(color).is_empty()) {
        let stones = board.stones(color);
        let alive = board.unconditionally_alive(color, allows_suicide);
        certain[color] = alive;
        for region in (board.size().points() - stones).components() {
            let is_empty = (region & board.stones(color.opponent())).is_empty();
            let has_safe_wall = (region.neighbors() & (stones - alive)).is_empty();
            let has_room_for_two_eyes = (region - stones.neighbors()).len() > 1;
            if has_safe_wall && (is_empty || !has_room_for_two_eyes) {
                certain[color] = certain[color] | region;
            } else if is_empty {
                likely[color] = likely[color] | region;
            }
        }
    }
    ByColor::from_fn(|color| certain[color] | (likely[color] - certain[color.opponent()]))
}
