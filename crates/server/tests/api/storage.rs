use std::fs;

use dango_server::{Config, Database, Server, StartError};
use serde_json::json;

use crate::app::*;

#[tokio::test]
async fn every_kind_of_action_is_still_there_after_a_restart() {
    let mut app = App::start().await;
    let opponent = json!({ "type": "same-screen" });
    let scripts = [
        (
            "free-card",
            "b draw, w draw, b free, b C3, b D4, w pass, b pass, w mark C3, b resume, w E5, w undo, w resign",
        ),
        ("free-block", "b draw, w draw, b C3, w block, b pass, w pass, b accept"),
    ];
    for (deck, script) in scripts {
        let table = app
            .create(json!({ "game": "dango", "size": 5, "deck": deck, "opponent": opponent }))
            .await;
        for line in script.split(", ") {
            let acknowledged = app.run(&table, line).await;
            app = app.restart().await;
            assert_eq!(app.view(&table).await, acknowledged, "after {line}");
        }
    }
}

#[tokio::test]
async fn tokens_are_not_on_disk() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go" })).await;
    let folder = app.stop().await;
    let files = fs::read_dir(folder.path())
        .unwrap()
        .flat_map(|file| fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<u8>>()).into_owned();
    assert!(stored.contains(table.path.rsplit('/').next().unwrap()));
    assert!(!stored.contains(table.seats["b"].as_str().unwrap()));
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
