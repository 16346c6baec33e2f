//! Dango's web app: the HTTP API, a WebSocket for updates, storage, and the embedded pages.
//!
//! ```no_run
//! # async fn serve() -> Result<(), Box<dyn std::error::Error>> {
//! use dango_server::{Config, Database, Server};
//!
//! let config = Config::new("127.0.0.1:8361", Database::Sqlite("games.db".into()));
//! Server::bind(config).await?.run(std::future::pending()).await?;
//! # Ok(()) }
//! ```

mod computer;
mod config;
mod engines;
mod error;
mod games;
mod http;
mod hub;
mod review;
mod secret;
mod store;
mod table;
mod thinking;
mod view;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub use config::{Config, Database, DatabaseUrlError};
use games::Games;
use store::Store;

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Another program listens at the address.
    #[error("{0} is already in use")]
    AddressInUse(String),
    /// The address is malformed, or not this machine's to use.
    #[error("can't listen on {address}: {cause}")]
    Listen {
        /// As it was given.
        address: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The database's folder or file can't be made, read or written.
    #[error("can't keep games in {}: {cause}", path.display())]
    Database {
        /// The database file.
        path: PathBuf,
        /// What the system or SQLite said.
        cause: String,
    },
}

/// A server that has its port and its database.
pub struct Server {
    listener: TcpListener,
    games: Arc<Games>,
}

impl Server {
    /// Takes the port, then opens and migrates the database, so that a busy port creates no file.
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let listener =
            TcpListener::bind(&config.listen).await.map_err(|cause| match cause.kind() {
                io::ErrorKind::AddrInUse => StartError::AddressInUse(config.listen.clone()),
                _ => StartError::Listen { address: config.listen.clone(), cause },
            })?;
        let store = Store::open(&config.database).await?;
        Ok(Self { listener, games: Arc::new(Games::new(store, &config)) })
    }

    /// Where the server listens, with the real port if port 0 was asked for.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until `shutdown` completes, and then finishes the requests under way.
    pub async fn run(self, shutdown: impl Future<Output = ()> + Send + 'static) -> io::Result<()> {
        // Updates are small, and must not wait to be bundled.
        let listener = self.listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let served = axum::serve(listener, http::router(self.games.clone()))
            .with_graceful_shutdown(shutdown)
            .await;
        self.games.store.close().await;
        served
    }
}
