//! The load benchmark: one real server and a throw-away database, all on loopback.
//!
//! ```sh
//! cargo build --release --workspace --bin dango --example load
//! target/release/examples/load target/release/dango live sqlite
//! ```

mod archive;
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

const USAGE: &str = "usage: load DANGO_BINARY live|archive sqlite|postgres";

struct Bench {
    node: Node,
    client: Client,
    database: String,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let [binary, measure @ ("live" | "archive"), kind @ ("sqlite" | "postgres")] = arguments[..]
    else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let folder = tempfile::tempdir().unwrap();
    let cluster = (kind == "postgres").then(Cluster::start);
    let file = format!("sqlite://{}", folder.path().join("games.db").display());
    let database = cluster.as_ref().map_or(file, Cluster::new_database);

    let flags = ["--limit", "sockets-per-address=10000", "--log", "error"];
    let node = Node::start(binary, &database, &flags, Stdio::inherit());
    let client = Client::builder().no_proxy().timeout(Duration::from_secs(30)).build().unwrap();
    let bench = Bench { node, client, database };
    if measure == "live" {
        live::measure(&bench).await
    } else {
        archive::measure(&bench).await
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

/// The median and the 99th percentile, in milliseconds.
fn percentiles(mut times: Vec<Duration>) -> [f64; 2] {
    times.sort_unstable();
    [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1000.0)
}
