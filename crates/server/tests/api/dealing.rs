use dango_record::{Deal, Record};
use serde_json::{Value, json};

use crate::app::*;

/// Draws and passes until the cards are out, and gives the log.
async fn deal_out(app: &App, table: &TestGame) -> Value {
    let mut view = app.view(table).await;
    // One side runs out first when the other's last card is a Double.
    while view["state"]["pile"] != json!({ "b": [], "w": [] }) || !view["state"]["card"].is_null() {
        let action = if view["choices"]["task"].is_null() { "draw" } else { "pass" };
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

async fn record_of(app: &App, table: &TestGame) -> Record {
    Record::read(app.text(&format!("{}/sgf", table.path)).await.as_bytes()).unwrap()
}

#[tokio::test]
async fn the_seed_shows_only_when_nothing_can_be_resumed_or_undone_and_then_fits_every_card() {
    let app = App::start().await;
    let table = app.create(passable_shapes()).await;
    let hash = app.view(&table).await["deal"]["hash"].take();
    deal_out(&app, &table).await;
    for _ in 0..2 {
        let turn = app.view(&table).await["state"]["turn"].take();
        app.run(&table, &format!("{} pass", turn.as_str().unwrap())).await;
    }
    let routes = ["", "/sgf", "/pulse"].map(|route| format!("{}{route}", table.path));
    let mut while_counting = app.text(&format!("/api/games?ids={}", table.id())).await;
    for route in routes {
        while_counting += &app.text(&route).await;
    }

    let seed = app.run(&table, "b accept").await["deal"]["seed"].take();
    assert!(!while_counting.contains(seed.as_str().unwrap()));
    assert_eq!(Deal::new(seed.as_str().unwrap(), 0).hash, hash);
    for line in ["b undo", "b resume", "b draw"] {
        app.refuses(&table, line, "game-over").await;
    }
    let record = record_of(&app, &table).await;
    assert_eq!(record.deal().unwrap().unwrap().check(&record.game().unwrap()), Ok(44));
}

#[tokio::test]
async fn a_game_played_on_from_a_finished_one_has_a_new_secret() {
    let app = App::start().await;
    let first = app.create(passable_shapes()).await;
    let known = app.run(&first, "b draw, b resign").await["deal"]["seed"].take();
    let place = json!({ "sgf": app.text(&format!("{}/sgf", first.path)).await });
    let wanted = json!({ "place": place, "opponent": { "type": "same-screen" } });
    let second = app.create_at("/api/records/play-on", wanted).await;
    assert_eq!(record_of(&app, &second).await.deal().unwrap().unwrap().seed, None);

    deal_out(&app, &second).await;
    assert_ne!(app.run(&second, "b resign").await["deal"]["seed"], known);
    let record = record_of(&app, &second).await;
    assert_eq!(record.deal().unwrap().unwrap().check(&record.game().unwrap()), Ok(43));
}

#[tokio::test]
async fn real_cards_are_named_by_hand_and_claim_no_fairness() {
    let app = App::start().await;
    let opponent = json!({ "type": "same-screen" });
    let wanted = json!({ "game": "dango", "deck": "keima,miss-turn", "dealer": "hand", "opponent": opponent });
    let table = app.create(wanted).await;
    app.refuses(&table, "b draw", "card-needed").await;
    app.refuses(&table, "b draw replace", "not-in-pile").await;
    let view = app.run(&table, "b draw miss-turn, b undo, b draw keima").await;
    assert_eq!(json!([view["state"]["card"], view["deal"]]), json!(["keima", null]));
    app.run(&table, "b C3 E4, w draw miss-turn").await;
    app.refuses(&table, "b draw keima", "not-in-pile").await;
    app.run(&table, "b resign").await;
    assert_eq!(record_of(&app, &table).await.deal(), Ok(None));
}

#[tokio::test]
async fn a_deck_file_of_the_largest_size_stays_with_its_game() {
    let app = App::start().await;
    // It shares a built-in deck's name, and must not be taken for it.
    let deck = "name = \"short\"\n[shapes]\nhook = { ru = \"Крюк\", picture = [\"XX\", \"X.\"] }\n";
    let file = deck.to_owned() + &"\n".repeat(64 * 1024 - deck.len());
    let table = app.create(json!({ "game": "dango", "deck_file": file })).await;
    let app = app.restart().await;
    let view = app.run(&table, "b draw, b C3 C4 D4").await;
    assert_eq!(view["deck"]["cards"][0]["ru"], "Крюк");
    assert_eq!(json!(record_of(&app, &table).await.game().unwrap().snapshot()), view["state"]);
}
