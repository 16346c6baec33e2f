//! A static evaluation of a board, for the greedy player.

use dango_rules::{Board, ByColor, Color, PointSet};

/// The value of a point that is surely one's own.
pub(super) const POINT: i32 = 10;
/// An empty point's value to the side whose stones are nearer, by its distance from them.
const INFLUENCE: [i32; 4] = [8, 6, 4, 2];

/// How far `mover` is ahead just after their move, by stones, influence and prisoners.
pub(super) fn evaluate(board: &Board, prisoners: ByColor<u32>, mover: Color) -> i32 {
    let influence = influence(board);
    let worth = |color: Color| {
        let stones = board.stones(color).components();
        let stones: i32 = stones.map(|group| group_worth(board, group, color == mover)).sum();
        stones + influence[color] + POINT * prisoners[color] as i32
    };
    worth(mover) - worth(mover.opponent())
}

/// A group's value. One that is short of liberties counts as partly lost, and more so when the
/// enemy moves next.
fn group_worth(board: &Board, group: PointSet, enemy_moves_next: bool) -> i32 {
    let per_stone = match (board.liberties(&group).len(), enemy_moves_next) {
        (1, true) => -POINT,
        (1, false) => 2,
        (2, true) => 5,
        (2, false) => 7,
        (3, _) => 9,
        _ => POINT,
    };
    per_stone * group.len() as i32
}

fn influence(board: &Board) -> ByColor<i32> {
    let enclosed = enclosed(board);
    let mut value = ByColor::from_fn(|color| POINT * enclosed[color].len() as i32);
    let mut open = board.empty_points() - enclosed.black - enclosed.white;
    let mut front = ByColor::from_fn(|color| board.stones(color));
    for weight in INFLUENCE {
        let reach = ByColor::from_fn(|color| front[color].neighbors() & open);
        for color in Color::BOTH {
            front[color] = reach[color] - reach[color.opponent()];
            value[color] += weight * front[color].len() as i32;
        }
        open = open - reach.black - reach.white;
    }
    value
}

/// Each side's territory. A few stones on an otherwise empty board don't count as surrounding it.
pub(super) fn enclosed(board: &Board) -> ByColor<PointSet> {
    let empty = board.empty_points();
    let reach = ByColor::from_fn(|color| empty.connected_to(&board.stones(color).neighbors()));
    ByColor::from_fn(|color| {
        let own = reach[color] - reach[color.opponent()];
        let is_alone = board.stones(color.opponent()).is_empty();
        let has_wall = board.stones(color).len() >= board.size().lines().into();
        if is_alone && !has_wall { PointSet::new() } else { own }
    })
}
