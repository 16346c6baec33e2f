//! A move shown again, the recap of a finished game, and the estimate of one that goes on.

use serde_json::{Value, json};

use crate::app::*;

async fn recap_after(app: &App, script: &str) -> Value {
    let table = app.create(json!({ "game": "go", "size": 9 })).await;
    app.run(&table, script).await;
    let path = format!("{}/recap", table.path);
    assert_problem(app.get(&path).await, (422, "game-not-over"));
    app.run(&table, "w resign").await;
    app.get(&path).await.1
}

#[tokio::test]
async fn a_recap_names_each_sides_best_move_and_what_it_overlooked() {
    let app = App::start().await;
    let recap = recap_after(&app, "b D5, w E5, b E6, w C3, b F5, w G7, b E4").await;
    assert_eq!(recap["b"]["best"], json!({ "kind": "capture", "number": 7, "points": ["E5"] }));
    assert_eq!(recap["b"]["lesson"], json!({ "kind": "corners", "number": null, "points": [] }));
    assert_eq!(recap["w"]["best"]["kind"], "ground");
    assert_eq!(
        recap["w"]["lesson"],
        json!({ "kind": "left-in-atari", "number": 6, "points": ["E5"] })
    );

    for (script, slip, number) in [
        ("b E5, w B1, b A1, w A2", "self-atari", 3),
        ("b D5, w E5, b E6, w C3, b F5, w G7, b C7, w E4", "missed-capture", 7),
        ("b B2, w G7, b A2, w G6, b B1, w G5, b A1", "filled-eye", 7),
        ("b E1, w E5", "edge", 1),
    ] {
        let lesson = &recap_after(&app, script).await["b"]["lesson"];
        assert_eq!((&lesson["kind"], &lesson["number"]), (&json!(slip), &json!(number)));
    }
}

#[tokio::test]
async fn a_move_is_replayed_with_its_captures() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go", "size": 5 })).await;
    app.run(&table, "b A2, w A1, b B1, w C3").await;
    let replay = |number: u32| {
        send(app.posting(&format!("{}/replay", table.path)).json(&json!({ "number": number })))
    };
    let boards = replay(3).await.1;
    assert_eq!(json!([boards["before"][4], boards["after"][4]]), json!(["O....", ".X..."]));
    for number in [0, 5] {
        assert_problem(replay(number).await, (422, "no-such-move"));
    }
}

#[tokio::test]
async fn a_rated_game_has_an_estimate_only_against_the_computer_and_on_request() {
    let app = App::start().await;
    let ask = async |table: &TestGame, anyway: bool| {
        app.ask(table, "b", "estimate", json!({ "even_if_rated": anyway })).await
    };
    let friendly = app.create(json!({ "game": "go", "size": 5, "komi": 50.5 })).await;
    let (status, estimate) = ask(&friendly, false).await;
    assert_eq!((status, estimate["ownership"].as_array().unwrap().len()), (200, 25));
    assert!(estimate["lead"].as_f64().unwrap() < -20.0, "{estimate}");

    let bot = json!({ "type": "bot", "level": 1 });
    let rated = app.create(json!({ "game": "go", "size": 5, "color": "b", "opponent": bot })).await;
    assert_problem(ask(&rated, false).await, (422, "game-is-rated"));
    assert_eq!(ask(&rated, true).await.0, 200);

    let even = json!({ "you": { "value": 900 }, "friend": { "value": 900 } });
    let between_people = app.create(json!({ "game": "go", "even": even })).await;
    assert_problem(ask(&between_people, true).await, (422, "game-is-rated"));
}
