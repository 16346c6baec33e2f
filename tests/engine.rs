//! `dango gtp` and `dango match`, run as a user would.

mod common;

use std::fs;

use common::{DANGO, Run, dango, start};
use dango_record::Record;
use dango_test_inputs::{needs, path_to};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn gtp_writes_only_responses_and_ends_with_its_input() {
    let run = dango(&words("gtp --rules Chinese"), "boardsize 5\nplay b C3\n2 dango-score\nundo 1");
    let responses = "= \n\n= \n\n=2 B+17.5\n\n? syntax error: expected 0 arguments, not 1\n\n";
    assert_eq!((run.code, &*run.out, &*run.err), (Some(0), responses, ""));
}

#[test]
fn gtp_follows_its_seed_and_without_one_deals_afresh() {
    let input = "boardsize 9\ngenmove b\n".to_owned() + &"dango-new\ndango-draw b\n".repeat(20);
    let run =
        |seed: &str| dango(&words(&format!("gtp --playouts 20 --threads 1{seed}")), &input).out;
    assert_eq!(run(" --seed 5"), run(" --seed 5"));
    assert_ne!(run(""), run(""));
}

#[test]
fn gtp_answers_to_another_name_and_ends_an_analysis_at_the_next_command() {
    let run =
        dango(&words("gtp --name KataGo-Dango"), "1 kata-analyze 1e9\n2 name\nlz-analyze 1e9");
    assert_eq!((run.code, &*run.out), (Some(0), "=1\n\n=2 KataGo-Dango\n\n=\n\n"));
}

#[test]
fn gtp_refuses_a_missing_network_and_a_rank_without_one() {
    for (line, cause) in [("gtp --rank 5k", "dango network"), ("gtp --network no-such", "no-such")]
    {
        let run = dango(&words(line), "");
        assert_eq!((run.code, &*run.out), (Some(1), ""));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[needs(networks)]
#[test]
fn with_a_network_gtp_plays_the_top_rank_unless_a_level_or_rank_is_named() {
    let file = path_to!(networks).join("g170-b6c96-s175395328-d26788732.bin.gz");
    let game = |network: &str, strength: &[&str]| {
        let flags = words("gtp --playouts 5 --threads 1 --seed 1 --network");
        let input = "boardsize 9\n".to_owned() + &"genmove b\ngenmove w\n".repeat(5);
        let run = dango(&[&flags, [network].as_slice(), strength].concat(), input);
        assert_eq!(run.code, Some(0), "{}", run.err);
        run.out
    };
    let network = file.to_str().unwrap();
    let (default, level_8) = (game(network, &[]), game(network, &["--level", "8"]));
    assert_eq!(default, game(network, &["--rank", "top"]));
    assert_ne!(default, game(network, &["--rank", "20k"]));
    assert_ne!(default, level_8);
    assert_eq!(level_8, game("none", &[]));
}

#[test]
fn bad_flags_are_bad_usage() {
    let lines = "gtp --level 0;gtp --rules ing;gtp --move-time 0;gtp --move-time nan;\
        gtp --rank 99k;gtp --rank 5k --level 3;\
        gtp --threads 0;gtp --playouts 0;match random;match random clever;match random bot:level=0";
    let flags = "--games 0;--size 4;--jobs 0;--rounds 0;--deck joker;--handicap 10;--rules aga;\
        --game go --deck short";
    let matches = flags.split(';').map(|flags| format!("match random random {flags}"));
    for line in lines.split(';').map(String::from).chain(matches) {
        let run = dango(&words(&line), "");
        assert_eq!((run.code, &*run.out), (Some(2), ""), "{line}");
        assert!(run.err.starts_with("error: "), "{line}: {}", run.err);
    }
}

#[test]
fn a_missing_engine_or_deck_file_is_bad_input() {
    for line in ["match random gtp:./no-such-file", "match random random --deck no-such-file.toml"]
    {
        let run = dango(&words(line), "");
        assert_eq!((run.code, &*run.out), (Some(1), ""));
        assert!(run.err.contains("no-such-file"), "{}", run.err);
    }
}

#[test]
fn a_closed_pipe_ends_a_command_cleanly() {
    let endless_match = words("match random random --size 5 --games 1000000 --json");
    for (arguments, input) in [(endless_match, ""), (words("gtp"), &"showboard\n".repeat(1000))] {
        let mut child = start(&arguments, input.as_bytes());
        drop(child.stdout.take());
        let run = Run::of(child);
        assert_eq!(run.code, Some(0), "{}", run.err);
    }
}

#[test]
fn a_match_prints_a_line_for_each_game_and_then_their_sum() {
    let run = dango(&words("match greedy random --size 7 --games 4 --seed 3 --json"), "");
    let mut games = run.lines();
    let summary = games.pop().unwrap();
    let wins = games.iter().filter(|game| game["winner"] == "first").count();
    let blacks: Vec<_> = games.iter().map(|game| &game["black"]).collect();
    assert_eq!(blacks, ["first", "second", "first", "second"]);
    assert_eq!((&summary["wins"], &summary["seed"]), (&wins.into(), &3.into()));
    assert_eq!(summary["win_rate"], wins as f64 / 4.0);
    assert!(summary["interval"][0].as_f64() < summary["interval"][1].as_f64());

    let text = dango(&words("match greedy random --size 7 --games 4 --seed 3"), "").out;
    assert!(text.contains(&format!("Win rate: {}.0% (95% interval ", wins * 25)), "{text}");
}

#[test]
fn saved_games_read_back_and_are_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let mut arguments = words("match greedy random --size 7 --games 2 --json --save");
    arguments.push(folder.path().to_str().unwrap());
    let lines = dango(&arguments, "").lines();
    let record = Record::read(&fs::read(folder.path().join("game-2.sgf")).unwrap()).unwrap();
    assert!(record.game().unwrap().is_over());
    assert_eq!(record.info().players.black.as_deref(), Some("random"));
    assert_eq!(record.info().result.as_deref(), lines[1]["result"].as_str());
    assert_eq!(dango(&arguments, "").code, Some(1));
}

#[test]
fn another_build_plays_and_referees_over_gtp() {
    let engine = format!("'{DANGO}' gtp --playouts 20 --threads 1 --seed {{seed}}");
    let player = format!("gtp:{engine}");
    for game in
        ["--game go --handicap 2 --rules new-zealand", "--mirror no --rounds 2 --handicap 2"]
    {
        let mut arguments = vec!["match", &player, "random", "--referee", &engine];
        arguments
            .extend(words("--size 7 --games 2 --seed 1 --json").into_iter().chain(words(game)));
        let run = dango(&arguments, "");
        assert!(run.code == Some(0) && !run.err.contains("warning"), "{}", run.err);
        assert_eq!(run.lines()[2]["games"], 2);
    }
}

#[cfg(unix)]
#[test]
fn a_match_of_forfeits_has_no_win_rate_and_fails() {
    let engine = r#"gtp:sh -c 'while read -r line; do printf "=\n\n"; done'"#;
    let run = dango(&["match", "random", engine, "--game", "go", "--games", "2", "--json"], "");
    let summary = run.lines().pop().unwrap();
    assert_eq!((run.code, &summary["forfeits"]["second"]), (Some(1), &2.into()));
    assert!(summary["win_rate"].is_null());
    assert!(run.err.contains("game 2 is forfeited by gtp:sh"), "{}", run.err);
}

#[test]
fn an_even_match_gives_the_weaker_player_black_and_another_build_takes_the_handicap() {
    let even = "match bot:level=3 bot:level=1 --size 7 --games 2 --even --json";
    let lines = dango(&words(even), "").lines();
    assert!(lines.iter().all(|line| line["black"] == "second"), "{lines:?}");
    assert!(lines[2]["steps"].as_u64() > Some(3), "{lines:?}");

    let engine = format!("gtp:'{}' gtp --level 1", common::DANGO);
    let with_engine =
        |flags| dango(&[&["match", "random", &engine][..], &words(flags)].concat(), "");
    let result = with_engine("--size 7 --games 1 --steps 20 --json").lines().pop().unwrap();
    assert_eq!((&result["komi"], &result["forfeits"]["second"]), (&(-4.5).into(), &0.into()));
    for (flags, cause) in [("--even", "is not known"), ("--steps 54", "at most 53 steps")] {
        let run = with_engine(flags);
        assert!(run.code == Some(2) && run.err.contains(cause), "{}", run.err);
    }
}
