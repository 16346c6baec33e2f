//! Refusals, as the API words them.

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use dango_rules::Refusal;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

/// Why a request was refused. Nothing has changed, except perhaps after a 503.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Problem {
    #[serde(skip)]
    status: StatusCode,
    /// A stable name for the cause, such as `occupied` or `stale-seq`.
    pub(crate) code: &'static str,
    /// The cause as a sentence in English.
    pub(crate) message: String,
    /// For `bad-record`: the `line`, the reader's own `code`, and the values that the message names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<HashMap<String, Value>>)]
    detail: Option<Value>,
    #[serde(skip)]
    retry_seconds: Option<u32>,
}

impl Problem {
    pub(crate) fn new(status: StatusCode, code: &'static str, cause: impl Display) -> Self {
        let mut message = cause.to_string();
        if let Some(first) = message.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        if !message.ends_with('.') {
            message.push('.');
        }
        Self { status, code, message, detail: None, retry_seconds: None }
    }

    pub(crate) fn with_detail(self, detail: &impl Serialize) -> Self {
        Self { detail: serde_json::to_value(detail).ok(), ..self }
    }

    /// A well-formed request that the game or the server does not allow.
    pub(crate) fn illegal(code: &'static str, cause: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, cause)
    }

    pub(crate) fn no_such_game() -> Self {
        Self::new(StatusCode::NOT_FOUND, "no-such-game", "there is no game with this id")
    }

    pub(crate) fn stale() -> Self {
        Self::new(StatusCode::CONFLICT, "stale-seq", "the game is not at that seq: fetch it again")
    }

    pub(crate) fn seat_taken() -> Self {
        Self::new(StatusCode::CONFLICT, "seat-taken", "this game has no free seat")
    }

    /// A limit is reached for now.
    pub(crate) fn too_many(code: &'static str, cause: impl Display, wait: Duration) -> Self {
        let retry_seconds = Some(wait.as_secs_f64().ceil() as u32);
        Self { retry_seconds, ..Self::new(StatusCode::TOO_MANY_REQUESTS, code, cause) }
    }

    /// A fault of ours. The cause goes to the log, not to the client.
    pub(crate) fn internal(cause: impl Display) -> Self {
        tracing::error!("{cause}");
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "internal",
            "the server failed; its log has the cause",
        )
    }

    pub(crate) fn is_conflict(&self) -> bool {
        self.status == StatusCode::CONFLICT
    }

    /// Whether the same request may succeed later.
    pub(crate) fn is_passing(&self) -> bool {
        self.retry_seconds.is_some()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::illegal(refusal.code(), refusal)
    }
}

impl From<QueryRejection> for Problem {
    fn from(cause: QueryRejection) -> Self {
        Self::illegal("bad-request", cause)
    }
}

/// Why the database can't read or write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StorageFault {
    #[error("the database is not answering")]
    Away,
    #[error("the database's disk is full")]
    DiskFull,
    #[error("the database is read-only")]
    ReadOnly,
    #[error("the database's disk fails to read or write, or a quota is used up")]
    DiskError,
    #[error("a part of the database is damaged")]
    Damaged,
}

impl StorageFault {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Away => "database-away",
            Self::DiskFull => "disk-full",
            Self::ReadOnly => "database-read-only",
            Self::DiskError => "disk-error",
            Self::Damaged => "database-damaged",
        }
    }
}

impl From<StorageFault> for Problem {
    fn from(fault: StorageFault) -> Self {
        let retry_seconds = match fault {
            StorageFault::Away => Some(1),
            StorageFault::DiskFull | StorageFault::ReadOnly | StorageFault::DiskError => Some(5),
            StorageFault::Damaged => None,
        };
        Self { retry_seconds, ..Self::new(StatusCode::SERVICE_UNAVAILABLE, fault.code(), fault) }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let challenge = (self.status == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        let retry = self.retry_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, challenge, retry, Json(self)).into_response()
    }
}
