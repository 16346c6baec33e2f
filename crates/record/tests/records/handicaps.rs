//! Handicaps that a record gives only in part.

use super::*;

#[test]
fn the_third_stone_is_on_the_other_point_if_the_usual_one_is_played() {
    let (_, replay) = open("(;SZ[19]HA[3];W[dd];B[jj])");
    assert_ends(&replay, 2, "D4 Q16 Q4 K10", "D16");
    assert_eq!(codes(&replay), ["handicap-added", "handicap-moved"]);

    let ngf = "Game\n19\na 1D\nb 3K\nclub\n3\n0\n0\n20250301\n5\nWhite wins by 2\n2\nPMABWEEEE\nPMACBKKKK";
    let gib = "\\HS\n\\HE\n\\GS\nINI 0 1 3 &4\nSTO 0 2 2 3 3\nSTO 0 3 1 9 9\n\\GE";
    for file in [ngf, gib] {
        let (_, replay) = open(file);
        assert_ends(&replay, 2, "D4 Q16 Q4 K10", "D16");
        assert_eq!(codes(&replay), ["handicap-moved"]);
    }
    assert_ends(&open("(;HA[6];W[dj])").1, 1, "D4 Q16 D16 Q4 K4 K16", "D10");
}

#[test]
fn a_move_where_the_third_stone_was_captured_does_not_move_it() {
    let (_, replay) = open("(;HA[3];W[cd];B[];W[ed];B[];W[dc];B[];W[de];B[];W[dd])");
    assert_eq!((codes(&replay), replay.position.prisoners.white), (vec!["handicap-added"], 1));
    assert!(refusal("(;HA[3];W[pp];B[dd])").ends_with("D16, which is occupied"));
}

#[test]
fn black_moves_before_the_first_of_white_are_a_handicap() {
    for (nodes, handicap, warnings) in [
        (";B[dc];B[de];W[ed]", 2, &["handicap-as-moves"][..]),
        ("HA[0];B[dc];B[de];B[cd];W[]", 3, &["handicap-as-moves"]),
        ("HA[2];B[dc];B[de];W[ed]", 2, &[]),
        ("HA[2];B[dc];W[];B[de];W[ed]", 2, &[]),
        (";B[dc];W[ed];B[de]", 0, &[]),
        ("AW[aa];B[dc];B[de];W[ed]", 0, &["out-of-turn"]),
    ] {
        let (record, replay) = open(format!("(;SZ[7]RU[Chinese]{nodes})"));
        assert_eq!(record.terms(&replay.position).handicap, handicap, "{nodes}");
        assert_eq!(record.game().unwrap().terms().handicap, handicap, "{nodes}");
        assert_eq!(codes(&replay), warnings, "{nodes}");
    }
}
