//! Taking a seat back, erasing, and sending chat twice. `storage` runs these on both databases.

use dango_server::Database;
use serde_json::{Value, json};

use crate::app::*;

async fn post(app: &App, table: &TestGame, seat: &str, route: &str, body: Value) -> Answer {
    let request = app.posting(&format!("{}/{route}", table.path));
    send(request.bearer_auth(table.token(seat)).json(&body)).await
}

pub(crate) async fn a_seat_that_is_taken_back_works_on_no_other_device(database: &Database) {
    let one = App::start_on(database, |_| {}).await;
    let two = App::start_on(database, |_| {}).await;
    let owner = one.create(json!({ "game": "go" })).await;
    let link = post(&one, &owner, "b", "seat/link", json!({})).await.1;
    assert_eq!(post(&two, &owner, "b", "seat/link", json!({})).await.1, link);
    let phone = TestGame { path: owner.path.clone(), seats: json!({ "b": link["token"] }) };
    assert_ne!(phone.token("b"), owner.token("b"));
    let mut socket = two.attend(&phone, "b").await;
    socket.until("pulse", |pulse| pulse["connected"]["b"] == true).await;
    two.run(&phone, "b C3, b resign, b rematch").await;
    let agreed = one.run(&owner, "w rematch").await;
    let stealing = post(&two, &phone, "b", "seat/take-back", json!({})).await;
    assert_problem(stealing, (422, "not-the-owner"));

    for used in [owner.token("b"), phone.token("b")] {
        let reusing = post(&one, &owner, "b", "seat/take-back", json!({ "token": used })).await;
        assert_problem(reusing, (422, "bad-request"));
    }
    let (status, taken) = post(&one, &owner, "b", "seat/take-back", json!({})).await;
    assert_eq!((status, socket.closing_code().await), (200, 1008));
    for old in [&owner, &phone] {
        assert_problem(two.say(old, "b", "still here").await, (403, "wrong-token"));
        let rematch = TestGame::rematch(&agreed, json!({ "w": old.seats["b"] }));
        assert_problem(two.say(&rematch, "w", "still here").await, (403, "wrong-token"));
    }
    let seats = json!({ "b": owner.seats["w"], "w": taken["seats"]["b"] });
    let rematch = TestGame::rematch(&agreed, seats);
    two.run(&rematch, "b C3, w D4").await;

    // A new link is another link, and can be switched off in its turn.
    let again = post(&one, &rematch, "w", "seat/link", json!({})).await.1;
    let tablet = TestGame::rematch(&agreed, json!({ "w": again["token"] }));
    assert_eq!(two.say(&tablet, "w", "hello").await.0, 201);
    assert_eq!(post(&one, &rematch, "w", "seat/take-back", json!({})).await.0, 200);
    assert_problem(two.say(&tablet, "w", "hello").await, (403, "wrong-token"));
}

pub(crate) async fn a_line_of_chat_is_stored_once_and_its_writer_can_erase_it(database: &Database) {
    let one = App::start_on(database, |_| {}).await;
    let two = App::start_on(database, |_| {}).await;
    let table = one.create(json!({ "game": "go" })).await;
    let line = json!({ "text": "my phone number", "key": "first" });
    let (first, second) = tokio::join!(
        post(&one, &table, "b", "chat", line.clone()),
        post(&two, &table, "b", "chat", line.clone())
    );
    assert_eq!((first.0, &first), (201, &second));
    let reply = post(&two, &table, "w", "chat", json!({ "text": "hi", "key": "first" })).await.1;
    let mut white = two.attend(&table, "w").await;
    assert_eq!(white.until("chat", |_| true).await["lines"], json!([first.1, reply]));

    assert_eq!(post(&one, &table, "b", "chat/erase", json!({})).await, (200, json!([reply])));
    assert_eq!(white.until("chat", |_| true).await, json!({ "lines": [reply], "whole": true }));
    assert_eq!(one.say(&table, "b", "again").await.1["n"], 3);
}

pub(crate) async fn games_that_were_never_played_are_erased_and_finished_ones_stay(
    database: &Database,
) {
    let app = App::start_on(database, |_| {}).await;
    let invitation = json!({ "game": "go", "invite": true, "color": "b" });
    let (expired, withdrawn) = (app.create(invitation.clone()).await, app.create(invitation).await);
    app.run(&withdrawn, "b cancel").await;
    let annulled = app.create(json!({ "game": "go" })).await;
    app.say(&annulled, "b", "anyone there?").await;
    app.run(&annulled, "b C3, b cancel").await;
    let finished = app.create(json!({ "game": "go" })).await;
    let before = app.run(&finished, "b C3, w resign").await;
    app.stop().await;

    execute(database, "UPDATE uptime SET uptime_ms = uptime_ms + 9 * 86400000").await;
    let app = App::start_on(database, |_| {}).await;
    for table in [&expired, &withdrawn, &annulled] {
        eventually(async || (app.get(&table.path).await.0 == 404).then_some(())).await;
    }
    assert_eq!(app.view(&finished).await, before);
    assert_eq!(execute(database, "DELETE FROM chat").await, 0);
    assert_eq!(execute(database, "DELETE FROM entries").await, 2);
}

pub(crate) async fn a_damaged_game_is_named_and_the_others_are_served(database: &Database) {
    let app = App::start_on(database, |_| {}).await;
    let whole = app.create(json!({ "game": "go" })).await;
    for damage in [
        "UPDATE entries SET entry = '{\"by\": ' WHERE seq = 2",
        "UPDATE entries SET entry = replace(entry, 'D4', 'C3') WHERE seq = 2",
        "DELETE FROM entries WHERE seq = 4",
        "DELETE FROM entries WHERE seq IN (2, 3)",
        "DELETE FROM entries WHERE seq > 0",
    ] {
        let table = app.create(json!({ "game": "go" })).await;
        app.run(&table, "b C3, w D4, b E5, w F6").await;
        let app = App::start_on(database, |_| {}).await;
        execute(database, &format!("{damage} AND game_id = '{}'", table.id())).await;
        assert_problem(app.get(&table.path).await, (500, "game-damaged"));
        let (_, list) = app.get(&format!("/api/games?ids={},{}", table.id(), whole.id())).await;
        assert_eq!(json!([list[0]["id"], list[1]]), json!([whole.id(), null]), "{damage}");
    }
}

/// Runs SQL behind the server's back, and gives the number of rows that it changed.
async fn execute(database: &Database, statement: &str) -> u64 {
    use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection, raw_sql};
    let statement = raw_sql(AssertSqlSafe(statement));
    match database {
        Database::Sqlite(path) => {
            let mut connection = SqliteConnection::connect(path.to_str().unwrap()).await.unwrap();
            statement.execute(&mut connection).await.unwrap().rows_affected()
        }
        _ => {
            // A database shows itself without its user.
            let url = database.to_string().replace("://127", "://dango@127");
            let mut connection = PgConnection::connect(&url).await.unwrap();
            statement.execute(&mut connection).await.unwrap().rows_affected()
        }
    }
}
