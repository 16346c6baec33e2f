use dango_rules::{Action, Game, Settings, Size};

use super::train::{Record, train};
use super::*;
use crate::board::Side;
use crate::playout::{Policy, fills_safe_eye};
use crate::rng::Rng;
use crate::tactics::is_wasteful;

/// The moves of a playout on 9×9, up to its first pass.
fn random_moves(rng: &mut Rng) -> Vec<Vertex> {
    let mut moves = Vec::new();
    let turn = Turn::first(Side::Black);
    Policy::new(9).playout(&mut FastBoard::new(9), turn, rng, |vertex| moves.push(vertex));
    moves.into_iter().take_while(|&vertex| vertex != Vertex::PASS).collect()
}

#[test]
fn a_move_is_rated_alike_with_the_board_turned_and_the_colours_swapped() {
    let turnings: [fn(Vertex) -> Vertex; 2] =
        [|v| Vertex::new(8 - v.y(), v.x()), |v| Vertex::new(v.y(), v.x())];
    let (mut rng, mut ladders) = (Rng::new(9), Ladders::new(9));
    for turned in turnings {
        let (mut board, mut turn) = (FastBoard::new(9), Turn::first(Side::Black));
        let (mut image, mut image_turn) = (board.clone(), Turn::first(Side::White));
        for played in random_moves(&mut rng).into_iter().take(50) {
            for &vertex in board.empties().iter().filter(|&&v| board.is_legal(turn.side, v)) {
                assert_eq!(
                    rate_move(&board, turn, vertex, &mut ladders),
                    rate_move(&image, image_turn, turned(vertex), &mut ladders),
                );
            }
            board.play(turn.side, played);
            image.play(image_turn.side, turned(played));
            (turn, image_turn) = (turn.after(played), image_turn.after(turned(played)));
        }
    }
}

#[test]
fn a_shape_tells_suicide_eyes_and_risk_as_the_board_does() {
    let mut rng = Rng::new(10);
    for _ in 0..30 {
        let (mut board, mut side) = (FastBoard::new(9), Side::Black);
        for played in random_moves(&mut rng) {
            for &vertex in board.empties() {
                let shape = Shape::at(&board, side, vertex);
                let unplayable =
                    board.is_suicide(side, vertex) || fills_safe_eye(&board, side, vertex);
                assert_eq!(WEIGHTS.elsewhere_odds(shape) == 0.0, unplayable);
                assert!(shape.is_risky() || !is_wasteful(&board, side, vertex));
            }
            board.play(side, played);
            side = side.other();
        }
    }
}

#[test]
fn the_weights_prefer_the_corners_of_an_empty_board_to_its_edge() {
    let (board, turn) = (FastBoard::new(19), Turn::first(Side::Black));
    let rate = |name| rate_move(&board, turn, Vertex::named(name), &mut Ladders::new(19));
    assert!(rate("D4") > rate("K10") && rate("K10") > rate("A10"));
}

#[test]
fn the_trainer_learns_a_game_that_it_sees_again_and_again() {
    let mut game = Game::new(Settings::go(Size::new(9).unwrap())).unwrap();
    for vertex in random_moves(&mut Rng::new(11)).into_iter().take(40) {
        game.apply(game.turn(), Action::stone(vertex.point().unwrap())).unwrap();
    }
    let records: Vec<_> = (0..12).map(|_| Record::new(&game)).collect();
    let trained = train(&records, 1);
    assert!(trained.accuracy > 0.9, "{}", trained.accuracy);
    assert_eq!(trained.files[0].1.len(), include_bytes!("../../weights/shapes.bin").len());
}
