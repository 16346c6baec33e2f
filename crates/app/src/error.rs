//! Why a request is refused.

use std::fmt::Display;

use dango_rules::Refusal;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

/// Why a request was refused. Nothing has changed, except perhaps after a 503.
#[derive(Clone, Debug, Serialize, ToSchema, thiserror::Error)]
#[schema(as = Problem)]
#[error("{message}")]
pub struct Error {
    /// The sort of cause.
    #[serde(skip)]
    pub kind: ErrorKind,
    /// A stable name for the cause, such as `occupied` or `stale-seq`.
    pub code: &'static str,
    /// The cause as a sentence in English.
    pub message: String,
    /// For a faulty file: the `line`, the reader's own `code`, and the values that the message names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<HashMap<String, Value>>)]
    detail: Option<Value>,
}

/// The sort of an [`Error`], from which a transport picks its status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The request can't be read.
    Malformed,
    /// It needs a seat's token, and has none.
    NoToken,
    /// Its token is not for this game.
    Forbidden,
    /// What it names doesn't exist.
    NotFound,
    /// Another request came first.
    Conflict,
    /// It is past a limit on size.
    TooLarge,
    /// It is well formed, and the game or the rules don't allow it.
    Illegal,
    /// The fault is ours.
    Internal,
}

impl Error {
    /// The cause becomes a sentence, with a capital and a full stop.
    pub fn new(kind: ErrorKind, code: &'static str, cause: impl Display) -> Self {
        let mut message = cause.to_string();
        if let Some(first) = message.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        if !message.ends_with('.') {
            message.push('.');
        }
        Self { kind, code, message, detail: None }
    }

    /// Adds the values that the message names, for a page to put into its own words.
    pub fn with_detail(self, detail: &impl Serialize) -> Self {
        Self { detail: serde_json::to_value(detail).ok(), ..self }
    }

    /// A well-formed request that is not allowed.
    pub fn illegal(code: &'static str, cause: impl Display) -> Self {
        Self::new(ErrorKind::Illegal, code, cause)
    }

    /// A fault of ours.
    pub fn internal(cause: impl Display) -> Self {
        Self::new(ErrorKind::Internal, "internal", cause)
    }

    /// No route has that path.
    pub fn no_such_route() -> Self {
        Self::new(ErrorKind::NotFound, "no-such-route", "there is nothing at this address")
    }

    /// No game has that id.
    pub fn no_such_game() -> Self {
        Self::new(ErrorKind::NotFound, "no-such-game", "there is no game with this id")
    }

    /// The game has gone on since the request's `seq`.
    pub fn stale() -> Self {
        Self::new(ErrorKind::Conflict, "stale-seq", "the game is not at that seq: fetch it again")
    }

    /// The invitation has been accepted, or there was none.
    pub fn seat_taken() -> Self {
        Self::new(ErrorKind::Conflict, "seat-taken", "this game has no free seat")
    }

    /// The request carries no token.
    pub fn no_token() -> Self {
        Self::new(ErrorKind::NoToken, "no-token", "send a seat's token as Authorization: Bearer")
    }

    /// The token holds no seat of the game.
    pub fn wrong_token() -> Self {
        Self::new(ErrorKind::Forbidden, "wrong-token", "the token is for no seat of this game")
    }

    /// What is asked for takes the neural network, and there is none.
    pub fn needs_network(what: &str) -> Self {
        let cause = format_args!("{what} needs the neural network, which `dango network` gets");
        Self::illegal("needs-network", cause)
    }

    /// The body is past its route's limit.
    pub fn too_large() -> Self {
        Self::new(ErrorKind::TooLarge, "too-large", "the body is too large")
    }

    /// The code of [`Self::damaged`].
    pub const DAMAGED: &str = "game-damaged";

    /// A stored game can't be read back.
    pub fn damaged(cause: impl Display) -> Self {
        let cause = format_args!("this game is damaged in storage: {cause}");
        Self::new(ErrorKind::Internal, Self::DAMAGED, cause)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::illegal(refusal.code(), refusal)
    }
}
