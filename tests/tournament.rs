//! `dango tournament`, on wall lists as they are saved.

mod common;

use common::dango;
use serde_json::json;

const LIST: &str = "; EV[Cup]
1 Иванова Анна 2k RU Mosc 1 0 3+/w
2 Petrov Boris 4k RU Tver 1 0 0+
3 Sidorova Vera 5k RU Tver 0 1 1-/b
";

#[test]
fn a_list_gives_its_standings_and_the_next_round_in_any_encoding() {
    let utf16 = Vec::from_iter(format!("\u{feff}{LIST}").encode_utf16().flat_map(u16::to_le_bytes));
    let in_1251 = |letter: char| (letter as u32 - if letter.is_ascii() { 0 } else { 0x350 }) as u8;
    for bytes in [LIST.into(), utf16, LIST.chars().map(in_1251).collect()] {
        let answer = dango(&["tournament", "--json", "-"], bytes).lines().remove(0);
        let leader = json!({"player": 1, "name": "Иванова Анна", "wins": 1, "score": 1, "sos": 0,
            "sosos": 1, "place": 1, "rank": "2k"});
        assert_eq!(answer["standings"][0], leader);
        assert_eq!(answer["next"], json!([{"black": 1, "white": 2, "handicap": 0}]));
        assert_eq!(answer["bye"], 3);
    }
}

#[test]
fn a_round_robin_is_run_to_its_end_by_typing_results_into_the_list() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cup.h9");
    let path = file.to_str().unwrap();
    let mut text = "1 A a 1k\n2 B b 2k\n3 C c 3k\n4 D d 4k".to_owned();
    for round in 1..=3 {
        let run = dango(&["tournament", "--system", "round-robin", "--out", path, "-"], text);
        assert!(run.out.contains(&format!("Round {round}\n")) && run.err.is_empty(), "{}", run.err);
        text = std::fs::read_to_string(path).unwrap().replace("?/b", "+/b").replace("?/w", "-/w");
    }
    let run = dango(&["tournament", "--json", "--system", "round-robin", "-"], text);
    assert_eq!((run.code, &run.lines()[0]["next"]), (Some(0), &json!([])));
    assert!(run.err.contains("everybody has played everybody"), "{}", run.err);
}

#[test]
fn flags_withdraw_players_and_give_handicaps() {
    let run = dango(&["tournament", "--json", "--without", "1", "--handicap", "0", "-"], LIST);
    assert_eq!(run.lines()[0]["next"], json!([{"black": 3, "white": 2, "handicap": 1}]));
    assert_eq!(dango(&["tournament", "--without", "9", "-"], LIST).code, Some(2));
}

#[test]
fn a_bad_list_names_its_line() {
    let run = dango(&["tournament", "--json", "-"], LIST.replace("1-/b", "2-/b"));
    assert_eq!(run.code, Some(1));
    assert!(run.lines()[0]["error"].as_str().unwrap().starts_with("line 2: round 1 has"));
}
