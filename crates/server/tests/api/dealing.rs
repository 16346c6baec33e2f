use serde_json::{Value, json};

use crate::app::*;

/// Draws and passes until the cards are out, and gives the log.
async fn deal_out(app: &App, table: &Table) -> Value {
    let mut view = app.view(table).await;
    while view["choices"]["task"].is_null() || !view["state"]["card"].is_null() {
        let action = if view["state"]["card"].is_null() { "draw" } else { "pass" };
        view =
            app.run(table, &format!("{} {action}", view["state"]["turn"].as_str().unwrap())).await;
    }
    view["log"].clone()
}

fn passable_shapes() -> Value {
    let deck = "stretch,diagonal,keima,keima,ponnuki,table,dango,trumpet,mouth,giraffe,double";
    json!({ "game": "dango", "deck": deck, "rounds": 2, "passing": true, "opponent": { "type": "same-screen" } })
}

#[tokio::test]
async fn undo_never_changes_the_cards_to_come() {
    let app = App::start().await;
    let table = app.create(passable_shapes()).await;
    let first_time = deal_out(&app, &table).await;
    while app.view(&table).await["can_undo"] == true {
        app.run(&table, "b undo").await;
    }
    let view = app.view(&table).await;
    assert_eq!(view["log"], json!([]));
    assert!(view["seq"].as_u64().unwrap() > 100, "an undo is an action, so seq only grows");
    assert_eq!(deal_out(&app, &table).await, first_time);
}

#[tokio::test]
async fn a_draw_that_gave_up_a_held_card_can_be_undone_by_itself() {
    let app = App::start().await;
    let opponent = json!({ "type": "same-screen" });
    let table = app
        .create(json!({ "game": "dango", "deck": "free-card,free-card", "opponent": opponent }))
        .await;
    let before = app.run(&table, "b draw, w draw").await;
    assert_eq!(before["can_undo"], false);
    assert_eq!(app.run(&table, "b draw, b undo").await["state"], before["state"]);
}

#[tokio::test]
async fn two_games_look_alike_until_their_own_cards_are_drawn() {
    let app = App::start().await;
    let mut seen = Vec::new();
    for _ in 0..2 {
        let table = app.create(passable_shapes()).await;
        let mut view = app.view(&table).await;
        view["id"].take();
        view["deal"]["hash"].take();
        let sgf = app.text(&format!("{}/sgf", table.path)).await;
        let undated: Vec<String> = sgf
            .split(']')
            .filter(|value| !value.contains("DT[") && !value.contains("DGHASH["))
            .map(String::from)
            .collect();
        seen.push((view, undated, deal_out(&app, &table).await));
    }
    assert_eq!((&seen[0].0, &seen[0].1), (&seen[1].0, &seen[1].1));
    assert_ne!(seen[0].2, seen[1].2);
}
