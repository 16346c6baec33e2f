//! A database that goes silent, fills up, turns read-only or is damaged.

use std::fs;
use std::time::Duration;

use dango_test_inputs::needs;
use futures_util::future::join_all;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use url::Url;

use crate::app::*;
use crate::proxy::Proxy;
use crate::storage::CLUSTER;

async fn until_healthy(app: &App) {
    let is_healthy = async || app.request("/healthz").send().await.unwrap().status() == 200;
    eventually(async || is_healthy().await.then_some(())).await;
}

async fn run(database: &mut PgConnection, sql: &str) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(database).await.unwrap();
}

async fn until_listening(database: &mut PgConnection) {
    let listeners = "SELECT count(*) FROM pg_stat_activity
        WHERE datname = current_database() AND (query LIKE 'LISTEN%' OR query = 'SELECT 1')";
    eventually(async || {
        let found: i64 = sqlx::query_scalar(listeners).fetch_one(&mut *database).await.unwrap();
        (found > 0).then_some(())
    })
    .await;
}

#[needs(pg_ctl)]
#[tokio::test]
async fn after_a_silent_failover_the_pool_and_the_listener_recover_within_30_seconds() {
    let mut url: Url = CLUSTER.new_database().parse().unwrap();
    let mut direct = PgConnection::connect(url.as_str()).await.unwrap();
    let proxy = Proxy::start(url.socket_addrs(|| None).unwrap()[0]).await;
    url.set_port(Some(proxy.address.port())).unwrap();
    let app = App::start_on(&url.as_str().parse().unwrap(), |_| {}).await;
    until_listening(&mut direct).await;
    let table = app.create(json!({ "game": "go" })).await;

    // The lock holds every connection of the pool in the middle of a read or a write.
    run(&mut direct, "BEGIN; LOCK games, uptime").await;
    let crowd = join_all((0..40).map(|n| match n % 2 {
        0 => send(app.request(&table.path)),
        _ => send(app.posting("/api/games").json(&json!({ "game": "go" }))),
    }));
    let failing = async {
        tokio::time::sleep(Duration::from_secs(1)).await;
        proxy.go_quiet();
        assert_problem(app.get("/healthz").await, (503, "database-away"));
        run(&mut direct, "ROLLBACK").await;
        proxy.resume();
        let recovering = async {
            until_healthy(&app).await;
            until_listening(&mut direct).await;
        };
        tokio::time::timeout(Duration::from_secs(30), recovering).await.unwrap();
    };
    for answer in tokio::join!(crowd, failing).0 {
        assert_problem(answer, (503, "database-away"));
    }
    app.run(&table, "b C3").await;
}

#[needs(pg_ctl)]
#[tokio::test]
async fn while_postgres_is_read_only_games_are_shown_and_then_play_goes_on() {
    let url = CLUSTER.new_database();
    let mut direct = PgConnection::connect(&url).await.unwrap();
    let app = App::start_on(&url.parse().unwrap(), |_| {}).await;
    let table = app.create(json!({ "game": "go" })).await;
    let alter = format!("ALTER DATABASE {}", url.rsplit('/').next().unwrap());
    run(&mut direct, &format!("{alter} SET default_transaction_read_only = on")).await;
    let restart_sessions = "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()";
    run(&mut direct, restart_sessions).await;

    eventually(async || {
        let health = app.request("/healthz").send().await.unwrap().text().await.unwrap();
        health.contains("database-read-only").then_some(())
    })
    .await;
    assert_problem(app.try_act(&table, "b", action("C3")).await, (503, "database-read-only"));
    assert!(app.pulse(&table).await["now"].is_i64());
    assert_eq!(app.get("/api/lobby").await.0, 200);
    app.watch_until(&table, |view| view["seq"] == 0).await;

    // The sessions that are open stay read-only, like those to a primary that has become a standby.
    run(&mut direct, &format!("{alter} RESET default_transaction_read_only")).await;
    eventually(async || (app.try_act(&table, "b", action("C3")).await.0 == 200).then_some(()))
        .await;
    until_healthy(&app).await;
}

#[needs(pg_ctl)]
#[tokio::test]
async fn when_postgres_has_no_room_for_a_move_the_health_check_says_so() {
    let url = CLUSTER.new_database();
    let mut direct = PgConnection::connect(&url).await.unwrap();
    let app = App::start_on(&url.parse().unwrap(), |_| {}).await;
    let table = app.create(json!({ "game": "go" })).await;
    for (condition, code) in [
        ("disk_full", "disk-full"),
        ("io_error", "disk-error"),
        ("data_corrupted", "database-damaged"),
    ] {
        let fail = format!(
            "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE {condition}; END';
            CREATE TRIGGER fail BEFORE INSERT ON entries EXECUTE FUNCTION fail()"
        );
        run(&mut direct, &fail).await;
        assert_problem(app.try_act(&table, "b", action("C3")).await, (503, code));
        assert_problem(app.get("/healthz").await, (503, code));
        run(&mut direct, "DROP FUNCTION fail CASCADE").await;
    }
    assert_eq!(app.run(&table, "b C3").await["seq"], 1);
    until_healthy(&app).await;
}

#[tokio::test]
async fn a_corrupt_page_is_named_and_the_games_on_other_pages_go_on() {
    let app = App::start().await;
    let mut tables = Vec::new();
    for _ in 0..40 {
        let table = app.create(json!({ "game": "go" })).await;
        app.run(&table, "b C3, w D4").await;
        tables.push(table);
    }
    let folder = app.stop().await;
    let path = App::database_in(&folder);
    let mut file = SqliteConnection::connect(path.to_str().unwrap()).await.unwrap();
    let leaf = "SELECT pgoffset, pgsize FROM dbstat WHERE name = 'games' AND pagetype = 'leaf'";
    let (start, size): (u32, u32) = sqlx::query_as(leaf).fetch_one(&mut file).await.unwrap();
    file.close().await.unwrap();
    let mut bytes = fs::read(&path).unwrap();
    bytes[start as usize..][..size as usize].fill(0xff);
    fs::write(&path, bytes).unwrap();

    let app = App::start_in(folder, |_| {}).await;
    assert_problem(app.get(&tables[0].path).await, (503, "database-damaged"));
    app.run(&tables[39], "b E5").await;
    assert_problem(app.get("/healthz").await, (503, "database-damaged"));
}
