//! Which living stones are in seki.

use dango_rules::{Board, Change, Color, Count, Point, PointSet, Terms};

/// The stones beside a neutral point that neither side can fill, and those that share their eyes.
pub(super) fn stones_in_seki(board: &Board, dead: PointSet) -> PointSet {
    let mut filled = *board;
    filled.set(dead, None);
    let territory = Count::new(&filled, &PointSet::new(), &Terms::default()).territory;
    let neutral = |board: &Board| board.empty_points() - territory.black - territory.white;
    while let Some(next) = neutral(&filled).iter().find_map(|point| safely_filled(&filled, point)) {
        filled = next;
    }
    let beside = filled.groups_at(neutral(&filled).neighbors());
    let [black, white] = Color::BOTH.map(|color| {
        let with_eyes = (filled.stones(color) | territory[color]).connected_to(&beside);
        with_eyes & (board.stones(color) - dead)
    });
    black | white
}

/// The board with a stone there that is not in atari and captures nothing.
fn safely_filled(board: &Board, point: Point) -> Option<Board> {
    Color::BOTH.into_iter().find_map(|color| {
        let landing = board.after(&Change::place(color, point)).ok()?;
        let liberties = landing.board.liberties(&landing.board.groups_at(point)).len();
        (liberties > 1 && landing.captured.is_empty()).then_some(landing.board)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_groups_with_an_eye_each_and_one_liberty_between_them_are_in_seki() {
        let board: Board = ". . X . O . .
                            . . X . O . .
                            . . X O O . .
                            . . X O . . .
                            X X X O O O O
                            O O O X X X X
                            . O . X . X X"
            .parse()
            .unwrap();
        let at = |vertex: &str| board.groups_at(vertex.parse::<Point>().unwrap());
        assert_eq!(stones_in_seki(&board, PointSet::new()), at("B1") | at("D1"));
        assert_eq!(stones_in_seki(&board, at("B1")), PointSet::new());
    }
}
