//! What time does to a table. No test here waits: each action names its moment.

mod even;

use serde_json::{Value, json};

use super::*;
use crate::view::ViewedTable;

const SECOND: i64 = 1000;

struct Play {
    table: Table,
    entries: Vec<Entry>,
    now: i64,
}

impl Play {
    fn new(wanted: Value) -> Self {
        let context = &mut Context::new(0, 0, [0; 32]);
        let setup = serde_json::from_value::<NewGame>(wanted).unwrap().into_setup(context).unwrap();
        let (table, _) = Table::create(setup, Timeouts::default(), context).unwrap();
        Self { table, entries: Vec::new(), now: 0 }
    }

    fn with_a_minute(game: &str, more: Value) -> Self {
        let mut wanted =
            json!({ "game": game, "clock": { "type": "fischer", "main": 60, "increment": 0 } });
        wanted.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        Self::new(wanted)
    }

    /// Black has the left of a 7×7 board, with two dead white stones in it, and wins by 8.5.
    fn counting() -> Self {
        let mut play = Self::new(json!({ "game": "go", "size": 7, "komi": 0.5 }));
        (1..=7).for_each(|row| play.run(&format!("b D{row}, w E{row}")));
        play.run("b pass, w C7, b pass, w C6, b pass, w pass");
        play
    }

    /// Takes steps such as `b C3, 10, w pass`, in which a number is the seconds that go by.
    fn run(&mut self, script: &str) {
        script.split(", ").for_each(|step| assert_eq!(self.step(step), Ok(()), "{step}"));
    }

    fn step(&mut self, step: &str) -> Result<(), &'static str> {
        let change = if let Ok(seconds) = step.parse::<i64>() {
            self.now += seconds * SECOND;
            self.table.overdue(self.now)
        } else {
            let context = &mut Context::new(self.now, 0, [0; 32]);
            self.table.after(step[..1].parse().unwrap(), action(&step[2..]), context).map(Some)
        };
        let Some(mut change) = change.map_err(|problem| problem.code)? else { return Ok(()) };
        if let Some(stones) = change.stones_to_judge() {
            change.set_dead_stones(stones.find_dead());
        }
        // Always by way of the stored form, which must give the table that the action gave.
        self.entries.push(serde_json::from_value(json!(change.entry)).unwrap());
        let activity = self.table.activity.clone();
        self.table =
            Table::replay(change.next.header.clone(), self.entries.clone(), activity).unwrap();
        assert_eq!(
            json!(ViewedTable::from(self.table.clone()).view()),
            json!(ViewedTable::from(change.next).view())
        );
        Ok(())
    }

    /// Each side's seconds, now.
    fn seconds(&self) -> [i64; 2] {
        let clocks = self.table.clocks_at(self.now, false).unwrap();
        Color::BOTH.map(|color| clocks[color].main_ms / SECOND)
    }

    fn outcome(&self) -> Option<(Ending, String)> {
        self.table.ending.zip(self.table.result())
    }
}

fn action(words: &str) -> Action {
    let words: Vec<&str> = words.split(' ').collect();
    let json = match words[0] {
        "pass" => json!({ "type": "play" }),
        "mark" => json!({ "type": "mark", "dead": words[1..] }),
        "ask" => json!({ "type": "ask-takeback", "move": words[1].parse::<u32>().unwrap() }),
        word if word.starts_with(char::is_lowercase) => json!({ "type": word }),
        _ => json!({ "type": "play", "points": words }),
    };
    serde_json::from_value(json).unwrap()
}

fn automatic() -> Option<(Ending, String)> {
    Some((Ending::CountedAutomatically, "B+8.5".into()))
}

#[test]
fn a_first_move_is_free_and_then_the_clock_runs_whether_or_not_its_player_is_connected() {
    let mut play = Play::with_a_minute("go", json!({}));
    play.run("100, b C3, 100, w D4, 10");
    assert_eq!(play.seconds(), [50, 60]);
    play.run("49");
    assert_eq!(play.outcome(), None);
    play.run("1");
    assert_eq!(play.outcome(), Some((Ending::TimedOut(Color::Black), "W+T".into())));
    assert_eq!(play.seconds(), [0, 60]);
}

#[test]
fn no_clock_runs_in_the_count_and_after_it_that_of_the_player_to_move() {
    let mut play = Play::with_a_minute("go", json!({}));
    play.run("b C3, w D4, b pass, w pass, 100, w resume, 10");
    assert_eq!((play.table.running(), play.seconds()), (Some(Color::Black), [50, 60]));
}

#[test]
fn a_draw_earns_no_increment() {
    let clock = json!({ "type": "fischer", "main": 60, "increment": 5 });
    let mut play =
        Play::with_a_minute("dango", json!({ "clock": clock, "deck": "any-move,any-move" }));
    play.run("b draw, b C3, w draw, w D4, 10, b draw, 10");
    assert_eq!(play.seconds(), [40, 60]);
    play.run("b E5");
    assert_eq!(play.seconds(), [45, 60]);
}

fn sixty_plus_ten(more: Value) -> Play {
    let mut wanted = json!({ "clock": { "type": "fischer", "main": 60, "increment": 10 } });
    wanted.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let mut play = Play::with_a_minute("go", wanted);
    play.run("b C3, w D4, b C4, w D5");
    assert_eq!(play.seconds(), [70, 70]);
    play
}

#[test]
fn a_move_taken_back_earns_nothing_and_costs_the_granter_nothing() {
    let mut play = sixty_plus_ten(json!({}));
    (0..3).for_each(|_| play.run("1, b E5, b ask 5, 2, w grant-takeback"));
    assert_eq!(play.seconds(), [67, 70]);
    // With the reply: its increment goes too, and the asker's later thinking stays spent.
    play.run("b E5, 4, w F5, 30, b ask 5, w grant-takeback");
    assert_eq!(play.seconds(), [47, 70]);
    play.run("b E5, w F5, 1, b ask 5, w grant-takeback");
    assert_eq!(play.seconds(), [47, 70]);
}

#[test]
fn an_undo_at_one_screen_or_against_the_computer_earns_nothing_either() {
    let mut play = sixty_plus_ten(json!({ "opponent": { "type": "same-screen" } }));
    play.run("5, b E5, 7, w undo");
    assert_eq!(play.seconds(), [65, 70]);

    let bot = json!({ "color": "b", "opponent": { "type": "bot", "level": 1 },
        "clock": { "type": "fischer", "main": 60, "increment": 10 } });
    let mut play = Play::with_a_minute("go", bot);
    play.run("b C3, w D4, 5, b E5, w F5, b undo");
    assert_eq!(play.seconds(), [55, 60]);
}

#[test]
fn after_a_takeback_in_byo_yomi_each_side_has_a_whole_period() {
    let clock = json!({ "type": "byoyomi", "main": 0, "periods": 1, "period": 30 });
    let mut play = Play::with_a_minute("go", json!({ "clock": clock }));
    play.run("b C3, w D4, 29, b E5, b ask 3, 20, w grant-takeback, 29, b F5, 29");
    assert_eq!(play.outcome(), None);
    play.run("1");
    assert_eq!(play.table.result().unwrap(), "B+T");
}

#[test]
fn the_computers_clock_never_runs() {
    let bot = json!({ "color": "b", "opponent": { "type": "bot", "level": 1 } });
    let mut play = Play::with_a_minute("go", bot);
    play.run("b C3, w D4, b E5, 1000");
    assert_eq!((play.outcome(), play.seconds()), (None, [60, 60]));
}

#[test]
fn time_that_steps_back_charges_nobody_and_credits_nobody() {
    let mut play = Play::with_a_minute("go", json!({}));
    play.run("100, b C3, w D4, -2, b E5, 2");
    assert_eq!(play.seconds(), [60, 60]);
}

#[test]
fn a_request_names_its_move_and_cannot_be_repeated_to_hold_up_the_reply() {
    let mut play = Play::new(json!({ "game": "go" }));
    assert_eq!(play.step("b ask 1"), Err("cannot-take-back"));
    play.run("b C3, w D4, b E5");
    assert_eq!(play.step("b ask 1"), Err("cannot-take-back"));
    play.run("b ask 3");
    assert_eq!(play.step("b grant-takeback"), Err("no-request"));
    play.run("b decline-takeback");
    assert_eq!(play.step("b ask 3"), Err("cannot-take-back"));
}

#[test]
fn a_request_that_lapsed_does_not_come_back_with_the_position() {
    let mut play = Play::new(json!({ "game": "go" }));
    play.run("b C3, b ask 1, w D4, w ask 2, b grant-takeback");
    assert_eq!((play.table.moves, play.table.takeback_request()), (1, None));
}

#[test]
fn silence_ends_on_the_automatic_count_and_not_on_what_one_side_accepted() {
    let mut play = Play::counting();
    play.run("179, w mark D4, w accept, 179");
    assert_eq!(play.outcome(), None, "a change restarts the timer");
    play.run("1");
    assert_eq!(play.outcome(), automatic());
}

#[test]
fn a_right_correction_stands_when_the_other_player_leaves() {
    // White's corner lives, though its open borders make the quick count take it for dead.
    let diagram = "
        . . . . . . . . .
        . O O O O O O O .
        O O X X X X X O O
        X X X . . . X X X
        . X X . . . . . .
        . O X X X . . . .
        . O O O X X . . .
        . . . O O X . . .
        . . . . . . . . .";
    let mut settings = dango_rules::Settings::go(dango_rules::Size::new(9).unwrap());
    settings.start = diagram.parse().unwrap();
    let opening = Setup::continuing(&Game::new(settings).unwrap()).private.opening;
    // Neither a mark that the other takes away nor resumed play drops the correction.
    for ending in ["180", "b mark B3, 180", "b resume, 180"] {
        let mut play = Play::new(json!({ "game": "go" }));
        let mut header = play.table.header.clone();
        header.setup.private.opening.clone_from(&opening);
        play.table = Table::replay(header, Vec::new(), Activity::default()).unwrap();
        play.run("b pass, w pass");
        assert_eq!(play.table.counting.dead.len(), 6);
        play.run(&format!("w mark, {ending}"));
        assert_eq!(play.table.ending, Some(Ending::CountedAutomatically));
        assert_eq!(play.table.counting.dead, PointSet::new(), "{ending}");
    }
}

#[test]
fn a_dispute_over_the_marks_ends_however_fast_or_slowly_it_is_kept_up() {
    for pause in ["0", "179"] {
        let mut play = Play::counting();
        while play.step("w mark D4").is_ok() {
            let _ = play.step("b mark C7");
            play.run(pause);
            assert!(play.table.seq < 200 && play.now < 20 * 60 * SECOND);
        }
        play.run("180");
        assert_eq!(play.outcome(), automatic());
    }
}

#[test]
fn a_player_who_keeps_resuming_runs_out_of_resumptions() {
    let mut play = Play::counting();
    (0..3).for_each(|_| play.run("w resume, b pass, w pass"));
    assert_eq!(play.step("w resume"), Err("no-resumes-left"));
    assert_eq!(play.table.resumes_left(Color::Black), Some(3));
    play.run("180");
    assert_eq!(play.outcome(), automatic());
}

#[test]
fn a_connected_player_is_never_claimed_against() {
    let half_an_hour = json!({ "clock": { "type": "fischer", "main": 1800, "increment": 0 } });
    let mut first_move = Play::with_a_minute("go", half_an_hour);
    first_move.run("b C3");
    let mut resumed = Play::counting();
    resumed.run("w resume, b A1");
    for mut play in [first_move, resumed] {
        play.table.activity.connected.white = true;
        play.run("100000");
        assert_eq!((play.table.claim(), play.outcome()), (None, None));
        assert_eq!(play.step("b claim"), Err("cannot-claim"));
    }
}

#[test]
fn play_that_is_resumed_and_left_without_a_stone_ends_on_the_automatic_count() {
    let mut play = Play::counting();
    play.table.activity.connected = ByColor::from_fn(|_| true);
    play.run("w resume, 100, b pass, 179");
    assert_eq!((play.outcome(), play.table.idle_resumption_ends_at()), (None, Some(280 * SECOND)));
    play.run("1");
    assert_eq!(play.outcome(), automatic());
}

#[test]
fn a_winner_who_accepted_and_left_is_not_forfeited_by_resumed_play() {
    let mut play = Play::counting();
    play.run("1, b accept");
    play.table.activity.left.black = 2 * SECOND;
    play.run("10, w resume, 120, w claim");
    assert_eq!(play.outcome(), automatic());
}

fn annulled() -> Option<(Ending, String)> {
    Some((Ending::Annulled, "Void".into()))
}

#[test]
fn a_game_left_before_both_have_moved_is_annulled() {
    let days = json!({ "game": "go", "clock": { "type": "days", "days": 1 } });
    for (wanted, script) in [
        (json!({ "game": "go" }), "120, w claim"),
        (json!({ "game": "go" }), "b C3, 120, b claim"),
        (json!({ "game": "dango", "deck": "keima" }), "b draw, 120, w claim"),
        (json!({ "game": "go" }), "b C3, w cancel"),
        (days.clone(), "86400"),
        (days, "b C3, 86400"),
    ] {
        let mut play = Play::new(wanted);
        play.run(script);
        assert_eq!(play.outcome(), annulled(), "{script}");
    }
}

#[test]
fn black_who_left_before_whites_first_move_loses_neither_by_a_claim_nor_on_time() {
    for (main, ending) in [(3600, "120, w claim"), (60, "60")] {
        let clock = json!({ "type": "fischer", "main": main, "increment": 0 });
        let mut play = Play::with_a_minute("go", json!({ "clock": clock }));
        play.run("b C3");
        play.table.activity.left.black = 10 * SECOND;
        play.run("50, w D4");
        play.run(ending);
        assert_eq!(play.outcome(), annulled());
    }
}

#[test]
fn an_absence_counts_from_the_leaving_and_never_with_days_per_move() {
    let mut play = Play::new(json!({ "game": "go" }));
    play.table.activity.left.white = 100 * SECOND;
    play.run("b C3, w D4, b E5, 219");
    assert_eq!(play.step("b claim"), Err("cannot-claim"));
    assert_eq!(play.step("b cancel"), Err("already-started"));
    play.run("1, b claim");
    assert_eq!(play.outcome(), Some((Ending::Abandoned(Color::White), "B+F".into())));

    let mut play = Play::new(json!({ "game": "go", "clock": { "type": "days", "days": 1 } }));
    play.run("b C3, w D4, b E5, 86399");
    assert_eq!(play.step("b claim"), Err("cannot-claim"));
    play.run("1");
    assert_eq!(play.table.result().unwrap(), "B+T");
}

#[test]
fn an_invitation_expires_after_a_week() {
    let mut play = Play::new(json!({ "game": "go", "invite": true }));
    play.run("604799");
    assert!(play.table.waiting().is_some());
    play.run("1");
    assert_eq!(play.outcome(), Some((Ending::Cancelled, "Void".into())));
}
