use std::time::Duration;

use serde_json::json;

use crate::app::*;

/// Black has the left of a 7×7 board, with two dead white stones in it, and White the right.
async fn finished_game(app: &App, rules: &str) -> TestGame {
    let table = app.create(json!({ "game": "go", "size": 7, "komi": 0.5, "rules": rules })).await;
    let walls: Vec<String> = (1..=7).map(|row| format!("b D{row}, w E{row}")).collect();
    app.run(&table, &format!("{}, b pass, w C7, b pass, w C6, b pass, w pass", walls.join(", ")))
        .await;
    table
}

#[tokio::test]
async fn dead_stones_come_suggested_with_the_last_pass_and_the_sum_is_spelled_out() {
    let app = App::start().await;
    let view = app.view(&finished_game(&app, "simple").await).await;
    let (count, black) = (&view["count"], &view["count"]["sides"]["b"]);
    assert_eq!(view["seq"], 20, "the suggestion is no action of its own");
    assert_eq!(count["dead"], json!([["C6", "C7"]]));
    assert_eq!(black["territory"].as_array().unwrap().len(), 21);
    assert_eq!(
        json!([
            black["prisoners"],
            black["total"],
            count["sides"]["w"]["total"],
            count["black_lead"]
        ]),
        json!([2, 23.0, 14.5, 8.5])
    );
}

#[tokio::test]
async fn two_people_must_accept_the_same_marking() {
    let app = App::start().await;
    let table = finished_game(&app, "simple").await;
    let view = app.run(&table, "b accept, w mark, w accept").await;
    assert_eq!(
        json!([view["result"], view["count"]["sides"]["b"]["accepted"]]),
        json!([null, false])
    );
    app.refuses(&table, "b mark A1", "no-such-stone").await;

    let view = app.run(&table, "b mark C7, b accept, w accept").await;
    assert_eq!(
        view["result"],
        json!({ "text": "B+8.5", "reason": "count", "winner": "b", "margin": 8.5 })
    );
    assert!(app.text(&format!("{}/sgf", table.path)).await.contains("RE[B+8.5]"));
    for line in ["w resume", "w mark", "b resign"] {
        app.refuses(&table, line, "game-over").await;
    }
}

#[tokio::test]
async fn an_acceptance_that_crosses_a_change_of_marks_accepts_nothing() {
    let app = App::start().await;
    let table = finished_game(&app, "simple").await;
    let seen = app.run(&table, "b accept").await["seq"].take();
    app.run(&table, "w mark, w accept").await;
    let late = app.ask(&table, "b", "actions", json!({ "seq": seen, "action": action("accept") }));
    assert_problem(late.await, (409, "stale-seq"));
    assert_eq!(app.view(&table).await["result"], json!(null));
    app.refuses(&table, "w accept", "already-accepted").await;
}

#[tokio::test]
async fn when_nobody_answers_the_automatic_count_ends_the_game() {
    let app = App::start_with(|config| config.count_time = Duration::from_millis(100)).await;
    let table = finished_game(&app, "simple").await;
    let view = app.watch_until(&table, |view| view["result"].is_object()).await;
    let result = &view["result"];
    assert_eq!(json!([result["text"], result["reason"]]), json!(["B+8.5", "automatic-count"]));
}

#[tokio::test]
async fn play_resumes_with_the_player_whose_turn_it_is() {
    let app = App::start().await;
    let table = finished_game(&app, "simple").await;
    app.refuses(&table, "b B7", "game-over").await;
    let view = app.run(&table, "b accept, w resume, b B7, w pass").await;
    assert_eq!(view["count"], json!(null));
    let view = app.run(&table, "b pass, w accept").await;
    assert_eq!(view["result"], json!(null), "the acceptance before play resumed has lapsed");
}

#[tokio::test]
async fn tromp_taylor_takes_nothing_off() {
    let app = App::start().await;
    let table = finished_game(&app, "tromp-taylor").await;
    app.refuses(&table, "b mark C7", "no-dead-stones").await;
    assert_eq!(app.run(&table, "b accept, w accept").await["result"]["text"], "W+16.5");
}

#[tokio::test]
async fn either_player_may_resign_at_any_time() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go" })).await;
    assert_eq!(
        app.run(&table, "w resign").await["result"],
        json!({ "text": "B+R", "reason": "resignation", "winner": "b", "margin": null })
    );
    app.refuses(&table, "b C3", "game-over").await;
}
