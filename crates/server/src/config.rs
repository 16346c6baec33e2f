//! What the operator chooses.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use axum::http::Uri;
use axum::http::uri::Authority;
use dango_app::table::Timeouts;
use dango_bot::Network;
use dango_gtp::EngineCommand;

use crate::{DatabaseUrlError, Limits, NetworkDownload, PostgresUrl};

/// How to run the server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// `HOST:PORT`.
    pub listen: String,
    /// Where games are kept.
    pub database: Database,
    /// Finds a file of the browser's pages by its path. By default there are none.
    pub pages: fn(&str) -> Option<rust_embed::EmbeddedFile>,
    /// The least time between the computer's actions, so that a person can follow its cards.
    pub bot_pause: Duration,
    /// The neural network, for reviews, hints and opponents by rank.
    pub network: Option<Network>,
    /// How a server that starts without a network may get one: its own machine can ask for this
    /// download, and the file is taken up as soon as it appears. By default it gets none.
    pub network_download: Option<NetworkDownload>,
    /// Outside GTP engines, by the name under which each is offered as a Go opponent.
    pub engines: BTreeMap<String, EngineCommand>,
    /// How long an outside engine may take to start, or to answer.
    pub engine_timeout: Duration,
    /// Where players reach the server, if a proxy stands before it.
    pub public_url: Option<PublicUrl>,
    /// Whether a client's address is the last in `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// Whether `/metrics` answers everyone, and not only programs on this machine.
    pub public_metrics: bool,
    /// Whether the machine's own addresses are a container's, which other devices can't reach.
    pub in_container: bool,
    /// How long two people may leave a marking unchanged before the automatic count ends a new game.
    pub count_time: Duration,
    /// How long a player may be gone before the opponent can claim a new game.
    pub claim_time: Duration,
    /// How much may be asked of the server.
    pub limits: Limits,
}

impl Config {
    /// The default for [`Self::bot_pause`].
    pub const BOT_PAUSE: Duration = dango_app::computer::PAUSE;
    /// The default for [`Self::engine_timeout`].
    pub const ENGINE_TIMEOUT: Duration = Duration::from_secs(60);
    /// The default for [`Self::count_time`].
    pub const COUNT_TIME: Duration = Duration::from_millis(Timeouts::USUAL.count_ms as u64);
    /// The default for [`Self::claim_time`].
    pub const CLAIM_TIME: Duration = Duration::from_millis(Timeouts::USUAL.claim_ms as u64);

    /// The defaults for all but the address and the database.
    pub fn new(listen: impl Into<String>, database: Database) -> Self {
        Self {
            listen: listen.into(),
            database,
            pages: |_| None,
            bot_pause: Self::BOT_PAUSE,
            network: None,
            network_download: None,
            engines: BTreeMap::new(),
            engine_timeout: Self::ENGINE_TIMEOUT,
            public_url: None,
            behind_proxy: false,
            public_metrics: false,
            in_container: false,
            count_time: Self::COUNT_TIME,
            claim_time: Self::CLAIM_TIME,
            limits: Limits::default(),
        }
    }
}

/// Where games are kept. Of a URL, only the host and the name of the database are ever shown.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Database {
    /// An SQLite file, made with its folder if missing.
    Sqlite(PathBuf),
    /// A PostgreSQL database, which any number of servers may share.
    Postgres(PostgresUrl),
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => write!(f, "{url:?}"),
        }
    }
}

impl FromStr for Database {
    type Err = DatabaseUrlError;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => {
                PostgresUrl::parse(url, |name| std::env::var(name).ok()).map(Self::Postgres)
            }
            _ => Err(DatabaseUrlError::Malformed),
        }
    }
}

/// An origin, such as `https://go.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    is_secure: bool,
    host: String,
    port: u16,
}

/// The text is not an origin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a public URL is http:// or https://, a host and perhaps a port, with no path")]
#[non_exhaustive]
pub struct PublicUrlError;

impl PublicUrl {
    pub(crate) fn host(&self) -> &str {
        &self.host
    }

    /// Whether a request for this origin would have that `Host`.
    pub(crate) fn is_at(&self, host: &Authority) -> bool {
        let port = host.port_u16().unwrap_or(usual_port(self.is_secure));
        self.host.eq_ignore_ascii_case(host.host()) && self.port == port
    }
}

fn usual_port(is_secure: bool) -> u16 {
    if is_secure { 443 } else { 80 }
}

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let uri: Uri = text.parse().map_err(|_| PublicUrlError)?;
        match (uri.scheme_str(), uri.host(), uri.path(), uri.query()) {
            (Some(scheme @ ("http" | "https")), Some(host), "/", None) if !host.is_empty() => {
                let is_secure = scheme == "https";
                let port = uri.port_u16().unwrap_or(usual_port(is_secure));
                Ok(Self { is_secure, host: host.to_ascii_lowercase(), port })
            }
            _ => Err(PublicUrlError),
        }
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.host)?;
        if self.port == usual_port(self.is_secure) { Ok(()) } else { write!(f, ":{}", self.port) }
    }
}
