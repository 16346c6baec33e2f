//! Games that leave a server in a file, and come to one.

use dango_server::Database;
use serde_json::{Value, json};

use crate::app::*;

async fn export(app: &App, table: &TestGame) -> Answer {
    send(app.request(&format!("{}/export", table.path)).bearer_auth(table.token("b"))).await
}

async fn import(app: &App, game: &Value, seats: &Value) -> Answer {
    send(app.posting("/api/import").json(&json!({ "game": game, "seats": seats }))).await
}

fn at_one_screen() -> Value {
    let clock = json!({ "type": "fischer", "main": 3600, "increment": 5 });
    json!({ "game": "go", "opponent": { "type": "same-screen" }, "clock": clock })
}

pub(crate) async fn a_game_moves_to_another_server_whole(database: &Database) {
    let (old, new) = (App::start().await, App::start_on(database, |_| {}).await);
    let table = old.create(at_one_screen()).await;
    let before = old.run(&table, "b C3, w D4, b E5, w undo, b F6").await;
    let game = export(&old, &table).await.1["game"].take();
    for _ in 0..2 {
        assert_eq!(import(&new, &game, &table.seats).await, (200, json!({ "id": table.id() })));
    }
    let view = new.view(&table).await;
    for field in ["seq", "state", "log", "setup"] {
        assert_eq!(view[field], before[field], "{field}");
    }
    assert_eq!(view["clock"]["sides"], before["clock"]["sides"]);

    // The game that is further along stays; one that went another way becomes a copy, once.
    new.run(&table, "w G7").await;
    assert_eq!(import(&new, &game, &table.seats).await.1["id"], table.id());
    let other_way = old.run(&table, "w A1").await;
    let game = export(&old, &table).await.1["game"].take();
    let id = import(&new, &game, &table.seats).await.1["id"].take();
    assert_eq!(import(&new, &game, &table.seats).await.1["id"], id);
    let copy = TestGame {
        path: format!("/api/games/{}", id.as_str().unwrap()),
        seats: table.seats.clone(),
    };
    assert_eq!(new.view(&copy).await["state"], other_way["state"]);
    assert_eq!(new.view(&table).await["log"][3]["event"]["points"], json!(["G7"]));
    new.run(&copy, "b B1").await;
}

#[tokio::test]
async fn a_game_between_two_people_leaves_only_once_it_is_over_and_without_their_tokens() {
    let app = App::start().await;
    let mut table = app.create(json!({ "game": "dango", "invite": true, "color": "b" })).await;
    table.seats["w"] = app.join(&table, json!({ "name": "Борис" })).await.1["seats"]["w"].take();
    assert_problem(export(&app, &table).await, (422, "game-not-over"));
    app.run(&table, "b draw, w resign").await;
    let mut game = export(&app, &table).await.1["game"].take();
    for seat in ["b", "w"] {
        assert!(!game.to_string().contains(&dango_app::secret::hash(table.token(seat))));
    }
    let mine = json!({ "b": table.seats["b"] });
    assert_eq!(import(&app, &game, &mine).await.1["id"], table.id());

    // With its seed known, it must not be played on against anyone.
    game["entries"].as_array_mut().unwrap().pop();
    assert_problem(import(&App::start().await, &game, &mine).await, (422, "game-not-over"));
}

#[tokio::test]
async fn a_saved_game_with_any_value_changed_is_refused_or_can_be_played() {
    let app = App::start().await;
    let table = app.create(at_one_screen()).await;
    app.run(&table, "b C3, w D4, b E5, w undo, b pass, w pass, b mark C3, w resume").await;
    let game = export(&app, &table).await.1["game"].take();
    let values = [json!(null), json!(-1), json!(7), json!(i64::MAX), json!(""), json!("Z25")];
    let mut refused = 0;
    for place in leaves(&game, String::new()) {
        for value in &values {
            let mut changed = game.clone();
            *changed.pointer_mut(&place).unwrap() = value.clone();
            // Tokens of its own make each a game of its own.
            let seats = json!({ "b": format!("b{place}{value}"), "w": format!("w{place}{value}") });
            let (status, answer) = import(&app, &changed, &seats).await;
            assert!([200, 422].contains(&status), "{place} = {value}: {answer}");
            refused += u32::from(status == 422);
            if let Some(id) = answer["id"].as_str() {
                let copy = TestGame { path: format!("/api/games/{id}"), seats };
                let status = app.try_act(&copy, "b", action("G7")).await.0;
                assert!(status < 500, "{place} = {value}");
            }
        }
    }
    assert!(refused > 100);
}

/// The JSON pointer of each value that holds no others.
fn leaves(value: &Value, place: String) -> Vec<String> {
    match value {
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, field)| leaves(field, format!("{place}/{name}")))
            .collect(),
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(n, item)| leaves(item, format!("{place}/{n}"))).collect()
        }
        _ => vec![place],
    }
}
