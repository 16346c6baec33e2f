//! Pandanet's UGF.

use dango_record::Mark;
use dango_rules::RuleSet;

use super::*;

pub(super) const UGF: &str = "[Header]
Ver=UGF3,200
Size=9
Hdcp=0,6.50
Rule=JPN
Winner=B,7.50
Date=2025/03/01,18:00,,
CoordinateType=IGS
PlayerB=north,3k,,
PlayerW=south,2k,,
[Data]
CB,B1,1,0
GG,W1,2,0
";

#[test]
fn a_record_has_its_players_komi_moves_and_result() {
    let (record, replay) = open(UGF);
    assert_ends(&replay, 2, "C2", "G7");
    assert_eq!(names(&record), ["north", "south"]);
    let info = record.info();
    assert_eq!(
        [info.ranks.black, info.date, info.result].map(Option::unwrap),
        ["3k", "2025-03-01", "B+7.5"]
    );
    assert_eq!(
        (record.komi().points(), record.rules(), replay.warnings),
        (6.5, RuleSet::Japanese, vec![])
    );
    assert_eq!(open(UGF.replace("B,7.50", "W,C")).0.info().result.unwrap(), "W+R");
}

#[test]
fn rows_count_from_the_top_unless_the_coordinates_are_those_of_igs() {
    assert_ends(&open(UGF.replace("IGS", "JPN")).1, 2, "C8", "G3");
}

#[test]
fn move_zero_is_a_handicap_stone_and_column_y_a_pass() {
    let moves = "CC,B1,0,0\nGC,B1,0,0\nEE,W1,1,5\nYA,B1,2,0";
    let (record, replay) =
        open(UGF.replace("0,6.50", "2,0.50").replace("CB,B1,1,0\nGG,W1,2,0", moves));
    assert_ends(&replay, 2, "C3 G3", "E5");
    assert_eq!((record.terms(&replay.position).handicap, replay.warnings), (2, vec![]));
}

#[test]
fn comments_and_labels_are_kept_and_diagrams_are_warned_of() {
    let figures =
        "[Figure]\n.Text,2\n[good]\nmove\n.#,1,2,A\n.EndText\n.Fig,2,1,1,9,9\nAA,B1,1,0\n.EndFig\n";
    let (record, replay) = open(format!("{UGF}{figures}"));
    assert_eq!(record.last().comment().unwrap(), "[good]\nmove");
    assert_eq!(record.last().marks(), [("A2".parse().unwrap(), Mark::Label("A".into()))]);
    assert_eq!((codes(&replay), replay.warnings[0].line), (vec!["left-out"], 20));
}

#[test]
fn the_declared_encoding_is_used() {
    let (record, replay) =
        open(encoded(&UGF.replace("PlayerB=north", "Lang=SJIS\nPlayerB=林"), "sjis"));
    assert_eq!((names(&record)[0].as_str(), replay.warnings), ("林", vec![]));
}

#[test]
fn a_bad_line_is_named() {
    assert!(refusal(UGF.replace("GG,W1", "G7,W1")).starts_with("line 13: \"G7,W1,2,0\""));
    assert!(refusal(UGF.replace("GG,W1", "GK,W1")).starts_with("line 13: move 2"));
    assert!(refusal(UGF.replace("[Data]\n", "")).starts_with("line 11: \"CB,B1,1,0\""));
    assert!(
        refusal(UGF.replace("Rule=JPN", "Crypt=1")).starts_with("line 5: the moves are encrypted")
    );
}
