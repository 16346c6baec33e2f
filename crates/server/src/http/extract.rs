//! Reads requests, and refuses the unreadable ones in the API's own form.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;
use utoipa::ToSchema;

use crate::error::Problem;
use crate::games::{Games, Seat};
use crate::table::Table;

const BODY_WITHIN: Duration = Duration::from_secs(60);

/// A JSON body, whatever its declared type.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let Raw(bytes) = Raw::from_request(request, state).await?;
        serde_json::from_slice(&bytes).map(Self).map_err(|cause| {
            if cause.is_data() {
                Problem::illegal(
                    "bad-request",
                    format_args!("the body is not what this route takes: {cause}"),
                )
            } else {
                Problem::new(
                    StatusCode::BAD_REQUEST,
                    "bad-json",
                    format_args!("the body is not JSON: {cause}"),
                )
            }
        })
    }
}

/// A body's bytes, within the route's limit.
pub(super) struct Raw(pub(super) Bytes);

impl<S: Send + Sync> FromRequest<S> for Raw {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let bytes =
            timeout(BODY_WITHIN, Bytes::from_request(request, state)).await.map_err(|_| {
                Problem::new(
                    StatusCode::REQUEST_TIMEOUT,
                    "too-slow",
                    "the body took too long to come",
                )
            })?;
        bytes.map(Self).map_err(|cause| match cause.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                Problem::new(status, "too-large", "the body is too large")
            }
            status => Problem::new(status, "bad-request", cause),
        })
    }
}

/// The address that limits are kept for.
pub(super) struct Client(pub(super) IpAddr);

impl FromRequestParts<Arc<Games>> for Client {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        let peer = ConnectInfo::<SocketAddr>::from_request_parts(parts, games).await;
        Ok(Self(games.reach.client(peer.map_err(Problem::internal)?.ip(), &parts.headers)))
    }
}

/// The `{id}` of the path.
struct GameId(String);

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let Path(id) =
            Path::from_request_parts(parts, state).await.map_err(|_| Problem::no_such_game())?;
        Ok(Self(id))
    }
}

impl FromRequestParts<Arc<Games>> for Table {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        games.load(&GameId::from_request_parts(parts, games).await?.0).await
    }
}

/// The game of the path, and the seat in it that the bearer token is for.
pub(super) struct Seated(pub(super) Table, pub(super) Seat);

impl FromRequestParts<Arc<Games>> for Seated {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        let table = Table::from_request_parts(parts, games).await?;
        let token = bearer(&parts.headers).ok_or_else(|| {
            Problem::new(
                StatusCode::UNAUTHORIZED,
                "no-token",
                "send a seat's token as Authorization: Bearer",
            )
        })?;
        let seat = games.seat(&table, token).await?.ok_or_else(|| {
            Problem::new(
                StatusCode::FORBIDDEN,
                "wrong-token",
                "the token is for no seat of this game",
            )
        })?;
        Ok(Self(table, seat))
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// The moment of the game that a request is about.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Moment {
    pub(super) seq: u64,
}

/// Refuses a request that was made for another moment of the game.
pub(super) fn check_seq(table: &Table, seq: u64) -> Result<(), Problem> {
    if seq == u64::from(table.seq) { Ok(()) } else { Err(Problem::stale()) }
}
