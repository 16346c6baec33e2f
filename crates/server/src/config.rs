//! What the operator chooses.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use dango_gtp::EngineCommand;

/// How to run the server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// `HOST:PORT`.
    pub listen: String,
    /// Where games are kept.
    pub database: Database,
    /// The least time between the computer's actions, so that a person can follow its cards.
    pub bot_pause: Duration,
    /// Outside GTP engines, by the name under which each is offered as a Go opponent.
    pub engines: BTreeMap<String, EngineCommand>,
    /// How long an outside engine may take to start, or to answer.
    pub engine_timeout: Duration,
}

impl Config {
    /// The default for [`Self::bot_pause`].
    pub const BOT_PAUSE: Duration = Duration::from_millis(600);
    /// The default for [`Self::engine_timeout`].
    pub const ENGINE_TIMEOUT: Duration = Duration::from_secs(60);

    /// The defaults for all but the address and the database.
    pub fn new(listen: impl Into<String>, database: Database) -> Self {
        Self {
            listen: listen.into(),
            database,
            bot_pause: Self::BOT_PAUSE,
            engines: BTreeMap::new(),
            engine_timeout: Self::ENGINE_TIMEOUT,
        }
    }
}

/// Where games are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Database {
    /// An SQLite file, made with its folder if missing.
    Sqlite(PathBuf),
}

/// The text is not the URL of a database that the server can use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the database URL must be sqlite://PATH")]
#[non_exhaustive]
pub struct DatabaseUrlError;

impl FromStr for Database {
    type Err = DatabaseUrlError;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        let path = url
            .strip_prefix("sqlite://")
            .filter(|path| !path.is_empty())
            .ok_or(DatabaseUrlError)?;
        Ok(Self::Sqlite(path.into()))
    }
}
