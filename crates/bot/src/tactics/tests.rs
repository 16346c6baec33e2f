use super::*;
use crate::playout::light_move;
use crate::rng::Rng;

#[test]
fn a_ladder_works_until_a_stone_stands_in_its_way() {
    let mut board = FastBoard::from_diagram(
        ". . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . X O . . . . . .
         . . X X . . . . .
         . . . . . . . . .",
    );
    let [prey, hit, exit] = ["C3", "C4", "D3"].map(Vertex::named);
    let mut ladders = Ladders::new(9);
    assert!(ladders.captures(&board, prey, hit));
    assert!(!ladders.captures(&board, prey, exit), "from this side the stone gets out");

    board.play(Side::Black, hit);
    assert!(!ladders.escapes(&board, Side::White, exit));
    board.play(Side::White, Vertex::named("G7"));
    assert!(ladders.escapes(&board, Side::White, exit));
}

#[test]
fn killing_eye_spaces_have_a_vital_point_and_living_ones_have_none() {
    let board = FastBoard::from_diagram(
        ". . . X . . . . X
         X X X X X X X X X
         . . . X . . X X .
         . . X X . . X . .
         X X X X X X X X .
         X X . X X . . . X
         X . . . X . . . X
         X . . X X X X X X
         X X X X . O . X X",
    );
    for (start, vital) in [
        ("A9", Some("B9")),
        ("E9", None),
        ("A6", Some("B7")),
        ("E7", None),
        ("J7", Some("J6")),
        ("B2", Some("C3")),
        ("F4", None),
        ("E1", None),
    ] {
        let found = vital_point_beside(&board, Side::Black, Vertex::named(start));
        assert_eq!(found, vital.map(Vertex::named), "the space at {start}");
    }
}

#[test]
fn a_sacrifice_is_allowed_only_in_a_killing_shape() {
    let board = FastBoard::from_diagram(
        ". O O . X O .
         X X X X X O .
         O O O O O O O
         . . . . . . .
         O O O O O O O
         X X X X X X O
         . O O O . X O",
    );
    assert!(!is_wasteful(&board, Side::White, Vertex::named("A7")), "three in a row kill");
    assert!(is_wasteful(&board, Side::White, Vertex::named("A1")), "four in a row don't");
    assert!(is_wasteful(&board, Side::Black, Vertex::named("A1")));
}

#[test]
fn liberties_after_a_move_are_foreseen_exactly_unless_it_captures() {
    let mut rng = Rng::new(4);
    for _ in 0..20 {
        let (mut board, mut side) = (FastBoard::new(7), Side::Black);
        let mut after = board.clone();
        for _ in 0..70 {
            for &vertex in board.empties().iter().filter(|&&v| board.is_legal(side, v)) {
                after.copy_from(&board);
                let captured = after.play(side, vertex);
                let (truth, foreseen) =
                    (after.liberties(vertex), liberties_after::<4>(&board, side, vertex).len());
                assert!(foreseen == truth.min(4) || (captured > 1 && foreseen < truth));
                assert_eq!(is_self_atari(&board, side, vertex), captured == 0 && truth == 1);
            }
            board.play_or_pass(side, light_move(&board, side, &mut rng));
            side = side.other();
        }
    }
}
