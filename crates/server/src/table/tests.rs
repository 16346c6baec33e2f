//! What time does to a table. No test here waits: each action names its moment.

use serde_json::{Value, json};

use super::*;

const SECOND: i64 = 1000;
const COUNT_MS: i64 = 180 * SECOND;
const CLAIM_MS: i64 = 120 * SECOND;

struct Play {
    table: Table,
    entries: Vec<Entry>,
    now: i64,
}

impl Play {
    fn new(wanted: Value) -> Self {
        let mut setup = serde_json::from_value::<NewGame>(wanted).unwrap().settle().unwrap();
        setup.private.patience = Patience { count_ms: COUNT_MS, claim_ms: CLAIM_MS };
        let table = Table::new("game".into(), setup, ByColor::default(), 0).unwrap();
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
            self.table.after(step[..1].parse().unwrap(), action(&step[2..]), self.now).map(Some)
        };
        let Some(mut change) = change.map_err(|problem| problem.code)? else { return Ok(()) };
        if change.needs_suggestion() {
            let dead = ["C7", "C6"].map(|point| point.parse().unwrap());
            change.suggest(change.next.game.board().groups_at(PointSet::from_iter(dead)));
        }
        // Always by way of the stored form, which must give the table that the action gave.
        self.entries.push(serde_json::from_value(json!(change.entry)).unwrap());
        let aside = self.table.aside.clone();
        self.table =
            Table::replay(change.next.header.clone(), self.entries.clone(), aside).unwrap();
        assert_eq!(
            json!(crate::view::View::of(&self.table)),
            json!(crate::view::View::of(&change.next))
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
fn a_draw_earns_no_increment_and_a_takeback_gives_no_time_back() {
    let clock = json!({ "type": "fischer", "main": 60, "increment": 5 });
    let mut play =
        Play::with_a_minute("dango", json!({ "clock": clock, "deck": "any-move,any-move" }));
    play.run("b draw, b C3, w draw, w D4, 10, b draw, 10");
    assert_eq!(play.seconds(), [40, 60]);
    play.run("b E5, 3, b ask 3, 4, w grant-takeback, 1");
    assert_eq!(play.seconds(), [44, 53]);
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
fn a_player_who_resumes_and_sits_still_can_be_claimed_against_though_connected() {
    let mut play = Play::counting();
    play.table.aside.connected.white = true;
    play.run("w resume, b pass, 119");
    assert_eq!(play.step("b claim"), Err("cannot-claim"));
    play.run("1, b claim");
    assert_eq!(play.outcome(), Some((Ending::Abandoned(Color::White), "B+F".into())));
}

#[test]
fn an_absence_counts_from_the_leaving_and_never_with_days_per_move() {
    let mut play = Play::new(json!({ "game": "go" }));
    play.table.aside.left.white = 100 * SECOND;
    play.run("b C3, 219");
    assert_eq!(play.step("b claim"), Err("cannot-claim"));
    play.run("1, b claim");

    let mut play = Play::new(json!({ "game": "go", "clock": { "type": "days", "days": 1 } }));
    play.run("b C3, 86399");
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
