//! What a backup carries, and that reading one leaves it as it is.

use std::fs;
use std::path::{Path, PathBuf};

use dango_server::{CopyError, Database, copy_games};
use dango_test_inputs::needs;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::app::*;
use crate::storage::CLUSTER;

const FIRST_RELEASE: &str = "tests/fixtures/games-1.db";
/// Every table but those that say who is connected, and sqlx's own. `games` comes first.
const TABLES: &str = "SELECT name FROM sqlite_schema
    WHERE type = 'table' AND name NOT IN ('nodes', 'presence', '_sqlx_migrations') ORDER BY rowid";

async fn texts(path: &Path, sql: &str) -> Vec<String> {
    let mut file = SqliteConnection::connect(path.to_str().unwrap()).await.unwrap();
    let found = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut file).await.unwrap();
    file.close().await.unwrap();
    found
}

/// All the rows of [`TABLES`], as text.
async fn rows(path: &Path) -> Vec<String> {
    let mut rows = Vec::new();
    for table in texts(path, TABLES).await {
        let columns = texts(path, &format!("SELECT name FROM pragma_table_info('{table}')")).await;
        let all = format!("SELECT json_array('{table}', {}) FROM {table}", columns.join(","));
        rows.extend(texts(path, &format!("{all} ORDER BY 1")).await);
    }
    rows
}

async fn served_once(path: &Path) -> Database {
    let database = Database::Sqlite(path.into());
    App::start_on(&database, |_| {}).await.stop().await;
    database
}

/// A database in which every column of every table, whatever migration added it, has a value of its own.
async fn with_every_column_filled(path: &Path) -> Database {
    let database = served_once(path).await;
    for table in texts(path, TABLES).await {
        let values = format!(
            "SELECT CASE WHEN name = 'id' OR name GLOB '*_id' THEN '''game'''
                WHEN type = 'TEXT' THEN quote('Я ' || name) ELSE CAST(5000000000 + cid AS TEXT) END
            FROM pragma_table_info('{table}')"
        );
        let values = texts(path, &values).await.join(",");
        texts(path, &format!("INSERT INTO {table} VALUES ({values})")).await;
    }
    database
}

async fn assert_all_is_carried_through(between: Option<Database>) {
    let folder = tempfile::tempdir().unwrap();
    let [first, second, last] = ["first", "second", "last"].map(|name| folder.path().join(name));
    let between = between.unwrap_or(Database::Sqlite(second));
    copy_games(&with_every_column_filled(&first).await, &between).await.unwrap();
    copy_games(&between, &Database::Sqlite(last.clone())).await.unwrap();
    assert_eq!(rows(&last).await, rows(&first).await);
}

#[tokio::test]
async fn every_column_of_every_table_is_carried_through_sqlite() {
    assert_all_is_carried_through(None).await;
}

#[needs(pg_ctl)]
#[tokio::test]
async fn every_column_of_every_table_is_carried_through_postgres() {
    assert_all_is_carried_through(Some(CLUSTER.new_database().parse().unwrap())).await;
}

fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// The header's two format versions are 2 in a file that needs a write-ahead log beside it.
fn needs_a_log(file: &[u8]) -> bool {
    file[18..20] == [2, 2]
}

/// Restores the folder's only file with both read-only. The superuser could still write, so this also
/// checks that nothing did.
async fn restore_read_only(folder: &Path, into: &Database) -> u64 {
    let before = contents(folder);
    let [(backup, _)] = &before[..] else { panic!("a backup is one file") };
    let modified = || fs::metadata(folder).unwrap().modified().unwrap();
    let (allowed, was_modified) = (fs::metadata(folder).unwrap().permissions(), modified());
    for path in [backup, folder] {
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    }
    let restored = copy_games(&Database::Sqlite(backup.clone()), into).await;
    fs::set_permissions(folder, allowed).unwrap();
    assert!(contents(folder) == before && modified() == was_modified, "the backup was changed");
    restored.unwrap()
}

#[tokio::test]
async fn a_backup_is_one_file_that_restores_from_a_read_only_folder() {
    let [shelf, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (app, backup) = (App::start().await, shelf.path().join("monday?#%.db"));
    let table = app.create(json!({ "game": "go" })).await;
    let view = app.run(&table, "b C3").await;
    copy_games(&app.database, &Database::Sqlite(backup.clone())).await.unwrap();
    assert!(!needs_a_log(&fs::read(backup).unwrap()));
    restore_read_only(shelf.path(), &Database::Sqlite(App::database_in(&folder))).await;
    assert_eq!(App::start_in(folder, |_| {}).await.view(&table).await, view);
}

async fn restore_first_release(into: &Database) {
    let (shelf, mut file) = (tempfile::tempdir().unwrap(), fs::read(FIRST_RELEASE).unwrap());
    file[18..20].fill(2);
    fs::write(shelf.path().join("monday.db"), file).unwrap();
    assert_eq!(restore_read_only(shelf.path(), into).await, 11);
}

/// Checks that a database which has been served once ends up as if the backup itself had been migrated.
async fn assert_first_release_is_migrated(into: &Database) {
    App::start_on(into, |_| {}).await.stop().await;
    restore_first_release(into).await;
    let folder = tempfile::tempdir().unwrap();
    let [found, wanted] = ["found", "wanted"].map(|name| folder.path().join(name));
    copy_games(into, &Database::Sqlite(found.clone())).await.unwrap();
    fs::copy(FIRST_RELEASE, &wanted).unwrap();
    let mut file = SqliteConnection::connect(wanted.to_str().unwrap()).await.unwrap();
    let migrations = sqlx::migrate::Migrator::new(Path::new("migrations")).await.unwrap();
    for migration in migrations.iter().skip(1) {
        sqlx::raw_sql(migration.sql.clone()).execute(&mut file).await.unwrap();
    }
    file.close().await.unwrap();
    assert_eq!(rows(&found).await, rows(&wanted).await);
}

#[tokio::test]
async fn a_backup_of_the_first_release_is_migrated_into_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    assert_first_release_is_migrated(&Database::Sqlite(App::database_in(&folder))).await;
}

#[needs(pg_ctl)]
#[tokio::test]
async fn a_backup_of_the_first_release_is_migrated_into_postgres() {
    assert_first_release_is_migrated(&CLUSTER.new_database().parse().unwrap()).await;
}

#[tokio::test]
async fn a_new_copy_keeps_the_version_of_its_source_and_a_newer_source_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [old, copy, next] = ["old", "copy", "next"].map(|name| folder.path().join(name));
    fs::copy(FIRST_RELEASE, &old).unwrap();
    restore_first_release(&Database::Sqlite(copy.clone())).await;
    assert_eq!(rows(&copy).await, rows(&old).await);

    let newer = served_once(&copy).await;
    texts(&copy, "UPDATE _sqlx_migrations SET version = 999 WHERE version = 2").await;
    let refused = copy_games(&newer, &Database::Sqlite(next.clone())).await;
    assert!(matches!(refused, Err(CopyError::Source { cause, .. }) if cause.contains("newer")));
    assert!(!next.exists());
}
