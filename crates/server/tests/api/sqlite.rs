//! The file itself.

use std::fs;
use std::path::Path;

use dango_record::Record;
use dango_server::{Config, Database, Server, StartError};
use serde_json::{Value, json};

use crate::app::*;

/// The fixture is a database as the first release wrote it, and what its games looked like.
#[tokio::test]
async fn a_database_of_the_first_release_opens_whole() {
    let (fixtures, folder) = (Path::new("tests/fixtures"), tempfile::tempdir().unwrap());
    fs::copy(fixtures.join("games-1.db"), App::database_in(&folder)).unwrap();
    let games: Vec<Value> =
        serde_json::from_slice(&fs::read(fixtures.join("games-1.json")).unwrap()).unwrap();
    let app = App::start_in(folder, |_| {}).await;
    assert!(games.len() >= 5);
    for game in games {
        let path = format!("/api/games/{}", game["view"]["id"].as_str().unwrap());
        let table = TestGame { path, seats: game["seats"].clone() };
        let view = app.view(&table).await;
        assert_has(&view, &game["view"], table.id());
        for (color, token) in table.seats.as_object().unwrap() {
            let ask = |route| {
                app.request(&format!("{}/{route}", table.path)).bearer_auth(token.as_str().unwrap())
            };
            assert_eq!(send(ask("seat")).await.1["color"], *color);
            assert_has(&send(ask("chat")).await.1, &game["chat"], "chat");
        }
        if view["deal"]["seed"].is_string() {
            let record =
                Record::read(app.text(&format!("{}/sgf", table.path)).await.as_bytes()).unwrap();
            assert!(record.deal().unwrap().unwrap().check(&record.game().unwrap()).unwrap() > 0);
        }
    }
}

/// Equality, but for the fields that later versions have added.
pub(crate) fn assert_has(found: &Value, kept: &Value, place: &str) {
    match (found, kept) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, kept)| {
                assert_has(&found[name], kept, &format!("{place}.{name}"))
            });
        }
        (Value::Array(found), Value::Array(kept)) if found.len() == kept.len() => {
            found.iter().zip(kept).for_each(|(found, kept)| assert_has(found, kept, place));
        }
        _ => assert_eq!(found, kept, "{place}"),
    }
}

#[tokio::test]
async fn tokens_are_not_on_disk() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go", "invite": true, "color": "b" })).await;
    let joined = app.join(&table, json!({})).await.1;
    let folder = app.stop().await;
    let files = fs::read_dir(folder.path())
        .unwrap()
        .flat_map(|file| fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<u8>>()).into_owned();
    assert!(stored.contains(table.id()));
    assert!(!stored.contains(table.token("b")));
    assert!(!stored.contains(joined["seats"]["w"].as_str().unwrap()));
}

#[tokio::test]
async fn a_file_that_is_no_database_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (App::database_in(&folder), "Minutes of the club's meeting.\n".repeat(40));
    fs::write(&path, &text).unwrap();
    let error = Server::bind(Config::new("127.0.0.1:0", Database::Sqlite(path.clone())))
        .await
        .err()
        .unwrap();
    assert!(
        matches!(&error, StartError::Database { cause, .. } if cause.contains("not a database")),
        "{error}"
    );
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
