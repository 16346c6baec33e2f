use serde_json::json;

use crate::app::*;

#[tokio::test]
async fn an_illegal_action_names_its_cause_and_changes_nothing() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "dango", "size": 9, "deck": "keima" })).await;
    for (line, code) in [
        ("w draw", "not-your-turn"),
        ("b C3", "must-draw"),
        ("b free", "not-held"),
        ("b block", "not-held"),
        ("b accept", "not-over"),
        ("b mark", "not-over"),
        ("b resume", "not-over"),
        ("b shuffle", "bad-request"),
        ("b I5", "bad-request"),
    ] {
        app.refuses(&table, line, code).await;
    }
    app.run(&table, "b draw").await;
    for (line, code) in [
        ("b draw", "card-pending"),
        ("b C3 D4", "not-this-shape"),
        ("b pass", "unfinished"),
        ("b J9 L8", "off-board"),
    ] {
        app.refuses(&table, line, code).await;
    }
    app.run(&table, "b C3 E4, w draw, w C5 E6").await;
    app.refuses(&table, "b draw", "no-cards-left").await;
    app.refuses(&table, "b C3", "occupied").await;
    app.refuses(&table, "b undo", "cannot-undo").await;
}

#[tokio::test]
async fn a_player_cannot_choose_the_card() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "dango" })).await;
    assert_problem(
        app.try_act(&table, "b", json!({ "type": "draw", "card": "replace" })).await,
        (422, "server-deals"),
    );
}

#[tokio::test]
async fn an_action_needs_this_games_token_and_the_present_seq() {
    let app = App::start().await;
    let (table, other) =
        (app.create(json!({ "game": "go" })).await, app.create(json!({ "game": "go" })).await);
    let body = json!({ "seq": 0, "action": action("C3") });
    let post = |path: &str| app.posting(&format!("{path}/actions")).json(&body);
    assert_problem(send(post(&table.path)).await, (401, "no-token"));
    assert_problem(
        send(post(&table.path).bearer_auth(other.seats["b"].as_str().unwrap())).await,
        (403, "wrong-token"),
    );
    assert_problem(
        send(post("/api/games/nothing").bearer_auth("token")).await,
        (404, "no-such-game"),
    );
    for seq in [1_u64, 1 << 32] {
        assert_problem(
            app.ask(&table, "b", "actions", json!({ "seq": seq, "action": action("C3") })).await,
            (409, "stale-seq"),
        );
    }
    assert_eq!(app.view(&table).await["seq"], 0);
}

#[tokio::test]
async fn unreadable_requests_get_a_problem_too() {
    let app = App::start().await;
    assert_problem(send(app.posting("/api/games").body("{\"game\": ")).await, (400, "bad-json"));
    assert_problem(send(app.posting("/api/games").body(vec![0xff, 0xfe])).await, (400, "bad-json"));

    assert_problem(
        send(app.posting("/api/games").body("[".repeat(220_000))).await,
        (413, "too-large"),
    );
    assert_problem(app.get("/api/games").await, (422, "bad-request"));
    assert_problem(
        app.get(&format!("/api/games?ids={}", "a,".repeat(60))).await,
        (422, "too-many-games"),
    );
    assert_problem(app.get("/api/games/%FF").await, (404, "no-such-game"));
    assert_problem(app.get("/api/games/'%20OR%201=1--").await, (404, "no-such-game"));
    assert_problem(app.get("/api/nothing").await, (404, "no-such-route"));
    assert_problem(send(app.posting("/healthz")).await, (405, "wrong-method"));
}

#[tokio::test]
async fn impossible_settings_name_what_is_wrong() {
    let app = App::start().await;
    for (settings, code, word) in [
        (json!({ "game": "chess" }), "bad-request", "chess"),
        (json!({ "game": "go", "szie": 9 }), "bad-request", "szie"),
        (json!({ "game": "go", "size": 4 }), "bad-size", "5 to 25"),
        (json!({ "game": "go", "size": 269 }), "bad-size", "5 to 25"),
        (json!({ "game": "go", "komi": 1e300 }), "bad-komi", "Komi"),
        (json!({ "game": "go", "size": 8, "handicap": 5 }), "bad-handicap", "2 to 4"),
        (json!({ "game": "go", "deck": "short" }), "bad-settings", "deck"),
        (json!({ "game": "go", "opponent": { "type": "bot", "level": 0 } }), "bad-level", "level"),
        (json!({ "game": "dango", "deck": "keima,joker" }), "bad-deck", "joker"),
        (
            json!({ "game": "dango", "deck_file": "name = \"x\"\nactions = [\"joker\"]" }),
            "bad-deck",
            "2",
        ),
        (json!({ "game": "dango", "deck": "short", "deck_file": "" }), "bad-settings", "both"),
        (json!({ "game": "dango", "dealer": "hand" }), "bad-settings", "one screen"),
        (
            json!({ "game": "go", "invite": true, "opponent": { "type": "same-screen" } }),
            "bad-settings",
            "two people",
        ),
        (json!({ "game": "go", "clock": { "type": "days", "days": 0 } }), "bad-clock", "1 to 30"),
        (json!({ "game": "dango", "rounds": 0 }), "bad-settings", "rounds"),
        (json!({ "game": "dango", "rules": "chinese" }), "bad-settings", "simple"),
    ] {
        let answer = send(app.posting("/api/games").json(&settings)).await;
        assert!(answer.1["message"].as_str().unwrap().contains(word), "{answer:?}");
        assert_problem(answer, (422, code));
    }
}
