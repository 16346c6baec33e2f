//! Refusals, as HTTP carries them.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use dango_app::{Error, ErrorKind};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

/// A refusal with its status.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    status: StatusCode,
    pub(crate) error: Error,
    retry_seconds: Option<u32>,
}

impl Problem {
    /// A refusal that only a server has cause for.
    pub(crate) fn new(status: StatusCode, code: &'static str, cause: impl Display) -> Self {
        Self { status, error: Error::illegal(code, cause), retry_seconds: None }
    }

    pub(crate) fn illegal(code: &'static str, cause: impl Display) -> Self {
        Error::illegal(code, cause).into()
    }

    /// A limit is reached for now.
    pub(crate) fn too_many(code: &'static str, cause: impl Display, wait: Duration) -> Self {
        let retry_seconds = Some(wait.as_secs_f64().ceil() as u32);
        Self { retry_seconds, ..Self::new(StatusCode::TOO_MANY_REQUESTS, code, cause) }
    }

    pub(crate) fn internal(cause: impl Display) -> Self {
        Error::internal(cause).into()
    }

    pub(crate) fn is_conflict(&self) -> bool {
        self.status == StatusCode::CONFLICT
    }

    pub(crate) fn is_not_found(&self) -> bool {
        self.status == StatusCode::NOT_FOUND
    }

    /// Whether one game, or one page of the database, can't be read.
    pub(crate) fn is_damage(&self) -> bool {
        [Error::DAMAGED, StorageFault::Damaged.code()].contains(&self.error.code)
    }

    /// Whether the same request may succeed later.
    pub(crate) fn is_retryable(&self) -> bool {
        self.retry_seconds.is_some()
    }
}

impl From<Error> for Problem {
    fn from(mut error: Error) -> Self {
        let status = match error.kind {
            ErrorKind::Malformed => StatusCode::BAD_REQUEST,
            ErrorKind::NoToken => StatusCode::UNAUTHORIZED,
            ErrorKind::Forbidden => StatusCode::FORBIDDEN,
            ErrorKind::NotFound => StatusCode::NOT_FOUND,
            ErrorKind::Conflict => StatusCode::CONFLICT,
            ErrorKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorKind::Illegal => StatusCode::UNPROCESSABLE_ENTITY,
            ErrorKind::Internal => {
                // The cause may tell of the server's files or of stored secrets.
                tracing::error!(code = error.code, "{error}");
                let is_damage = error.code == Error::DAMAGED;
                let what = if is_damage { "This game is damaged" } else { "The server failed" };
                error.message = format!("{what}; the server's log has the cause.");
                StatusCode::INTERNAL_SERVER_ERROR
            }
        };
        Self { status, error, retry_seconds: None }
    }
}

impl PartialSchema for Problem {
    fn schema() -> RefOr<Schema> {
        Error::schema()
    }
}

impl ToSchema for Problem {
    fn name() -> Cow<'static, str> {
        Error::name()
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
        (self.status, challenge, retry, Json(self.error)).into_response()
    }
}
