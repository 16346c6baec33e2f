//! Even games, their rematches and their ratings.

use super::*;
use crate::view::GameTerms;

fn terms(wanted: Value) -> Result<Value, &'static str> {
    let terms = GameTerms::of(serde_json::from_value(wanted).unwrap(), &mut context());
    terms.map(|terms| json!(terms)).map_err(|refusal| refusal.code)
}

fn context() -> Context {
    Context::new(0, 0, [0; 32])
}

fn friends(game: &str, you: f64, friend: f64) -> Value {
    let even = json!({ "you": { "value": you }, "friend": { "value": friend } });
    json!({ "game": game, "even": even })
}

impl Play {
    /// The settings of the rematch after this colour has resigned, and whether the colours swap.
    fn rematch_after(self, loser: char) -> (Value, bool) {
        let before = self.table.token_hashes.clone();
        let next = self.rematch(loser).table;
        (json!(next.header.setup), next.token_hashes != before)
    }

    fn rematch(mut self, loser: char) -> Self {
        self.run(&format!("{loser} resign, b rematch"));
        let change = self.table.after(Color::White, action("rematch"), &mut context()).unwrap();
        Self {
            table: change.rematch(&mut context()).unwrap().unwrap(),
            entries: Vec::new(),
            now: 0,
        }
    }

    fn rated(&self, color: &str) -> Result<Value, &'static str> {
        let before = json!({ "color": color, "rating": { "value": 1000 } });
        let after = serde_json::from_value::<RatingBefore>(before).unwrap().rate(&self.table);
        after.map(|after| json!(after)).map_err(|refusal| refusal.code)
    }
}

#[test]
fn the_weaker_friend_is_black_and_gets_the_same_handicap_whoever_invites() {
    let by_weaker = terms(friends("dango", 1600.0, 2200.0)).unwrap();
    let by_stronger = terms(friends("dango", 2200.0, 1600.0)).unwrap();
    assert_eq!([&by_weaker["color"], &by_stronger["color"]], ["b", "w"]);
    assert_eq!(by_weaker["setup"], by_stronger["setup"]);
    let steps = by_weaker["setup"]["cards"]["steps"].as_u64().unwrap();
    assert!((20..=28).contains(&steps), "{steps}");
    assert_eq!(by_weaker["setup"]["komi"], 10.5 - 3.0 * (steps % 3) as f64);
    assert_eq!(by_weaker["deck"]["missed"].as_array().unwrap().len() as u64, steps / 3);
}

#[test]
fn people_who_say_nothing_get_the_game_of_the_article() {
    let setup = &terms(json!({ "game": "dango" })).unwrap()["setup"];
    assert_eq!((&setup["komi"], setup["cards"].get("steps")), (&json!(10.5), None));
}

#[test]
fn the_computer_that_keeps_up_gives_a_handicap_to_a_newcomer_and_takes_one_from_a_master() {
    for game in ["dango", "go"] {
        let against = |value| {
            terms(json!({ "game": game, "even": { "you": { "value": value }, "keep_up": true } }))
        };
        let (newcomer, master) = (against(100).unwrap(), against(5000).unwrap());
        for (terms, level, computer) in [(newcomer, 1, "w"), (master, 8, "b")] {
            let setup = &terms["setup"];
            assert_eq!(
                (&setup["opponent"]["level"], &setup["computer"]),
                (&json!(level), &json!(computer))
            );
            assert!(setup["even"]["steps"].as_u64() > Some(20), "{setup}");
        }
    }
}

#[test]
fn a_handicap_that_cannot_be_given_is_refused_and_an_even_game_takes_what_the_deck_carries() {
    assert_eq!(terms(json!({ "game": "dango", "steps": 54 })), Err("bad-steps"));
    let you = json!({ "value": 100 });
    for wanted in [
        json!({ "game": "go", "steps": 3 }),
        json!({ "game": "go", "even": { "you": you } }),
        json!({ "game": "go", "komi": 0, "even": { "you": you, "keep_up": true } }),
        json!({ "game": "go", "invite": true, "even": { "you": you, "keep_up": true } }),
        json!({ "game": "go", "opponent": { "type": "engine", "name": "x" }, "even": { "you": you } }),
    ] {
        assert_eq!(terms(wanted.clone()), Err("bad-settings"), "{wanted}");
    }
    let mut small_deck = friends("dango", 100.0, 5000.0);
    small_deck["deck"] = json!("keima,keima,keima");
    let terms = terms(small_deck).unwrap();
    assert_eq!(terms["setup"]["cards"]["steps"], 5);
    assert_eq!(terms["setup"]["even"]["falls_short"], true);
    assert_eq!(terms["deck"]["cards"][1]["id"], "miss-turn");
}

#[test]
fn an_even_game_of_go_takes_at_most_a_quarter_of_the_board_off_komi() {
    for (size, stones, komi) in [(5, 0, 0.5), (9, 9, -13.5)] {
        let mut wanted = friends("go", 100.0, 5000.0);
        wanted["size"] = json!(size);
        let setup = &terms(wanted).unwrap()["setup"];
        assert_eq!((&setup["handicap"], &setup["komi"]), (&json!(stones), &json!(komi)));
        assert_eq!(setup["even"]["falls_short"], true);
    }
}

#[test]
fn a_rematch_moves_the_handicap_a_step_towards_the_loser() {
    let after = |wanted: Value, loser| {
        let (setup, swaps) = Play::new(wanted).rematch_after(loser);
        (setup["cards"]["steps"].as_u64(), setup["komi"].as_f64().unwrap(), swaps)
    };
    let steps = |steps| json!({ "game": "dango", "steps": steps });
    assert_eq!(after(steps(5), 'b'), (Some(6), 10.5, false));
    assert_eq!(after(steps(5), 'w'), (Some(4), 7.5, false));
    assert_eq!(after(steps(53), 'b'), (Some(53), 4.5, false));
    assert_eq!(after(steps(0), 'b'), (None, 10.5, true));
    assert_eq!(
        after(json!({ "game": "dango", "steps": 3, "komi": 0.5 }), 'b'),
        (Some(4), -2.5, false)
    );

    let (setup, swaps) = Play::new(steps(1)).rematch('w').rematch_after('b');
    assert_eq!((&setup["cards"]["steps"], swaps), (&json!(1), false));

    // Between equals, the loser takes Black.
    assert_eq!(after(friends("go", 900.0, 900.0), 'b'), (None, 4.5, false));
    assert_eq!(after(friends("go", 900.0, 900.0), 'w'), (None, 4.5, true));
}

#[test]
fn a_game_is_rated_once_it_is_over_unless_a_move_was_taken_back() {
    let against_bot =
        json!({ "game": "go", "color": "b", "opponent": { "type": "bot", "level": 1 } });
    let played = |wanted: &Value, script| {
        let mut play = Play::new(wanted.clone());
        play.run(script);
        play
    };
    assert_eq!(played(&against_bot, "b C3, w D4").rated("b"), Err("game-not-over"));
    let value =
        |script| played(&against_bot, script).rated("b").unwrap()["rating"]["value"].as_f64();
    assert!(value("b C3, w D4, w resign") > Some(1000.0));
    assert!(value("b C3, w D4, b resign") < Some(1000.0));

    let mut odd_komi = against_bot.clone();
    odd_komi["komi"] = json!(-50);
    for (wanted, script, why) in [
        (&against_bot, "b C3, w D4, b undo, b C4, w D4, w resign", json!("undo")),
        (&against_bot, "b resign", json!("not-played")),
        (&odd_komi, "b C3, w D4, w resign", json!("unusual")),
        (&json!({ "game": "go" }), "b C3, w D4, w resign", json!("unknown-opponent")),
        (&friends("go", 900.0, 900.0), "b C3, w D4, w resign", Value::Null),
    ] {
        let after = played(wanted, script).rated("b").unwrap();
        assert_eq!(after["unrated"], why);
        assert_eq!(after["rating"]["value"] == 1000.0, !why.is_null(), "{why}");
    }
}
