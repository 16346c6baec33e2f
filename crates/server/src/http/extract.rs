//! Reads requests, and refuses the unreadable ones in the API's own form.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use dango_app::Error;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::roles::device;
use crate::clubs::Membership;
use crate::error::Problem;
use crate::games::{Games, Seat, SharedTable};

const BODY_WITHIN: Duration = Duration::from_secs(60);

/// A JSON body, whatever its declared type.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let Raw(bytes) = Raw::from_request(request, state).await?;
        Ok(Self(dango_app::from_json(&bytes)?))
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
            StatusCode::PAYLOAD_TOO_LARGE => Error::too_large().into(),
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

async fn game_id(parts: &mut Parts) -> Result<String, Problem> {
    Ok(Path::from_request_parts(parts, &())
        .await
        .map_err(|_| Error::no_such_game())
        .map(|Path(id)| id)?)
}

/// The `{id}` of the path, for a game that the asker may see. It usually reads nothing.
pub(super) struct GameId(pub(super) String);

impl FromRequestParts<Arc<Games>> for GameId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        let id = game_id(parts).await?;
        let table = games.last_seen(&id).await?;
        games.admit(&table, device(&parts.headers), bearer(&parts.headers)).await.map(|_| Self(id))
    }
}

/// The game of the path and, if it is a club's, the asker's place in the club.
pub(super) struct Admitted(pub(super) SharedTable, pub(super) Option<Membership>);

impl FromRequestParts<Arc<Games>> for Admitted {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        let table = games.load(&game_id(parts).await?).await?;
        let member = games.admit(&table, device(&parts.headers), bearer(&parts.headers)).await?;
        Ok(Self(table, member))
    }
}

/// The game of the path.
pub(super) struct Loaded(pub(super) SharedTable);

impl FromRequestParts<Arc<Games>> for Loaded {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        Admitted::from_request_parts(parts, games).await.map(|Admitted(table, _)| Self(table))
    }
}

/// The game of the path, and the seat in it that the bearer token is for.
pub(super) struct Seated(pub(super) SharedTable, pub(super) Seat);

impl FromRequestParts<Arc<Games>> for Seated {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        let Loaded(table) = Loaded::from_request_parts(parts, games).await?;
        let seat = games.seat_or_refusal(&table, bearer(&parts.headers)).await?;
        Ok(Self(table, seat))
    }
}

pub(super) fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// A query string.
pub(super) struct Parameters<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Parameters<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let query = Query::from_request_parts(parts, state).await;
        Ok(Self(query.map_err(|cause| Problem::illegal("bad-request", cause))?.0))
    }
}
