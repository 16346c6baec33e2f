//! People who have taken a name. A key is exchanged for a token on each device, so only that
//! exchange needs guarding against guesses.

mod erasure;
mod items;
mod key;

use axum::http::StatusCode;
use dango_app::secret;
use dango_rules::clean_name;
pub(crate) use items::{Item, Items, OwnRatings, WeakTheme};
pub(crate) use key::Key;

use crate::error::Problem;
use crate::random;
use crate::store::Store;

pub(crate) const MAX_NAME_CHARS: usize = 60;

/// A player, as one device is signed in.
pub(crate) struct Player {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) created_ms: i64,
    pub(crate) seen_ms: i64,
    pub(crate) playing: Option<String>,
    /// Of the last change to the player's items.
    pub(crate) revision: i64,
    /// The hash of the device's token.
    pub(crate) device: String,
}

/// A player who is not stored yet.
pub(crate) struct NewPlayer {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) key: Key,
}

impl NewPlayer {
    pub(crate) fn named(name: &str) -> Result<Self, Problem> {
        Ok(Self { id: random::id()?, name: checked_name(name)?, key: Key::new()? })
    }
}

/// The name of a player or a club, on one line and with single spaces.
pub(crate) fn checked_name(typed: &str) -> Result<String, Problem> {
    let name = clean_name(typed).map(|name| Vec::from_iter(name.split_whitespace()).join(" "));
    name.filter(|name| name.chars().count() <= MAX_NAME_CHARS).ok_or_else(|| {
        let cause = format_args!("a name has 1 to {MAX_NAME_CHARS} characters");
        Problem::illegal("bad-full-name", cause)
    })
}

impl Store {
    /// The player whom a device's token is for.
    pub(crate) async fn signed_in(&self, token: Option<&str>) -> Result<Player, Problem> {
        let refusal = |code, cause| Problem::new(StatusCode::UNAUTHORIZED, code, cause);
        let token =
            token.ok_or_else(|| refusal("no-player", "send a device's token as Dango-Player"))?;
        match self.device(&secret::hash(token)).await? {
            Some(Some(player)) => Ok(player),
            Some(None) => Err(refusal("signed-out", "this device has been signed out")),
            None => Err(refusal("unknown-player", "this server does not know the device")),
        }
    }
}
