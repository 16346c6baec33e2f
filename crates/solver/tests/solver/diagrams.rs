//! Diagrams that name no goal.

use dango_rules::{Board, Color, Point, PointSet, Size};
use dango_solver::{Effort, Goal, Position, Status, solve};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{corner, points};

fn turned(points: PointSet, symmetry: u8) -> PointSet {
    let turn = |point: Point| {
        let [column, row] = [(point.column(), 1), (point.row(), 2)]
            .map(|(line, bit)| if symmetry & bit == 0 { line } else { 18 - line });
        if symmetry & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }
    };
    points.iter().filter_map(turn).collect()
}

#[test]
fn the_goal_and_the_move_are_found_in_every_corner_and_for_either_colour() {
    let diagrams = [
        ("XXXXX/OOOOX/...OX", Goal::Life, Status::Dead, "B1"),
        ("OOOOO/XXXXOO.O/...X", Goal::Life, Status::Alive, "B1"),
        ("..XXXXXXX/..XOOOOOXX/.XO.X..OOX/.XO", Goal::Life, Status::Dead, "D2"),
        ("XXXX./OOOX./..O.X/..OX./..OX.", Goal::Life, Status::Ko, "A2"),
        ("XXXXXXX/OOOOOOX/.X.X.OX", Goal::Life, Status::Seki, "C1"),
        ("..X.X/.XO.OX/./..O.O/./././.", Goal::Capture, Status::Dead, "D7"),
    ];
    for (rows, goal, status, answer) in diagrams {
        for symmetry in [0, 3, 5, 6] {
            let mover = Color::BOTH[usize::from(symmetry % 2)];
            let (drawn, mut board) = (corner(19, rows).0, Board::new(Size::new(19).unwrap()));
            board.set(turned(drawn.stones(Color::Black), symmetry), Some(mover));
            board.set(turned(drawn.stones(Color::White), symmetry), Some(mover.opponent()));
            let found = solve(&Position::new(board, mover), &mut Effort::of(100_000)).expect(rows);
            let expected = (goal, status, turned(points(answer), symmetry));
            assert_eq!(
                (found.fight.goal, found.status, found.moves[0].point.into()),
                expected,
                "{rows}"
            );
        }
    }
}

#[test]
fn where_nothing_is_at_stake_there_is_no_answer() {
    for rows in [".", "...X/./...O/./.", "XXXXXX/OOOOOX/....OX", "XXXX/OOOX/..OX/..OX"] {
        let position = Position::new(corner(19, rows).0, Color::Black);
        assert_eq!(solve(&position, &mut Effort::of(100_000)), None, "{rows}");
    }
}

#[test]
fn what_is_too_hard_for_the_effort_gets_no_guess() {
    let position = Position::new(corner(19, ".XXXX/.OOOX/...OX/...OXX/.").0, Color::Black);
    assert_eq!(solve(&position, &mut Effort::of(500)), None);
    assert_eq!(solve(&position, &mut Effort { nodes: usize::MAX, must_stop: &|| true }), None);
}

#[test]
fn a_race_is_answered_though_the_open_groups_around_it_are_too_hard() {
    let rows =
        "........./........./..XXX..../..XOOOX../.XOX...../..OX.XX../...O..O../.....O.../.........";
    let position = Position::new(rows.replace('/', "\n").parse().unwrap(), Color::White);
    let found = solve(&position, &mut Effort::of(100_000)).unwrap();
    assert_eq!(found.moves[0].point.to_string(), "E4");
}

#[test]
fn any_heap_of_stones_gets_a_legal_move_or_none() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for lines in [5, 6, 9, 12, 19, 25] {
        for share in [0.2, 0.6, 1.0] {
            let mut board = Board::new(Size::new(lines).unwrap());
            for point in board.size().points().iter() {
                board.set(
                    point,
                    rng.random_bool(share).then(|| Color::BOTH[rng.random_range(0..2)]),
                );
            }
            let position = Position::new(board, Color::Black);
            let found = solve(&position, &mut Effort::of(3_000));
            assert!(
                found.is_none_or(|found| position.after(found.moves[0].point).is_some()),
                "{board:?}"
            );
        }
    }
}
