use super::*;
use crate::board::{FastBoard, Side, Vertex};
use crate::rng::Rng;
use crate::tactics::{is_sensible, is_wasteful};

/// In how many of 200 playouts the point ends up with `owner`.
fn owned(diagram: &str, turn: Turn, point: &str, owner: Side) -> usize {
    let start = FastBoard::from_diagram(diagram);
    let (mut policy, mut rng, point) =
        (Policy::new(start.size()), Rng::new(5), Vertex::named(point));
    let ends_owned = |_: &usize| {
        let mut board = start.clone();
        policy.playout(&mut board, turn, &mut rng, |_| {});
        board.areas()[owner.index()][point.y()] >> point.x() & 1 == 1
    };
    (0..200).filter(ends_owned).count()
}

#[test]
fn playouts_make_only_legal_moves_and_pass_only_when_no_sensible_one_is_left() {
    let mut rng = Rng::new(6);
    for size in [5; 60].into_iter().chain([9; 20]).chain([13, 19, 25]) {
        let (mut board, mut turn) = (FastBoard::new(size), Turn::first(Side::Black));
        let mut policy = Policy::new(size);
        for _ in 0..2 * size * size {
            let (vertex, side) = (policy.choose(&board, turn, &mut rng), turn.side);
            if vertex == Vertex::PASS {
                assert!(!board.empties().iter().any(|&v| is_sensible(&board, side, v)));
            } else {
                assert!(board.is_legal(side, vertex) && !fills_safe_eye(&board, side, vertex));
                assert!(!is_wasteful(&board, side, vertex));
            }
            board.play_or_pass(side, vertex);
            turn = turn.after(vertex);
        }
    }
}

#[test]
fn a_light_playout_ends_when_neither_side_has_a_move() {
    let mut rng = Rng::new(7);
    for first in [Side::Black, Side::White].repeat(50) {
        let mut board = FastBoard::new(9);
        if light_playout(&mut board, first, &mut rng) < move_limit(&board) {
            for side in [Side::Black, Side::White] {
                assert_eq!(light_move(&board, side, &mut rng), Vertex::PASS);
            }
        }
    }
}

#[test]
fn a_seki_outlasts_every_playout() {
    let seki = ". O O O . X O
                X X X X X X O
                O O O O O O O
                O O O O O O O
                O . O O O . O
                O O O O O O O
                O O O O O O O";
    for side in [Side::Black, Side::White] {
        assert_eq!(owned(seki, Turn::first(side), "A6", Side::Black), 200);
        assert_eq!(owned(seki, Turn::first(side), "C7", Side::White), 200);
    }
}

#[test]
fn a_playout_takes_the_vital_point_of_an_eye_space_just_closed() {
    let bulky_five = ". . . X O . O
                      . . X X O O O
                      X X X O O . O
                      O O O O O O O
                      O . O . O . O
                      O O O O O O O
                      O . O . O . O";
    let turn = Turn::first(Side::Black).after(Vertex::named("D7"));
    assert!(owned(bulky_five, turn, "A5", Side::White) > 140);
}
