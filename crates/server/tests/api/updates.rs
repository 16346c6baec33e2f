//! Changes in place of whole views, and the tables that a node keeps in memory.

use std::time::Duration;

use dango_server::Database;
use serde_json::{Value, json};

use crate::app::*;

fn apply(view: &mut Value, change: &Value) {
    assert_eq!(change["from"], view["seq"]);
    merge(view, &change["fields"]);
    let log = view["log"].as_array_mut().unwrap();
    log.truncate(change["log_kept"].as_u64().unwrap() as usize);
    log.extend(change["log"].as_array().unwrap().iter().cloned());
}

fn merge(old: &mut Value, changed: &Value) {
    match changed.as_object().filter(|_| old.is_object()) {
        Some(fields) => fields.iter().for_each(|(name, value)| merge(&mut old[name], value)),
        None => *old = changed.clone(),
    }
}

#[tokio::test]
async fn changes_by_http_and_by_socket_add_up_to_the_view_and_are_small() {
    let app = App::start().await;
    let clock = json!({ "type": "fischer", "main": 3600, "increment": 5 });
    let deck = "keima,miss-turn,place-2,free-card";
    let cards = app.create(json!({ "game": "dango", "deck": deck, "clock": clock })).await;
    let go = app.create(json!({ "game": "go", "size": 13, "clock": clock })).await;
    let takeback = "b C3, w D4, b E5, b ask-takeback 3, w grant-takeback, b A1, w B1, b pass, w A2";
    let ending = "b pass, w pass, b mark C3, w resume, b resign, w rematch";
    for (table, script) in [(cards, "b draw".to_owned()), (go, format!("{takeback}, {ending}"))] {
        let mut socket = app.watch_changes(&table).await;
        let mut view = socket.until("view", |_| true).await;
        for line in script.split(", ") {
            let body = json!({ "action": action(&line[2..]) });
            let (status, change) = app.ask(&table, &line[..1], "actions?changes=true", body).await;
            assert_eq!((status, &socket.until("change", |_| true).await), (200, &change), "{line}");
            apply(&mut view, &change);
            assert_eq!(view, app.view(&table).await, "{line}");
            assert!(view["count"].is_object() || change.to_string().len() < 1000, "{change}");
        }
    }
}

pub(crate) async fn a_table_in_memory_yields_to_what_another_node_has_stored(database: &Database) {
    let quick = |config: &mut dango_server::Config| config.claim_time = Duration::ZERO;
    let (one, two) = (App::start_on(database, quick).await, App::start_on(database, quick).await);
    let table = one.create(json!({ "game": "go" })).await;
    let act = async |app: &App, seat, seq, words| {
        app.ask(&table, seat, "actions", json!({ "seq": seq, "action": action(words) })).await
    };
    one.run(&table, "b C3, w D4").await;
    assert_eq!(act(&two, "b", 2, "E5").await.0, 200);
    assert_problem(act(&one, "b", 2, "F5").await, (409, "stale-seq"));
    assert_eq!(act(&one, "w", 3, "F6").await.0, 200);

    // Node one last saw Black away.
    let mut black = two.attend(&table, "b").await;
    black.until("pulse", |pulse| pulse["connected"]["b"] == true).await;
    assert_problem(act(&one, "w", 4, "claim").await, (422, "cannot-claim"));

    // A seat that is taken back in the rematch leaves the first game's revision as it was.
    let agreed = one.run(&table, "b resign, b rematch, w rematch").await;
    let next = TestGame::rematch(&agreed, json!({ "b": table.seats["w"], "w": table.seats["b"] }));
    one.run(&next, "b C3").await;
    let taking = two.posting(&format!("{}/seat/take-back", table.path));
    assert_eq!(send(taking.bearer_auth(table.token("b")).json(&json!({}))).await.0, 200);
    let moving = one.ask(&next, "w", "actions", json!({ "seq": 1, "action": action("D4") })).await;
    assert_problem(moving, (403, "wrong-token"));
}
