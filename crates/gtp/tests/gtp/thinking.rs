//! The commands that ask the bot.

use dango_rules::RuleSet;

use crate::session::Session;

#[test]
fn genmove_plays_its_move_and_reg_genmove_only_names_one() {
    let mut session = Session::new();
    let named = session.run("boardsize 9;reg_genmove w");
    assert_eq!(session.at(&named), ".");
    assert_eq!(session.refusal("undo"), "cannot undo");
    let played = session.run("genmove w");
    assert_eq!(session.at(&played), "O");
}

#[test]
fn a_resignation_adds_nothing_to_undo() {
    let mut session = Session::with(|options| options.budget.playouts = Some(3000));
    session.run("boardsize 7;komi 30;dango-setup b C1 C2 C3 C5 C6 C7 B3 B5 A3 A5");
    session.run("dango-setup w D1 D2 D3 D4 D5 D6 D7 F1 F2 F3 F4 F5 F6 F7;play w E4");
    assert_eq!(session.run("genmove b"), "resign");
    session.run("undo");
    assert_eq!(session.at("E4"), ".");
    assert_eq!(session.refusal("undo"), "cannot undo");
}

#[test]
fn cleanup_captures_the_dead_stones_before_it_passes() {
    let mut session = Session::under(RuleSet::Chinese);
    session.run("boardsize 7;komi 0.5;dango-setup b D1 D2 D3 D4 D5 D6 D7");
    session.run("dango-setup w E1 E2 E3 E4 E5 E6 E7 C7 C6;play b pass;play w pass");
    assert!((0..49).any(|_| session.run("kgs-genmove_cleanup b") == "pass"));
    assert!(!session.at("C7 C6").contains('O'));
}

#[test]
fn a_clock_bounds_a_search_that_would_not_end() {
    let clocks = ["time_settings 1 0 0", "kgs-time_settings byoyomi 0 0.2 1", "time_left b 1 0"];
    for clock in clocks {
        let mut session = Session::with(|options| options.budget.playouts = Some(u64::MAX));
        let played = session.run(&format!("{clock};boardsize 9;time_left b 0.1 0;genmove b"));
        assert_eq!(session.at(&played), "X");
    }
}

#[test]
fn the_same_seed_and_playouts_give_the_same_game() {
    let game = |seed| {
        let mut session = Session::with(|options| options.bot.seed = seed);
        session.output(format!("boardsize 9\n{}", "genmove b\ngenmove w\n".repeat(10)))
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn the_bot_plays_dango_to_the_end_and_leaves_the_draws_to_the_controller() {
    let mut session = Session::with(|options| options.bot.may_resign = false);
    session.run("boardsize 9;dango-new");
    session.refusal("dango-genmove w");
    session.refusal("genmove b");
    let mut draws = 0;
    for _ in 0..1000 {
        let before = session.state();
        if before["over"] == true {
            break;
        }
        let turn = before["turn"].as_str().unwrap();
        if session.run(&format!("dango-genmove {turn}")) == "draw" {
            assert_eq!(session.state(), before);
            session.run(&format!("dango-draw {turn}"));
            draws += 1;
        } else {
            assert_ne!(session.state(), before);
        }
    }
    assert_eq!(draws, 40);
    assert_eq!(session.refusal("dango-genmove b"), "illegal move: the game is over");
}

#[test]
fn genmove_in_dango_never_uses_a_held_card() {
    for command in ["genmove b", "kgs-genmove_cleanup b"] {
        let mut session = Session::new();
        session.run("boardsize 7;dango-new deck=free-card,free-block");
        session.run("dango-setup b A1 A2 A3 A4 A5 A6;dango-setup w B1 B2 B3 B4 B5 B6");
        session.run("dango-draw b;dango-draw w;dango-draw b;dango-draw w;play b E4;play w A7");
        let held = session.state()["held"].take();
        session.run(command);
        assert_eq!(session.state()["held"], held);
    }
}
