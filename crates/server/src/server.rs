//! Starting and stopping.

use std::fmt::Display;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

use crate::error::Problem;
use crate::games::Games;
use crate::reach::Reach;
use crate::store::Store;
use crate::{Config, Database, connections, http, random};

/// How long each step of stopping may take: the requests under way, then the database.
const STOP_WITHIN: Duration = Duration::from_secs(4);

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
    /// The database can't be made, reached, read or written.
    #[error("can't keep games in {place}: {cause}")]
    Database {
        /// The file, or the host and the name of the database.
        place: String,
        /// What the system or the database said.
        cause: String,
    },
}

impl StartError {
    pub(crate) fn database(database: &Database, cause: impl Display) -> Self {
        Self::Database { place: database.to_string(), cause: cause.to_string() }
    }
}

/// A server that has its port and its database.
pub struct Server {
    listener: TcpListener,
    games: Arc<Games>,
    pages: http::Pages,
}

impl Server {
    /// Takes the port, then opens and migrates the database, so that a busy port creates no file.
    ///
    /// It also raises the process's limit on open files as far as it may, since each socket is one.
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        allow_many_files();
        let unusable = |cause: io::Error| match cause.kind() {
            io::ErrorKind::AddrInUse => StartError::AddressInUse(config.listen.clone()),
            _ => StartError::Listen { address: config.listen.clone(), cause },
        };
        let listener = TcpListener::bind(&config.listen).await.map_err(unusable)?;
        let reach = Reach::new(listener.local_addr().map_err(unusable)?, &config);

        let failed = |problem: Problem| StartError::database(&config.database, problem.error);
        let node = random::id().map_err(failed)?;
        let store = Store::open(&config.database, node).await?;
        let games = Arc::new(Games::new(store, reach, &config));
        games.register().await.map_err(failed)?;
        Ok(Self { listener, games, pages: config.pages })
    }

    /// Where the server listens, with the real port if port 0 was asked for.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Where other devices of the local network reach it, the likeliest first. None on loopback
    /// or in a container.
    pub fn network_urls(&self) -> Vec<String> {
        self.games.reach.network_origins()
    }

    /// Serves until `shutdown` completes. Then it closes the sockets, gives the requests under way a
    /// few seconds to finish, and tells the other nodes that it has gone.
    pub async fn run(self, shutdown: impl Future<Output = ()> + Send + 'static) -> io::Result<()> {
        let Self { listener, games, pages } = self;
        tracing::info!(node = games.store.node(), address = %listener.local_addr()?, "serving");
        let mut upkeep = games.start_upkeep();
        let draining = async {
            connections::serve(
                listener,
                http::router(games.clone(), pages),
                games.stopping.subscribe(),
            )
            .await;
            while games.limiter.sockets.taken() > 0 {
                sleep(Duration::from_millis(10)).await;
            }
        };
        let deadline = async {
            shutdown.await;
            games.stopping.send_replace(true);
            sleep(STOP_WITHIN).await;
        };
        tokio::select! {
            () = draining => {}
            () = deadline => {}
        }

        upkeep.shutdown().await;
        let leaving = async {
            let _ = games.retire().await;
            games.store.close().await;
        };
        let _ = timeout(STOP_WITHIN, leaving).await;
        tracing::info!(node = games.store.node(), "stopped");
        Ok(())
    }
}

fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut limit = getrlimit(Resource::Nofile);
        // macOS has no hard limit, and yet refuses to go beyond this.
        limit.current = limit.current.map(|now| now.max(limit.maximum.unwrap_or(10_240)));
        let _ = setrlimit(Resource::Nofile, limit);
    }
}
