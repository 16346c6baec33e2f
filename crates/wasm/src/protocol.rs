//! What passes between the Worker's script and this module.

use std::collections::HashMap;

use dango_app::Error;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// One try at a request.
#[derive(Deserialize)]
pub struct Request {
    /// `GET` or `POST`.
    pub method: String,
    /// What follows `/api/`, with the query.
    pub path: String,
    /// A seat's token.
    pub token: Option<String>,
    /// Milliseconds since 1970.
    pub now: i64,
    /// New random bytes.
    pub seed: [u8; 32],
    /// The JSON of each game that an earlier try asked for, or null if none has that id.
    pub games: HashMap<String, Option<String>>,
    /// Whether the site has a neural network, which the page loads when it is needed.
    #[serde(default)]
    pub site_has_network: bool,
    /// It comes beside the JSON, since it may be any file.
    #[serde(skip)]
    pub body: Vec<u8>,
}

/// What the caller must do, in this order: store `writes`; then try again if `needs` names games,
/// or if a write found its game changed; or else answer with `body`.
#[derive(Default, Serialize)]
pub struct Reply {
    /// Games to store, all or none.
    pub writes: Vec<Write>,
    /// Games to read for the next try.
    pub needs: Vec<String>,
    /// Whether the body is a refusal.
    pub is_refusal: bool,
    /// The computer's turn that the game now waits for.
    pub computer_turn: Option<ComputerTurn>,
    /// JSON, or the file that the route gives.
    #[serde(skip)]
    pub body: Vec<u8>,
}

/// A game to store.
#[derive(Serialize)]
pub struct Write {
    /// Its id.
    pub id: String,
    /// The `seq` that the stored game must have; none if there must be no such game yet.
    pub replaces: Option<u32>,
    /// Its new `seq`.
    pub seq: u32,
    /// The whole game.
    pub json: String,
}

/// To take it, post its `seq` to `games/ID/computer-turn`.
#[derive(Serialize)]
pub struct ComputerTurn {
    /// The game's id.
    pub id: String,
    /// The game's `seq`.
    pub seq: u32,
    /// The least time before the action shows, so that a person can follow the cards.
    pub pause_ms: u64,
    /// Whether the neural network should be posted to `network` first.
    pub needs_network: bool,
}

/// A route stops early with a refusal, or with what it needs for another try.
pub(crate) type Outcome<T = Reply> = Result<T, Box<Reply>>;

impl Request {
    pub(crate) fn route(&self) -> (&str, Vec<&str>) {
        let path = self.path.split('?').next().unwrap_or_default();
        (&self.method, path.split('/').collect())
    }

    pub(crate) fn query<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let query = self.path.split_once('?').map_or("", |(_, query)| query);
        serde_urlencoded::from_str(query).map_err(|cause| Error::illegal("bad-request", cause))
    }

    pub(crate) fn file(&self, most_bytes: usize) -> Result<&[u8], Error> {
        (self.body.len() <= most_bytes).then_some(&*self.body).ok_or_else(Error::too_large)
    }

    pub(crate) fn json<T: DeserializeOwned>(&self, most_bytes: usize) -> Result<T, Error> {
        dango_app::from_json(self.file(most_bytes)?)
    }
}

impl Reply {
    pub(crate) fn file(body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into(), ..Self::default() }
    }

    pub(crate) fn json(answer: impl Serialize) -> Self {
        Self::file(serde_json::to_vec(&answer).expect("an answer is plain data"))
    }
}

impl From<Error> for Box<Reply> {
    fn from(error: Error) -> Self {
        Self::new(Reply { is_refusal: true, ..Reply::json(error) })
    }
}
