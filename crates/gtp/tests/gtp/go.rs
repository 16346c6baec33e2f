//! Games as a controller plays them, with the faults that users report in other Go programs.

use dango_rules::RuleSet;
use serde_json::json;

use crate::session::Session;

#[test]
fn snapback_is_no_ko_under_any_rule_set() {
    for &rules in RuleSet::ALL {
        let mut session = Session::under(rules);
        session.run("boardsize 5");
        session.play("b A3, w A2, b B3, w B2, b C2, w E5, b C1, w E4, b A1, w B1, b A1");
        assert_eq!(session.at("A2 B2 B1"), "...");
        assert_eq!(session.state()["prisoners"], json!({"b": 3, "w": 1}));
    }
}

#[test]
fn two_rule_sets_allow_the_suicide_of_several_stones_and_none_that_of_one() {
    for &rules in RuleSet::ALL {
        let mut session = Session::under(rules);
        session.run("boardsize 5");
        session.play("b A1, w A2, b E5, w B2, b E4, w C1");
        if matches!(rules, RuleSet::NewZealand | RuleSet::TrompTaylor) {
            session.play("b B1");
            assert_eq!(session.at("A1 B1"), "..");
        } else {
            assert_eq!(session.refusal("play b B1"), "illegal move");
        }
        session.run("clear_board");
        session.play("w A2, w B1");
        assert_eq!(session.refusal("play b A1"), "illegal move");
    }
}

#[test]
fn dango_has_no_suicide_whatever_the_rule_set_and_go_gets_it_back() {
    let mut session = Session::under(RuleSet::TrompTaylor);
    let position = "dango-setup b A1;dango-setup w A2 B2 C1";
    session.run(&format!("boardsize 5;dango-new;{position};dango-draw b any-move"));
    assert!(session.refusal("dango-play b B1").contains("suicide"));
    session.run(&format!("clear_board;{position};play b B1"));
}

#[test]
fn kgs_rules_changes_the_rule_set_unless_the_game_has_broken_it() {
    let mut session = Session::new();
    session.run("boardsize 5;dango-setup b A1;dango-setup w A2 B2 C1;kgs-rules new_zealand");
    session.play("b B1");
    assert!(session.refusal("kgs-rules japanese").contains("suicide"));
    session.run("undo;kgs-rules japanese");
    assert_eq!(session.refusal("play b B1"), "illegal move");
}

const WALLS: &str = "boardsize 7;komi 0.5;dango-setup b D1 D2 D3 D4 D5 D6 D7;\
                     dango-setup w E1 E2 E3 E4 E5 E6 E7 C7 C6;play b pass;play w pass";

#[test]
fn dead_stones_are_counted_once_however_they_are_named() {
    for &rules in RuleSet::ALL {
        let expected = match rules {
            RuleSet::Simple | RuleSet::Japanese => "B+8.5",
            RuleSet::TrompTaylor => "W+16.5",
            _ => "B+6.5",
        };
        let mut session = Session::under(rules);
        session.run(WALLS);
        for command in ["dango-score C7", "dango-score C7 C6", "dango-score C7", "final_score"] {
            assert_eq!(session.run(command), expected, "{command} under {rules}");
        }
    }
}

#[test]
fn the_status_lists_have_a_line_for_each_group() {
    let mut session = Session::new();
    session.run(WALLS);
    assert_eq!(session.run("final_status_list dead"), "C6 C7");
    assert_eq!(
        session.run("final_status_list alive"),
        "D1 D2 D3 D4 D5 D6 D7\nE1 E2 E3 E4 E5 E6 E7"
    );
    assert_eq!(session.run("final_status_list seki"), "");
    assert_eq!(session.refusal("dango-score A1"), "A1 holds no stone");
}

#[test]
fn colours_and_vertices_are_read_in_any_letter_case() {
    let mut session = Session::new();
    session.run("boardsize 9");
    session.play("BLACK e5, w PASS, B d4, White Pass");
    assert_eq!(session.at("E5 D4"), "XX");
    assert!(!session.state()["board"].to_string().contains('O'));
}

#[test]
fn there_is_no_column_i() {
    let mut session = Session::new();
    session.run("boardsize 9;play b J9");
    assert_eq!(session.state()["board"][0], "........X");
    session.refusal("play w I5");
    session.refusal("play w K1");
}

#[test]
fn plain_go_takes_either_colour_at_any_time() {
    let mut session = Session::new();
    session.run("boardsize 5");
    session.play("w C3, w D3, b A1, w pass, b pass");
    assert_eq!(session.state()["over"], true);
    session.play("b B1");
    assert_eq!(session.at("C3 D3 A1 B1"), "OOXX");
    assert_eq!(session.state()["over"], false);
}

#[test]
fn undo_takes_back_moves_and_passes_and_nothing_else() {
    let mut session = Session::new();
    session.run("boardsize 9");
    assert_eq!(session.refusal("undo"), "cannot undo");
    session.run("play b E5;play w pass;undo");
    assert_eq!(session.at("E5"), "X");
    session.run("undo");
    assert_eq!(session.at("E5"), ".");
    assert_eq!(session.refusal("undo"), "cannot undo");
    for command in ["play b E5;clear_board", "fixed_handicap 2", "dango-setup w A1"] {
        session.run(command);
        assert_eq!(session.refusal("undo"), "cannot undo");
    }
}

#[test]
fn undo_in_dango_takes_back_one_action_and_keeps_komi() {
    let mut session = Session::new();
    session.run("boardsize 9;dango-new");
    let mut states = Vec::new();
    for action in ["dango-draw b double", "dango-draw b any-move", "dango-play b A1 B1"] {
        states.push(session.state());
        session.run(action);
    }
    session.run("komi 3");
    while let Some(state) = states.pop() {
        session.run("undo");
        assert_eq!(session.state(), state);
    }
    assert_eq!(session.run("dango-score"), "W+3");
}

#[test]
fn a_new_board_is_plain_go_with_the_same_komi() {
    for command in ["boardsize 13", "clear_board"] {
        let mut session = Session::new();
        session.run(&format!("dango-new;{command}"));
        assert_eq!(session.run("dango-score"), "W+10.5");
        assert_eq!(session.state()["pile"], json!({"b": [], "w": []}));
        session.play("w C3");
    }
}

#[test]
fn set_up_stones_need_empty_points_and_liberties() {
    let mut session = Session::new();
    session.run("boardsize 5;dango-setup w A1;dango-setup b A2");
    for command in ["b B1", "b A1", "b A2", "b C3 C3", "b C3 F1"] {
        session.refusal(&format!("dango-setup {command}"));
    }
}

#[test]
fn handicap_gives_white_the_move_and_its_compensation() {
    let mut session = Session::under(RuleSet::Chinese);
    assert_eq!(session.run("komi 0;fixed_handicap 5"), "D4 Q16 D16 Q4 K10");
    assert_eq!(session.state()["turn"], "w");
    assert_eq!(session.run("dango-score"), "B+356");
    session.run("boardsize 9;dango-new;set_free_handicap A1 B2;dango-draw w");
    assert_eq!(session.at("A1 B2"), "XX");
}

#[test]
fn a_free_handicap_goes_past_the_fixed_points_and_stays_off_the_edge() {
    for (size, asked, placed) in [(19, 17, 17..=17), (5, 2, 2..=2), (9, 80, 9..=25), (5, 24, 2..=5)]
    {
        let mut session = Session::new();
        let vertices = session.run(&format!("boardsize {size};place_free_handicap {asked}"));
        let count = vertices.split(' ').count();
        assert!(placed.contains(&count), "{vertices}");
        assert_eq!(session.at(&vertices), "X".repeat(count));
        assert_eq!(session.state()["board"][0], ".".repeat(size));
    }
}

/// The cards that Black and White draw from a deck whose cards need no play.
fn deal(session: &mut Session, between: impl Fn(&mut Session)) -> Vec<String> {
    session.run("dango-new deck=miss-turn,miss-turn,free-card,free-block,alternative rounds=9");
    let draw = |color| {
        between(session);
        session.run(&format!("dango-draw {color}"))
    };
    ["b", "w"].repeat(20).into_iter().map(draw).collect()
}

#[test]
fn the_seed_alone_decides_the_deal() {
    let seeded = |seed| Session::with(|options| options.bot.seed = seed);
    let mut session = seeded(1);
    let first = deal(&mut session, |_| {});
    assert_ne!(deal(&mut session, |_| {}), first, "the next game has its own deal");
    assert_ne!(deal(&mut seeded(2), |_| {}), first);
    let meddle = |session: &mut Session| {
        let turn = session.state()["turn"].as_str().unwrap().to_owned();
        session.refusal(if turn == "b" { "dango-draw w" } else { "dango-draw b" });
        session.refusal("dango-new rounds=0");
        session.run(&format!("dango-draw {turn};undo"));
    };
    assert_eq!(deal(&mut seeded(1), meddle), first);
}

#[test]
fn every_card_is_as_likely_to_come_first() {
    let mut session = Session::new();
    let mut counts = std::collections::HashMap::new();
    for _ in 0..2000 {
        *counts.entry(session.run("dango-new deck=short;dango-draw b")).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 20);
    assert!(counts.values().all(|count| (60..140).contains(count)), "{counts:?}");
}
