//! `dango solve`, `puzzles` and `mine`, run as a user would.

mod common;

use common::dango;
use serde_json::{Value, json};

/// Three in a row in the corner of a large board.
const THREE: &str = "SZ[19]AB[aq:eq][er][es]AW[ar:dr][ds]";

#[test]
fn solve_gives_the_move_or_null_and_goes_on_after_a_bad_problem() {
    let file = format!("(;{THREE};W[as]C[RIGHT])(;SZ[99])(;{THREE}PL[W];B[zz])(;SZ[19]AB[dd])");
    let run = dango(&["solve", "--json", "-"], &file);
    let shown = |line: &Value| {
        json!([line["move"], line["goal"], line["result"], line["error"].is_string()])
    };
    let expected = [
        json!(["B1", "kill", "dead", false]),
        json!([null, null, null, true]),
        json!(["B1", "live", "alive", false]),
        json!([null, null, null, false]),
    ];
    assert_eq!(
        (run.code, Vec::from_iter(run.lines().iter().map(shown))),
        (Some(1), expected.to_vec())
    );
    assert_eq!(
        dango(&["solve", "-"], format!("(;{THREE})")).out,
        "-: Black plays B1, and White's stones at D1 die\n"
    );
}

#[test]
fn the_puzzles_of_a_theme_are_a_collection_that_replays() {
    let written =
        dango(&["puzzles", "--theme", "snapback", "--theme", "dango-replace", "--out", "-"], "")
            .out;
    let run = dango(&["replay", "--json", "-"], &written);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    assert!(run.lines().len() > 100 && run.lines().len() == written.matches("GN[").count());
    assert!(written.matches("C[RIGHT]").count() >= run.lines().len());
}

#[test]
fn mining_gives_the_same_puzzles_with_any_number_of_jobs() {
    let mine = |jobs| {
        dango(&["mine", "--theme", "escape", "--games", "3", "--jobs", jobs, "--out", "-"], "").out
    };
    let found = mine("1");
    assert!(
        found.lines().count() > 1
            && found.lines().all(|line| dango_lesson::Puzzle::from_line(line).is_some())
    );
    assert_eq!(found, mine("2"));
}
