//! `loadsgf` and `printsgf`.

use std::fs;

use dango_rules::RuleSet;
use tempfile::NamedTempFile;

use crate::session::Session;

fn file(contents: &str) -> (NamedTempFile, String) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    let path = file.path().to_str().unwrap().to_owned();
    (file, path)
}

#[test]
fn loadsgf_stops_before_the_move_that_it_is_given() {
    let (_file, path) = file("(;SZ[5]KM[2.5]AB[aa];W[bb];C[a remark];B[];W[dd])");
    let mut session = Session::new();
    for (number, marks) in [("0", "X.."), ("1", "X.."), ("3", "XO."), ("4", "XOO"), ("", "XOO")] {
        session.run(&format!("loadsgf {path} {number}"));
        assert_eq!(session.at("A5 B4 D2"), marks, "before move {number}");
    }
    assert_eq!(session.run("dango-score"), "W+2.5");
    session.run("undo;undo;undo;play b E1;play b E2");
}

#[test]
fn a_records_rule_set_comes_before_the_engines() {
    for (rules, score) in [("RU[Japanese]", "B+24"), ("", "B+25")] {
        let (_file, path) = file(&format!("(;SZ[5]{rules};B[cc])"));
        let mut session = Session::under(RuleSet::Chinese);
        assert_eq!(session.run(&format!("loadsgf {path};dango-score")), score);
    }
}

#[test]
fn a_game_comes_back_from_its_file_even_in_the_middle_of_a_move() {
    let go = "boardsize 9;fixed_handicap 2;play w E5;play w pass";
    let dango =
        "boardsize 9;dango-new;dango-draw b free-card;dango-draw w double;dango-draw w keima";
    for commands in [go, dango] {
        let (_file, path) = file("");
        let (mut session, mut other) = (Session::new(), Session::new());
        session.run(&format!("{commands};printsgf {path}"));
        other.run(&format!("loadsgf {path}"));
        assert_eq!(other.state(), session.state());
        assert_eq!(other.run("printsgf"), fs::read_to_string(&path).unwrap().trim_end());
    }
}

#[test]
fn a_file_that_cant_be_read_or_written_changes_nothing() {
    let (_file, illegal) = file("(;SZ[5];B[cc];W[cc])");
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().to_str().unwrap();
    let mut session = Session::new();
    session.play("b D4");
    for path in [&illegal, folder, &format!("{folder}/missing.sgf")] {
        assert!(session.refusal(&format!("loadsgf {path}")).starts_with("cannot load file: "));
    }
    assert!(session.refusal(&format!("printsgf {folder}")).starts_with("cannot save file: "));
}
