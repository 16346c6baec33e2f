//! The komi and the handicap that hold when the controller doesn't name them.

use dango_rules::RuleSet;

use crate::session::Session;

fn komi_after(commands: &str) -> String {
    komi(&mut Session::new(), commands)
}

fn komi(session: &mut Session, commands: &str) -> String {
    let picture = session.run(&format!("{commands};showboard"));
    picture.split_once("Komi ").unwrap().1.split(';').next().unwrap().into()
}

#[test]
fn komi_follows_the_rule_set_until_it_is_named() {
    let usual = [
        (RuleSet::Simple, "6.5"),
        (RuleSet::Japanese, "6.5"),
        (RuleSet::Chinese, "7.5"),
        (RuleSet::Aga, "7.5"),
        (RuleSet::NewZealand, "7"),
        (RuleSet::TrompTaylor, "7.5"),
    ];
    for (rules, expected) in usual {
        assert_eq!(komi(&mut Session::under(rules), "boardsize 9"), expected, "{rules}");
        assert_eq!(komi_after(&format!("kgs-rules {rules};clear_board")), expected, "{rules}");
        assert_eq!(komi_after(&format!("komi 6.5;clear_board;kgs-rules {rules}")), "6.5");
    }
}

#[test]
fn dango_starts_with_the_komi_of_its_size() {
    for (size, expected) in [(5, "1.5"), (9, "1.5"), (10, "10.5"), (19, "10.5")] {
        let start = format!("komi 3;boardsize {size};dango-new");
        assert_eq!(komi_after(&format!("{start};kgs-rules chinese")), expected);
        assert_eq!(komi_after(&format!("{start};boardsize 13")), expected);
    }
}

#[test]
fn a_handicap_implies_half_a_point_for_its_game_unless_komi_is_named() {
    let handicaps = [
        "fixed_handicap 2",
        "place_free_handicap 3",
        "set_free_handicap A1 B2",
        "play b C3;play b G7",
    ];
    for handicap in handicaps {
        assert_eq!(komi_after(&format!("{handicap};kgs-rules aga;play w E5")), "0.5");
        assert_eq!(komi_after(&format!("{handicap};clear_board")), "6.5");
        assert_eq!(komi_after(&format!("komi 6.5;clear_board;{handicap}")), "6.5");
        assert_eq!(komi_after(&format!("{handicap};komi 4")), "4");
    }
    assert_eq!(komi_after("dango-new;fixed_handicap 2"), "0.5");
}

#[test]
fn a_handicap_sent_as_moves_is_made_up_for_like_any_other() {
    let walls = "w E1, b D1, w E2, b D2, w E3, b D4, w E4, b D6, w E5, b D7, w E6, b pass, w E7, \
                 b pass, w pass";
    let results =
        [(RuleSet::Chinese, "B+4.5"), (RuleSet::Aga, "B+5.5"), (RuleSet::NewZealand, "B+6.5")];
    for (rules, expected) in results {
        for handicap in ["set_free_handicap D5 D3", "play b D5;play b D3"] {
            let mut session = Session::under(rules);
            session.run(&format!("boardsize 7;komi 0.5;{handicap}"));
            session.play(walls);
            assert_eq!(session.run("final_score"), expected, "{handicap} under {rules}");

            let record = tempfile::NamedTempFile::new().unwrap();
            let path = record.path().display();
            session.run(&format!("printsgf {path};clear_board;loadsgf {path}"));
            assert_eq!(session.run("final_score"), expected, "{handicap} under {rules}, reloaded");
        }
    }
}

#[test]
fn undo_takes_back_a_handicap_sent_as_moves_stone_by_stone() {
    let mut session = Session::under(RuleSet::Chinese);
    session.run("boardsize 7;play b C3;play b E5;play b C5;play w pass;play b E3");
    // Black has all 49 points, less komi and a point for each handicap stone.
    for expected in ["B+45.5", "B+45.5", "B+45.5", "B+46.5", "B+41.5"] {
        assert_eq!(session.run("dango-score"), expected);
        session.run("undo");
    }
    assert_eq!(session.refusal("undo"), "cannot undo");
}

#[test]
fn other_runs_of_black_moves_are_no_handicap() {
    for commands in [
        "play b C3;play b pass",
        "play b C3;play w pass;play b D4;play b E5",
        "dango-setup w A1;play b C3;play b D4",
    ] {
        assert_eq!(komi_after(commands), "6.5", "{commands}");
    }
}
