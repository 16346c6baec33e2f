//! The load benchmark: one real server and a throw-away database, all on loopback.
//!
//! ```sh
//! ulimit -n 30000
//! cargo build --release --workspace --bin dango --example load
//! target/release/examples/load target/release/dango live sqlite
//! ```

mod archive;
mod club;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/cluster.rs"]
mod cluster;
mod live;
#[path = "../../tests/support/node.rs"]
mod node;
mod script;

use std::process::{ExitCode, Stdio};
use std::time::Duration;

use cluster::Cluster;
use node::Node;
use reqwest::Client;
use sqlx::{AssertSqlSafe, PgPool, SqlitePool};

const USAGE: &str = "usage: load DANGO_BINARY live|live-views|archive|club sqlite|postgres [GAMES]";
/// Each takes two open files, in the server and here.
const USUAL_GAMES: usize = 10_000;

struct Bench {
    node: Node,
    client: Client,
    database: String,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let games = arguments.get(3).and_then(|games| games.parse().ok()).filter(|&games| games > 0);
    arguments.pop_if(|_| games.is_some());
    let games = games.unwrap_or(USUAL_GAMES);
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let [
        binary,
        measure @ ("live" | "live-views" | "archive" | "club"),
        kind @ ("sqlite" | "postgres"),
    ] = arguments[..]
    else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let folder = tempfile::tempdir().unwrap();
    let cluster = (kind == "postgres").then(Cluster::start);
    let file = format!("sqlite://{}", folder.path().join("games.db").display());
    let database = cluster.as_ref().map_or(file, Cluster::new_database);

    let flags = ["--limit", "sockets-per-address=30000", "--log", "error"];
    let node = Node::start(binary, &database, &flags, Stdio::inherit());
    let client = Client::builder().no_proxy().timeout(Duration::from_secs(30)).build().unwrap();
    let bench = Bench { node, client, database };
    match measure {
        "live" => live::measure(&bench, "?changes=true", games).await,
        "live-views" => live::measure(&bench, "", games).await,
        "club" => club::measure(&bench).await,
        _ => archive::measure(&bench).await,
    }
    ExitCode::SUCCESS
}

impl Bench {
    /// Goes round the server, to fill the database faster than games could be played.
    async fn run_sql(&self, statements: String) {
        let statements = sqlx::raw_sql(AssertSqlSafe(statements));
        if self.database.starts_with("sqlite") {
            let pool = SqlitePool::connect(&self.database).await.unwrap();
            statements.execute(&pool).await.unwrap();
            sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&pool).await.unwrap();
            pool.close().await;
        } else {
            let pool = PgPool::connect(&self.database).await.unwrap();
            statements.execute(&pool).await.unwrap();
            sqlx::raw_sql("ANALYZE; CHECKPOINT").execute(&pool).await.unwrap();
            pool.close().await;
        }
    }
}

/// The median and the 99th percentile.
fn percentiles<T: Copy + Ord>(mut values: Vec<T>) -> [T; 2] {
    values.sort_unstable();
    [50, 99].map(|percent| values[values.len() * percent / 100])
}

fn milliseconds(times: Vec<Duration>) -> [f64; 2] {
    percentiles(times).map(|time| time.as_secs_f64() * 1000.0)
}
