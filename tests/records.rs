//! `dango replay`, `score` and `convert`, run as a user would.

mod common;

use std::io::Read;

use common::{dango, start};
use serde_json::json;

const TWO_DEAD_STONES: &str = "(;SZ[7]KM[0.5]RE[W+99]AB[da:dg]AW[ea:eg][ca][cb];B[];W[])";

#[test]
fn replay_prints_a_line_of_json_for_a_game() {
    let run = dango(&["replay", "--json", "-"], "(;SZ[5]KM[5,5]PB[Аня];B[ba];W[aa];B[ab];W[])");
    let warning = "line 1: komi \"5,5\" is read as 5.5";
    let line = json!({
        "file": "-", "size": 5, "komi": 5.5, "black": "Аня", "white": null, "moves": 4,
        "board": [".X...", "X....", ".....", ".....", "....."],
        "prisoners": {"b": 1, "w": 0}, "warnings": [warning],
    });
    assert_eq!((run.code, run.lines()), (Some(0), vec![line]));
    assert_eq!(run.err, format!("warning: -: {warning}\n"));
}

#[test]
fn replay_draws_the_board() {
    let diagram = "-: Go, 5×5, komi 0, moves 2
Black (X): Ann, prisoners 0
White (O): prisoners 0
 5 . . . . .
 4 . O . . .
 3 . . X . .
 2 . . . . .
 1 . . . . .
   A B C D E

";
    assert_eq!(dango(&["replay", "-"], "(;SZ[5]PB[Ann];B[cc];W[bb])").out, diagram);
}

#[test]
fn a_bad_file_or_game_fails_the_command_but_not_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let [missing, empty] = ["missing.sgf", "empty.sgf"].map(|name| folder.path().join(name));
    std::fs::write(&empty, "").unwrap();
    let collection = "(;SZ[5];B[cc])\n(;SZ[5];B[cc];W[cc])\n(;SZ[7])";
    let run = dango(
        &["replay", "--json", missing.to_str().unwrap(), empty.to_str().unwrap(), "-"],
        collection,
    );
    let lines = run.lines();
    assert_eq!((run.code, lines.len()), (Some(1), 5));
    assert!(lines[0]["error"].as_str().unwrap().starts_with("can't read the file"));
    assert!(lines[1]["error"].as_str().unwrap().contains("no game found"));
    assert_eq!(
        lines[3],
        json!({"file": "-", "error": "line 2: move 2: White plays at C3, which is occupied"})
    );
    assert_eq!([&lines[2]["size"], &lines[4]["size"]], [5, 7]);
    assert!(run.err.contains("error: -, game 2: line 2"));
}

#[test]
fn score_finds_the_dead_stones_and_ignores_the_recorded_result() {
    for (arguments, rules, result, dead) in [
        (&[][..], "", "B+8.5", json!(["C6", "C7"])),
        (&[], "RU[cHINESE]", "B+6.5", json!(["C6", "C7"])),
        (&["--rules", "tromp-taylor"], "RU[Chinese]", "W+16.5", json!([])),
    ] {
        let record = TWO_DEAD_STONES.replace("KM", &format!("{rules}KM"));
        let line = &dango(&[&["score", "--json", "-"], arguments].concat(), record).lines()[0];
        assert_eq!((&line["result"], &line["dead"]), (&json!(result), &dead));
    }
}

#[test]
fn score_spells_out_the_sum() {
    let sum = "-: B+8.5 under the rule set simple
  Black: 21 territory + 2 prisoners = 23
  White: 14 territory + 0.5 komi = 14.5
  Dead: C6 C7
";
    assert_eq!(dango(&["score", "-"], TWO_DEAD_STONES).out, sum);
}

#[test]
fn convert_writes_utf8_and_keeps_what_it_does_not_know() {
    let run = dango(&["convert", "-"], b"junk (;CA[cp1251]SiZe[5]PB[\xc0\xed\xff]XY[a\\:b];B[tt])");
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        run.out,
        format!("(;GM[1]FF[4]CA[UTF-8]AP[Dango:{version}]SZ[5]PB[Аня]XY[a\\:b]\n;B[])\n")
    );
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [&["replay"][..], &["convert", "a", "b"], &["score", "--rules", "ing", "-"]] {
        assert_eq!(dango(arguments, "").code, Some(2), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = start(&["replay", "-"], "(;B[aa])".repeat(5000).as_bytes());
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn score_follows_a_rule_string_and_a_handicap_played_as_moves() {
    let columns = ";W[ea];B[da];W[eb];B[db];W[ec];B[dd];W[ed];B[df];W[ee];B[dg];W[ef];B[];W[eg]";
    for (record, result) in [
        ("RU[koPOSITIONALscoreAREAtaxNONEsui1]AB[da:dg][bb][bf]AW[ea:eg]", "B+6.5"),
        (&format!("RU[Chinese];B[dc];B[de]{columns}"), "B+4.5"),
    ] {
        let run = dango(&["score", "--json", "-"], format!("(;SZ[7]KM[0.5]{record})"));
        assert_eq!(run.lines()[0]["result"], result);
    }
}

#[test]
fn replay_prints_nothing_that_steers_the_terminal() {
    let run = dango(
        &["replay", "-", "no\u{1b}[2J\u{202e}file"],
        "(;PB[A\u{202e}nn\u{1b}]KM[\u{2067}\u{9b}x])",
    );
    assert!(run.out.contains("Black (X): Ann,"));
    assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{2067}']));
}
