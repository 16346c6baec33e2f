use dango_record::Record;
use serde_json::json;

use crate::app::*;

#[tokio::test]
async fn a_new_game_has_two_seats_and_the_state_of_the_interface() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "dango", "size": 5, "deck": "keima,double" })).await;
    assert_ne!(table.seats["b"].as_str().unwrap(), table.seats["w"].as_str().unwrap());
    let view = app.view(&table).await;
    assert_eq!(view["seq"], 0);
    assert_eq!(
        view["state"],
        json!({
            "board": [".....", ".....", ".....", ".....", "....."], "prisoners": {"b": 0, "w": 0},
            "turn": "b", "over": false, "card": null, "doubled": false, "held": {"b": [], "w": []},
            "pile": {"b": ["double", "keima"], "w": ["double", "keima"]}, "round": {"b": 1, "w": 1},
        })
    );
}

#[tokio::test]
async fn the_defaults_follow_the_game_and_the_board() {
    let app = App::start().await;
    for (wanted, komi, deck, rounds, turn) in [
        (json!({ "game": "dango", "size": 13 }), 10.5, json!("standard"), json!(1), "b"),
        (json!({ "game": "dango", "size": 19 }), 10.5, json!("standard"), json!(2), "b"),
        (json!({ "game": "dango", "size": 9 }), 1.5, json!("short"), json!(1), "b"),
        (json!({ "game": "go", "size": 9 }), 6.5, json!(null), json!(null), "b"),
        (json!({ "game": "go", "rules": "chinese" }), 7.5, json!(null), json!(null), "b"),
        (json!({ "game": "go", "rules": "new-zealand" }), 7.0, json!(null), json!(null), "b"),
        (json!({ "game": "dango", "handicap": 2 }), 0.5, json!("standard"), json!(1), "w"),
        (json!({ "game": "go", "size": 19, "handicap": 9 }), 0.5, json!(null), json!(null), "w"),
    ] {
        let view = app.view(&app.create(wanted).await).await;
        let cards = &view["setup"]["cards"];
        assert_eq!(
            json!([view["setup"]["komi"], cards["deck"], cards["rounds"], view["state"]["turn"]]),
            json!([komi, deck, rounds, turn])
        );
    }
}

#[tokio::test]
async fn the_socket_sends_the_game_at_once_and_after_each_action() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go" })).await;
    let mut updates = app.watch(&table).await;
    assert_eq!(updates.until("view", |_| true).await["seq"], 0);
    for line in ["b C3", "w D4"] {
        let view = app.run(&table, line).await;
        assert_eq!(updates.until("view", |_| true).await, view);
    }
}

#[tokio::test]
async fn a_preview_shows_captures_before_the_move_is_whole() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "dango", "deck": "place-3" })).await;
    app.run(&table, "b draw, b A1 G7 H7, w draw").await;
    let (_, preview) = app.ask(&table, "w", "preview", json!({ "points": ["A2", "B1"] })).await;
    assert_eq!(
        json!([preview["refusal"]["code"], preview["captured"]]),
        json!(["unfinished", ["A1"]])
    );
    let (_, preview) =
        app.ask(&table, "w", "preview", json!({ "points": ["A2", "B1", "C3"] })).await;
    assert_eq!(preview, json!({ "refusal": null, "captured": ["A1"] }));
}

#[tokio::test]
async fn the_view_says_where_a_stone_is_barred_and_what_is_in_atari() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go", "size": 5 })).await;
    let view = app.run(&table, "b A2, w A1, b C1, w B2, b E5, w C2, b E4, w D1, b B1").await;
    assert_eq!(view["atari"], json!(["B1", "C1"]));
    let view = app.run(&table, "w A1, b D5, w pass").await;
    assert_eq!(view["state"]["prisoners"], json!({ "b": 1, "w": 2 }));

    let table = app.create(json!({ "game": "go", "size": 5 })).await;
    let view = app.run(&table, "b A2, w B2, b E4, w C1, b D5, w A1, b B1").await;
    let barred =
        json!([{ "points": ["A1"], "code": "ko" }, { "points": ["E5"], "code": "suicide" }]);
    assert_eq!(view["choices"]["task"]["barred"], barred);
}

#[tokio::test]
async fn the_log_tells_rounds_and_the_end_of_the_cards() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "dango", "deck": "miss-turn", "rounds": 2 })).await;
    let view = app.run(&table, "b draw, w draw, b draw, w draw, b C3").await;
    let events: Vec<_> = view["log"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["event"]["type"].clone())
        .collect();
    assert_eq!(
        events,
        ["idle", "round", "idle", "round", "idle", "cards-out", "idle", "cards-out", "stones"]
    );
}

#[tokio::test]
async fn the_record_restores_the_game_even_in_the_middle_of_a_move() {
    let app = App::start().await;
    let table =
        app.create(json!({ "game": "dango", "deck": "keima,keima", "mirror": false })).await;
    let view = app.run(&table, "b draw, b C3 E4, w draw").await;
    let sgf = app.text(&format!("{}/sgf", table.path)).await;
    assert_eq!(
        json!(Record::read(sgf.as_bytes()).unwrap().game().unwrap().snapshot()),
        view["state"]
    );
}

#[tokio::test]
async fn games_are_listed_in_the_order_asked_without_the_unknown() {
    let app = App::start().await;
    let mut ids = Vec::new();
    for size in [9, 13] {
        ids.push(
            app.view(&app.create(json!({ "game": "go", "size": size })).await).await["id"]
                .as_str()
                .unwrap()
                .to_owned(),
        );
    }
    let (_, list) = app.get(&format!("/api/games?ids={},nothing,{}", ids[1], ids[0])).await;
    assert_eq!(
        json!([list[0]["setup"]["size"], list[1]["setup"]["size"], list[2]]),
        json!([13, 9, null])
    );
}
