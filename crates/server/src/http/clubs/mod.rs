//! A club as a whole. Each route names who may ask by taking `InClub` or `Teaching`.

mod exports;
mod games;
mod homework;
mod members;
mod showing;
mod tournaments;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, Client};
use super::players::{Code, Naming};
use super::roles::{InClub, SignedIn, Teaching};
use super::{Done, Shared};
use crate::clubs::{MAX_CLUBS_OF_A_PLAYER, Member, Role, club_full};
use crate::error::Problem;
use crate::games::Games;
use crate::players::{Key, Player, checked_name};

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    OpenApiRouter::new()
        .routes(routes!(make_club))
        .routes(routes!(join_club))
        .routes(routes!(change_club))
        .routes(routes!(invite_to_club))
        .routes(routes!(erase_club))
        .merge(members::routes())
        .merge(games::routes())
        .merge(exports::routes())
        .merge(homework::routes())
        .merge(tournaments::routes())
}

/// What open pages ask again and again. A full class behind one address must not use up its work on it.
pub(super) fn polled_routes() -> OpenApiRouter<Arc<Games>> {
    showing::routes()
        .routes(routes!(view_club))
        .routes(routes!(games::live_boards))
        .routes(routes!(tournaments::view_tournament))
}

/// What has been made or joined.
#[derive(Serialize, ToSchema)]
struct Made {
    id: String,
}

async fn check_has_room(games: &Games, player: &Player) -> Result<(), Problem> {
    let all = games.store.memberships(&player.id).await?;
    if all.iter().filter(|member| member.role != Role::Former).count() < MAX_CLUBS_OF_A_PLAYER {
        return Ok(());
    }
    let cause = format_args!("a player is in at most {MAX_CLUBS_OF_A_PLAYER} clubs");
    Err(Problem::illegal("too-many-clubs", cause))
}

/// Makes a club, with you as its teacher.
#[utoipa::path(post, path = "/api/clubs", request_body = Naming, responses(
    (status = CREATED, description = "The club is on disk", body = Made),
))]
async fn make_club(
    State(games): Shared,
    Client(client): Client,
    SignedIn(player): SignedIn,
    Body(naming): Body<Naming>,
) -> Result<(StatusCode, Json<Made>), Problem> {
    let name = checked_name(&naming.name)?;
    check_has_room(&games, &player).await?;
    games.limiter.new_players(client, 1)?;
    Ok((StatusCode::CREATED, Json(Made { id: games.store.add_club(&name, &player).await? })))
}

/// Joins the club that a code invites to, as a pupil.
#[utoipa::path(post, path = "/api/me/join", request_body = Code, responses(
    (status = OK, description = "You are a member", body = Made),
    (status = "4XX", description = "403 `wrong-code`, 422 `club-full`, 429 `too-many-tries`", body = Problem),
))]
async fn join_club(
    State(games): Shared,
    Client(client): Client,
    SignedIn(player): SignedIn,
    Body(code): Body<Code>,
) -> Result<Json<Made>, Problem> {
    let code = code.tried(&games, client)?;
    let id = games.store.inviting_club(&code).await?.ok_or_else(Code::wrong)?;
    check_has_room(&games, &player).await?;
    games.store.join_club(&id, &player).await?.then_some(Json(Made { id })).ok_or_else(club_full)
}

#[derive(Serialize, ToSchema)]
struct ClubView {
    id: String,
    name: String,
    /// Whether its games have a chat.
    chat: bool,
    /// Whether a code invites to it.
    invites: bool,
    /// Your id among its members.
    you: String,
    role: Role,
    /// In no order.
    members: Vec<Member>,
}

/// The club and its members.
#[utoipa::path(get, path = "/api/clubs/{club}", responses((status = OK, description = "The club", body = ClubView)))]
async fn view_club(State(games): Shared, InClub(asker): InClub) -> Result<Json<ClubView>, Problem> {
    let mut members = games.store.present_members(&asker.club.id).await?;
    for member in members.iter_mut().filter(|it| !asker.teaches() && it.id != asker.id) {
        member.notes = None;
    }
    let (you, role, club) = (asker.id, asker.role, asker.club);
    let (chat, invites) = (club.has_chat, club.has_invitation);
    Ok(Json(ClubView { id: club.id, name: club.name, chat, invites, you, role, members }))
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClubSettings {
    name: Option<String>,
    chat: Option<bool>,
    /// `false` withdraws the invitation.
    invites: Option<bool>,
}

/// For teachers: renames the club, switches its chat, or withdraws its invitation.
#[utoipa::path(post, path = "/api/clubs/{club}/settings", request_body = ClubSettings, responses(
    (status = OK, description = "Done", body = Done),
))]
async fn change_club(
    State(games): Shared,
    Teaching(asker): Teaching,
    Body(settings): Body<ClubSettings>,
) -> Result<Done, Problem> {
    let name = settings.name.as_deref().map(checked_name).transpose()?;
    if settings.invites == Some(false) {
        games.store.set_invitation(&asker.club.id, None).await?;
    }
    games.store.change_club(&asker.club.id, name.as_deref(), settings.chat).await.map(Done::from)
}

/// For teachers: a new code with which players who have a name join. It replaces the last one.
#[utoipa::path(post, path = "/api/clubs/{club}/invitation", responses((status = OK, description = "The code", body = Code)))]
async fn invite_to_club(
    State(games): Shared,
    Teaching(asker): Teaching,
) -> Result<Json<Code>, Problem> {
    let code = Key::new()?;
    games.store.set_invitation(&asker.club.id, Some(&code)).await?;
    Ok(Json(Code { code: code.to_string() }))
}

/// For teachers: erases the club with its games and homework. Its players keep their own data.
#[utoipa::path(post, path = "/api/clubs/{club}/erase", responses((status = OK, description = "Done", body = Done)))]
async fn erase_club(State(games): Shared, Teaching(asker): Teaching) -> Result<Done, Problem> {
    games.erase_club(&asker.club.id).await.map(Done::from)
}
