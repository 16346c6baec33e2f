use std::time::Duration;

use serde_json::{Value, json};

use crate::app::*;

fn against_the_bot(game: &str, color: &str) -> Value {
    json!({ "game": game, "size": 7, "color": color, "opponent": { "type": "bot", "level": 1 } })
}

#[tokio::test]
async fn the_bot_replies_and_an_undo_takes_back_both_moves() {
    let app = App::start().await;
    let table = app.create(against_the_bot("go", "b")).await;
    assert_eq!(table.seats.get("w"), None);
    let empty = app.view(&table).await["state"].clone();
    app.run(&table, "b D4").await;
    let view = app.watch_until(&table, |view| view["seq"] == 2).await;
    assert_eq!(view["log"][1]["event"]["color"], "w");
    assert_eq!(app.run(&table, "b undo").await["state"], empty);
    app.refuses(&table, "b undo", "cannot-undo").await;
}

#[tokio::test]
async fn a_turn_that_the_bot_had_not_finished_is_taken_after_a_restart() {
    let slow = |config: &mut dango_server::Config| config.bot_pause = Duration::from_secs(3600);
    let app = App::start_in(tempfile::tempdir().unwrap(), slow).await;
    let table = app.create(against_the_bot("go", "b")).await;
    app.run(&table, "b D4").await;
    let app = app.restart().await;
    assert_eq!(app.watch_until(&table, |view| view["seq"] == 2).await["state"]["turn"], "b");
}

#[tokio::test]
async fn following_the_hints_plays_a_whole_game_and_the_server_never_acts_for_the_person() {
    let app = App::start().await;
    let mut settings = against_the_bot("dango", "w");
    (settings["size"], settings["deck"]) =
        (json!(5), json!("stretch,free-card,free-block,replace"));
    let table = app.create(settings).await;
    let mut seq = 0;
    loop {
        let is_ours = |view: &Value| {
            view["seq"].as_u64() >= Some(seq)
                && (view["state"]["turn"] == "w" || view["choices"].is_null())
        };
        let view = app.watch_until(&table, is_ours).await;
        if view["choices"].is_null() {
            break;
        }
        // Hints cover the cards; passing after them keeps the test short.
        let has_cards = view["choices"]["task"].is_null() || !view["state"]["card"].is_null();
        let chosen = if has_cards {
            app.ask(&table, "w", "hint", json!({})).await.1
        } else {
            action("pass")
        };
        let (status, after) =
            app.ask(&table, "w", "actions", json!({ "seq": view["seq"], "action": chosen })).await;
        assert_eq!(status, 200, "{chosen}: {after}");
        seq = after["seq"].as_u64().unwrap();
    }
    assert!(app.run(&table, "w accept").await["result"]["margin"].is_number());
}

#[tokio::test]
async fn nigiri_gives_either_colour() {
    let app = App::start().await;
    let mut as_black = 0;
    for _ in 0..40 {
        let table =
            app.create(json!({ "game": "go", "opponent": { "type": "bot", "level": 1 } })).await;
        as_black += u32::from(table.seats["b"].is_string());
    }
    assert!((1..40).contains(&as_black));
}

#[tokio::test]
async fn a_game_between_two_people_has_no_hints() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go" })).await;
    assert_eq!(app.ask(&table, "b", "hint", json!({})).await.1["code"], "no-hints");
}

#[tokio::test]
async fn a_turn_that_was_undone_stops_and_leaves_the_queue() {
    // The pause would keep a turn that nobody stops under way for ever.
    let app = App::start_with(|config| config.bot_pause = Duration::from_secs(3600)).await;
    let top = json!({ "game": "go", "color": "b", "opponent": { "type": "bot", "level": 8 } });
    let table = app.create(top).await;
    for _ in 0..30 {
        app.run(&table, "b D4, b undo").await;
    }
    let metrics = app.text("/metrics").await;
    assert!(metrics.contains("dango_bot_turns 0\n"), "{metrics}");
    let idle = |state| format!("dango_jobs{{queue=\"top-moves\",state=\"{state}\"}} 0\n");
    eventually(async || {
        let metrics = app.text("/metrics").await;
        (metrics.contains(&idle("waiting")) && metrics.contains(&idle("running"))).then_some(())
    })
    .await;
}
