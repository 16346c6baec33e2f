//! Shapes whose status every player learns.

use dango_rules::Color;
use dango_solver::Status::{Alive, Dead, Ko, Seki};
use dango_solver::{Fight, Margin, Position, Reader, Status, Unknown};

use crate::{corner, points};

/// With Black to play, and with White.
fn statuses(fight: &Fight, board: dango_rules::Board) -> [Status; 2] {
    let mut reader = Reader::new(fight, 1_000_000);
    Color::BOTH.map(|color| reader.status(&Position::new(board, color)).unwrap())
}

#[test]
fn eye_shapes_have_their_known_status() {
    let shapes = [
        ("three in a row", "XXXXX/WWWWX/...WX", [Dead, Alive]),
        ("four in a row", "XXXXXX/WWWWWX/....WX", [Alive, Alive]),
        ("square of four", "XXXX/WWWX/..WX/..WX", [Dead, Dead]),
        ("bulky five", "XXXX/WWWXX/..WWX/...WX", [Dead, Alive]),
        ("a false eye", "XXXXX/WWW.X/.W.OX", [Dead, Alive]),
        ("six in the corner, no outside liberty", "XXXX/WWWX/..WX/..WX/..WX", [Dead, Alive]),
        ("six in the corner, one", "XXXX./WWWX./..W.X/..WX./..WX.", [Ko, Alive]),
        ("six in the corner, two", "XXXXX/WWW.X/..W.X/..WXX/..WX.", [Alive, Alive]),
        ("bent four in the corner", "XXXX../WWXX../.WWWX./XWWWX./XX.WX.", [Dead, Dead]),
        ("three stones in five points", "XXXXXXX/WWWWWWX/.XXX.WX", [Seki, Seki]),
        ("six on the second line", "..XXXXXXXX../.XXWWWWWWXX./.", [Dead, Dead]),
        ("seven on the second line", "..XXXXXXXXX../.XXWWWWWWWXX./.", [Dead, Alive]),
        ("eight on the second line", "..XXXXXXXXXX../.XXWWWWWWWWXX./.", [Alive, Alive]),
        ("the L group", ".XXXX../.WWWX.X/...WX../.", [Dead, Dead]),
    ];
    for (name, rows, expected) in shapes {
        let (board, marked) = corner(19, rows);
        assert_eq!(
            statuses(&Fight::life(&board, marked, Margin::Usual).unwrap(), board),
            expected,
            "{name}"
        );
    }
}

#[test]
fn a_ladder_across_the_board_works_unless_a_stone_breaks_it() {
    let (mut board, prey) = corner(19, "..X/..XW/...XX/./.");
    let is_captured = |board| {
        let after =
            Position::new(board, Color::Black).after(points("D5").first().unwrap()).unwrap();
        Reader::new(&Fight::capture(&board, prey).unwrap(), 50_000).status(&after).unwrap() == Dead
    };
    assert!(is_captured(board));
    board.set(points("Q16"), Some(Color::White));
    assert!(!is_captured(board));
}

#[test]
fn a_cutting_point_decides_a_connection() {
    let (board, ends) = corner(9, "..XW/..XW/.WW.X/./.");
    assert_eq!(statuses(&Fight::connection(&board, ends).unwrap(), board), [Dead, Alive]);
}

#[test]
fn a_reader_that_runs_out_of_nodes_says_so_and_can_go_on() {
    let (board, marked) = corner(19, "..XXXXXXXXX../.XXWWWWWWWXX./.");
    let mut reader = Reader::new(&Fight::life(&board, marked, Margin::Usual).unwrap(), 20);
    assert_eq!(reader.status(&Position::new(board, Color::Black)), Err(Unknown));
    reader.allow(500_000);
    assert_eq!(reader.status(&Position::new(board, Color::Black)), Ok(Dead));
}
