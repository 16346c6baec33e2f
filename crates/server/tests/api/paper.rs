//! Printing, deck files and dealing for a real board.

use serde_json::{Value, json};

use crate::app::{Answer, App, send};

const CLUB_DECK: &str = r#"name = "碁 club"
actions = ["double"]
[shapes]
hook = { ru = "Крюк", picture = ["XX", "X."], count = 40 }
"#;

async fn post(app: &App, path: &str, body: &Value) -> Answer {
    send(app.posting(path).json(body)).await
}

/// A game at a real board.
struct Real<'a> {
    app: &'a App,
    game: Value,
}

impl<'a> Real<'a> {
    fn new(app: &'a App, deck: &str, rounds: u32) -> Self {
        Self { app, game: json!({ "deck": deck, "rounds": rounds, "seed": "club", "taps": [] }) }
    }

    /// Adds taps such as `b draw, w free`.
    async fn try_tap(&mut self, script: &str) -> Answer {
        let taps = script.split(", ").map(|tap| json!({ "by": &tap[..1], "type": &tap[2..] }));
        self.game["taps"].as_array_mut().unwrap().extend(taps);
        post(self.app, "/api/table", &self.game).await
    }

    async fn tap(&mut self, script: &str) -> Value {
        let (status, view) = self.try_tap(script).await;
        assert_eq!(status, 200, "{script}: {view}");
        view
    }
}

fn allowed(view: &Value) -> String {
    let name = |tap: &Value| format!("{} {}", tap["by"], tap["type"]).replace('"', "");
    view["allowed"].as_array().unwrap().iter().map(name).collect::<Vec<_>>().join(", ")
}

#[tokio::test]
async fn a_deck_file_is_read_and_written_clean() {
    let app = App::start().await;
    let (status, read) = send(app.posting("/api/decks/read").body(CLUB_DECK)).await;
    assert_eq!((status, &read["unprintable"]), (200, &json!("碁")), "{read}");
    assert_eq!(
        read["deck"]["cards"][1],
        json!({ "id": "hook", "en": "Крюк", "ru": "Крюк", "count": 40, "picture": ["XX", "X."] })
    );
    let clean = read["file"].as_str().unwrap().to_owned();
    assert_eq!(send(app.posting("/api/decks/read").body(clean)).await.1, read);
}

#[tokio::test]
async fn every_route_names_the_line_and_cause_of_a_faulty_deck() {
    let app = App::start().await;
    let file = CLUB_DECK.replace("X.", "XO");
    let game = json!({ "deck_file": file, "rounds": 1, "seed": "", "taps": [] });
    for (status, problem) in [
        send(app.posting("/api/decks/read").body(file.clone())).await,
        post(&app, "/api/print", &json!({ "deck_file": file })).await,
        post(&app, "/api/table", &game).await,
    ] {
        assert_eq!((status, &problem["code"]), (422, &json!("bad-deck")));
        assert_eq!(problem["detail"], json!({ "line": 4, "code": "picture-mark", "value": "O" }));
    }
}

#[tokio::test]
async fn a_pdf_is_made_to_order() {
    let app = App::start().await;
    let order = json!({ "deck": "short", "lang": "ru", "paper": "letter", "backs": true, "parts": ["small-cards", "rules"],
        "sets": 2, "first_set": 7, "lessons_url": "https://go.example/learn" });
    let response = app.posting("/api/print").json(&order).send().await.unwrap();
    assert_eq!(response.headers()["content-type"], "application/pdf");

    let deck = dango_rules::Deck::named("short").unwrap();
    let mut printout = dango_print::Printout::new(
        deck,
        dango_rules::Language::Russian,
        dango_print::Paper::Letter,
    );
    printout.backs = true;
    printout.parts = vec![dango_print::Part::SmallCards, dango_print::Part::Rules];
    (printout.sets, printout.first_set) = (2, 7);
    printout.lessons_url = "https://go.example/learn".parse().ok();
    assert!(response.bytes().await.unwrap() == printout.to_pdf().unwrap());
}

#[tokio::test]
async fn what_is_past_a_limit_is_refused() {
    let app = App::start().await;
    let game = |rounds: u32, seed: usize, taps: usize| {
        let taps = vec![json!({ "by": "b", "type": "draw" }); taps];
        json!({ "rounds": rounds, "seed": "s".repeat(seed), "taps": taps })
    };
    for (path, body, code) in [
        ("/api/print", json!({ "parts": [] }), "bad-request"),
        ("/api/print", json!({ "parts": ["board-19"] }), "bad-request"),
        ("/api/print", json!({ "deck": "nope" }), "bad-deck"),
        ("/api/print", json!({ "deck": "short", "deck_file": CLUB_DECK }), "bad-deck"),
        (
            "/api/print",
            json!({ "deck_file": CLUB_DECK, "parts": ["pack-table"] }),
            "larger-than-pack",
        ),
        ("/api/print", json!({ "deck_file": "#".repeat(400_000) }), "too-large"),
        ("/api/decks/read", json!("#".repeat(70_000)), "too-large"),
        ("/api/table", game(0, 1, 0), "bad-request"),
        ("/api/table", game(6, 1, 0), "bad-request"),
        ("/api/table", game(1, 65, 0), "bad-request"),
        ("/api/table", game(1, 1, 5001), "bad-request"),
    ] {
        let (status, problem) = post(&app, path, &body).await;
        let expected = if code == "too-large" { 413 } else { 422 };
        assert_eq!((status, problem["code"].as_str()), (expected, Some(code)), "{path}: {problem}");
    }
}

#[tokio::test]
async fn a_real_board_gets_every_card_once_a_round() {
    let app = App::start().await;
    let mut real = Real::new(&app, "keima,keima,replace,ponnuki", 2);
    for round in [1, 2] {
        let mut drawn = Vec::new();
        for left in (0..4).rev() {
            let view = real.tap("b draw").await;
            drawn.push(view["last"]["card"].as_str().unwrap().to_owned());
            assert_eq!(view["last"]["shuffled"], left == 0 && round == 1);
            let view = real.tap("w draw").await;
            assert_eq!(view["turn"].is_null(), left == 0 && round == 2);
        }
        drawn.sort();
        assert_eq!(drawn, ["keima", "keima", "ponnuki", "replace"]);
    }
}

#[tokio::test]
async fn a_double_is_used_or_expires() {
    let app = App::start().await;
    let mut orders = std::collections::HashSet::new();
    for seed in 0..8 {
        let mut real = Real::new(&app, "double,place-3", 1);
        real.game["seed"] = json!(seed.to_string());
        let first = real.tap("b draw").await;
        if first["doubled"] == true {
            assert_eq!(allowed(&first), "b draw");
            let last = &real.tap("b draw").await["last"];
            assert_eq!((&last["doubling"], &last["pieces"]), (&json!("used"), &json!(6)));
        } else {
            if real.tap("w draw").await["doubled"] == true {
                real.tap("w draw").await;
            }
            assert_eq!(real.tap("b draw").await["last"]["idle"], "double-expired");
        }
        orders.insert(first["doubled"] == true);
    }
    assert_eq!(orders.len(), 2);
}

#[tokio::test]
async fn a_player_without_cards_plays_go_while_the_other_still_draws() {
    let app = App::start().await;
    let mut real = Real::new(&app, "free-card,free-card,free-card", 1);
    assert_eq!(allowed(&real.tap("b draw, w draw").await), "b draw, b free");
    let view = real.tap("b free, b draw").await;
    assert_eq!((allowed(&view), &view["last"]["free_move"]), ("b draw".into(), &json!(1)));
    assert_eq!(allowed(&real.tap("b draw, w draw").await), "b play, b free");

    let (status, problem) = real.try_tap("w draw").await;
    assert_eq!((status, &problem["message"]), (422, &json!("Tap 7: it is not your turn.")));
}

#[tokio::test]
async fn held_cards_can_be_used_in_the_ordinary_go_that_follows() {
    let app = App::start().await;
    let mut real = Real::new(&app, "free-block,free-card", 1);
    let view = real.tap("b draw, w draw, b draw").await;
    assert!(!allowed(&view).contains("block"), "keeping a card changes nothing on the board");
    assert_eq!(real.tap("w draw").await["turn"], Value::Null);
    let view = real.tap("w block, w free, b free").await;
    assert_eq!(view["held"], json!({ "b": ["free-block"], "w": [] }));
    assert_eq!(view["turn"], Value::Null);
}

#[tokio::test]
async fn what_the_players_do_does_not_change_the_cards_to_come() {
    let app = App::start().await;
    let mut deals = Vec::new();
    for uses_held_cards in [false, true] {
        let mut real = Real::new(&app, "short", 1);
        let mut drawn = Vec::new();
        let mut view = real.tap("b draw").await;
        while !view["turn"].is_null() {
            let choices = allowed(&view);
            let mut choices = choices.split(", ");
            let tap = if uses_held_cards { choices.last() } else { choices.next() }.unwrap();
            view = real.tap(tap).await;
            if tap.ends_with("draw") {
                drawn.push((tap.to_owned(), view["last"]["card"].clone()));
            }
        }
        drawn.sort_by_key(|(tap, _)| tap.clone());
        deals.push((drawn, real.game));
    }
    assert_ne!(deals[0].1, deals[1].1);
    assert_eq!((deals[0].0.len(), &deals[0].0), (39, &deals[1].0));
}
