//! Dango's server: `dango-app` for many people, by HTTP and WebSocket, with SQL for storage.
//!
//! ```no_run
//! # async fn serve() -> Result<(), Box<dyn std::error::Error>> {
//! use dango_server::{Config, Database, Server};
//!
//! let config = Config::new("127.0.0.1:8361", Database::Sqlite("games.db".into()));
//! Server::bind(config).await?.run(std::future::pending()).await?;
//! # Ok(()) }
//! ```

mod clubs;
mod config;
mod connections;
mod database_url;
mod engines;
mod error;
mod games;
mod http;
mod hub;
mod limits;
mod metrics;
mod network;
mod players;
mod random;
mod reach;
mod server;
mod store;
mod tournaments;
mod uptime;
mod workers;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use clubs::{ListedClub, Recovered, RecoveryError, list_clubs, recover_club};
pub use config::{Config, Database, PublicUrl, PublicUrlError};
pub use database_url::{DatabaseUrlError, PostgresUrl};
pub use limits::{Limits, UnknownLimit};
pub use network::{
    DownloadError, NetworkDownload, NetworkFileError, PublishedNetwork, read_network,
};
pub use server::{Server, StartError};
pub use store::{CopyError, copy_games};

/// Nothing here leaves its data half changed, so a panic elsewhere is no reason to refuse the lock.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
