//! `dango lab`, run as a user would.

mod common;

use std::fs;

use common::dango;

const KOMI: &str = "lab komi --size 5 --deck stretch,replace --playouts 10";

fn run(line: &str, more: &[&str]) -> common::Run {
    dango(&Vec::from_iter(line.split(' ').chain(more.iter().copied())), "")
}

#[test]
fn the_komi_study_ends_with_its_answer_on_any_number_of_threads() {
    let on = |threads| run(KOMI, &["--games", "12", "--seed", "3", "--json", "--threads", threads]);
    let last = on("1").lines().pop().unwrap();
    let [low, komi, high] =
        [&last["interval"][0], &last["komi"], &last["interval"][1]].map(|v| v.as_f64().unwrap());
    assert!(last["games"] == 12 && low < komi && komi < high, "{last}");
    assert_eq!(on("3").out, on("1").out);
}

#[test]
fn journals_of_two_seeds_merge_into_csv_and_a_plot_past_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let [one, two, missing, plot] = ["1", "2", "missing", "plot.svg"]
        .map(|name| folder.path().join(name).display().to_string());
    for (seed, journal) in [("1", &one), ("2", &two)] {
        assert_eq!(
            run(KOMI, &["--games", "3", "--seed", seed, "--journal", journal]).code,
            Some(0)
        );
    }
    let merged = run("lab merge --csv", &[&one, &missing, &two, "--svg", &plot]);
    assert_eq!(merged.code, Some(1));
    assert!(merged.err.contains("missing"), "{}", merged.err);
    assert!(merged.out.lines().nth(1).unwrap().ends_with(",6"), "{}", merged.out);
    assert!(fs::read_to_string(&plot).unwrap().contains("evens the mean margin"));

    let before = fs::read(&one).unwrap();
    assert_eq!(run("lab merge", &[&one, "--svg", &one]).code, Some(2));
    assert_eq!(fs::read(&one).unwrap(), before);
}

#[test]
fn a_journal_goes_on_with_its_own_komi_unless_another_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("journal").display().to_string();
    // Begun when 10.5 was the default on every board.
    let begun = include_str!("../crates/arena/tests/fixtures/journal-1.jsonl");
    fs::write(&journal, begun).unwrap();
    let refused = run(KOMI, &["--games", "4", "--journal", &journal, "--komi", "1.5"]);
    assert!(refused.code == Some(1) && refused.err.contains("komi 10.5"), "{}", refused.err);

    let resumed = run(KOMI, &["--games", "4", "--journal", &journal, "--json"]);
    assert_eq!(resumed.code, Some(0), "{}", resumed.err);
    assert_eq!(resumed.lines().pop().unwrap()["games"], 4);
    assert_eq!(
        fs::read_to_string(&journal).unwrap().strip_prefix(begun).unwrap().lines().count(),
        1
    );
}

#[test]
fn bad_flags_are_refused_before_any_game() {
    let lines = "lab;lab komi --games 1;lab komi --playouts 0;lab luck --pair 4;lab luck --pair 9:1;\
        lab flow --json --csv;lab cards --size 4;lab merge";
    for line in lines.split(';') {
        assert_eq!(run(line, &[]).code, Some(2), "{line}");
    }
    let unwritable = run(KOMI, &["--games", "10000000", "--svg", "no/such/folder.svg"]);
    assert!(unwritable.code == Some(1) && unwritable.err.contains("no/such/folder.svg"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_study_with_a_word_and_its_journal_whole() {
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("journal").display().to_string();
    let line = format!("{KOMI} --games 10000000 --journal");
    let child = common::start(&Vec::from_iter(line.split(' ').chain([&*journal])), b"");
    while fs::read_to_string(&journal).unwrap_or_default().lines().count() < 5 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let kill = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let stopped = common::Run::of(child);
    assert_eq!((stopped.code, &*stopped.out), (Some(130), ""));
    assert!(stopped.err.contains("The same command goes on"), "{}", stopped.err);
    assert_eq!(run("lab merge", &[&journal]).code, Some(0));
}
