//! Who is asking: a player, a member of the path's club, or one of its teachers.

use std::sync::Arc;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use dango_app::secret;

use crate::clubs::{Membership, no_such_club, not_in_club, teachers_only};
use crate::error::Problem;
use crate::games::Games;
use crate::players::Player;

pub(super) const PLAYER_HEADER: &str = "Dango-Player";
/// A browser can't add a header to a WebSocket, so it offers this protocol and then the token as another.
pub(super) const PLAYER_PROTOCOL: &str = "dango-player";

/// The token of a player's device.
pub(super) fn device(headers: &HeaderMap) -> Option<&str> {
    let text = |name: &str| headers.get(name)?.to_str().ok();
    let offered = || {
        let (first, second) = text(header::SEC_WEBSOCKET_PROTOCOL.as_str())?.split_once(',')?;
        (first == PLAYER_PROTOCOL).then_some(second)
    };
    text(PLAYER_HEADER).or_else(offered).map(str::trim)
}

pub(super) struct SignedIn(pub(super) Player);

impl FromRequestParts<Arc<Games>> for SignedIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        games.store.signed_in(device(&parts.headers)).await.map(Self)
    }
}

/// A teacher or a pupil of the path's `{club}`.
pub(super) struct InClub(pub(super) Membership);

impl FromRequestParts<Arc<Games>> for InClub {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        let SignedIn(player) = SignedIn::from_request_parts(parts, games).await?;
        let club = id_in_path(parts, 0).await.ok_or_else(no_such_club)?;
        games.store.membership(&player.device, &club).await?.map(Self).ok_or_else(no_such_club)
    }
}

/// A teacher of the path's `{club}`.
pub(super) struct Teaching(pub(super) Membership);

impl FromRequestParts<Arc<Games>> for Teaching {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Arc<Games>) -> Result<Self, Problem> {
        let InClub(member) = InClub::from_request_parts(parts, games).await?;
        member.teaches().then_some(Self(member)).ok_or_else(teachers_only)
    }
}

/// The id that follows the club's in the path. The route must look for it in that club alone.
pub(super) struct SecondId(pub(super) String);

impl<S: Send + Sync> FromRequestParts<S> for SecondId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        id_in_path(parts, 1).await.map(Self).ok_or_else(not_in_club)
    }
}

async fn id_in_path(parts: &mut Parts, place: usize) -> Option<String> {
    let all = RawPathParams::from_request_parts(parts, &()).await.ok()?;
    let (_, id) = all.iter().nth(place)?;
    secret::is_id(id).then(|| id.to_owned())
}
