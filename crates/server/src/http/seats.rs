//! Taking a seat, lending it to another device, and taking it back.

use axum::Json;
use axum::extract::State;
use dango_app::table::{Created, Seats, Table};
use dango_app::{secret, text};
use dango_rules::Color;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Shared;
use super::extract::{Admitted, Body, Loaded, Seated};
use crate::clubs::{Role, not_in_club};
use crate::error::Problem;
use crate::store::TokenRole;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Joining {
    /// A nickname of up to 24 characters.
    name: Option<String>,
    /// A random token of your own making, so that you can ask again if the answer is lost.
    #[schema(pattern = "^[0-9a-f]{48}$")]
    token: Option<String>,
}

/// Takes the seat that an invitation offers.
#[utoipa::path(post, path = "/api/games/{id}/join", params(("id" = String, Path)), request_body = Joining, responses(
    (status = OK, description = "The seat is yours", body = Created),
    (status = "4XX", description = "404, 409 `seat-taken`, 422 a bad name or token", body = Problem),
))]
pub(super) async fn join(
    State(games): Shared,
    Loaded(table): Loaded,
    Body(joining): Body<Joining>,
) -> Result<Json<Created>, Problem> {
    check_is_free_to_move(&table)?;
    let (id, name) = (table.header.id.clone(), text::nickname(joining.name.as_deref())?);
    let token = secret::given_or_new_token(joining.token, &mut games.context().await?)?;
    Ok(one_seat(id, games.join(table, name, &token).await?, &token))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Seat {
    color: Color,
}

/// The seat that a token is for.
#[utoipa::path(get, path = "/api/games/{id}/seat", params(("id" = String, Path)), security(("seat" = [])), responses(
    (status = OK, description = "The seat", body = Seat),
    (status = "4XX", description = "401 or 403 wrong token, 404", body = Problem),
))]
pub(super) async fn seat(Seated(_, seat): Seated) -> Json<Seat> {
    Json(Seat { color: seat.color })
}

#[derive(Serialize, ToSchema)]
pub(super) struct SeatLink {
    /// It plays like the owner's token, in this game and its rematches, until the seat is taken back.
    token: String,
    /// Whether the token that asked can take the seat back.
    can_take_back: bool,
}

/// A token for another device. Asking again gives the same one.
#[utoipa::path(post, path = "/api/games/{id}/seat/link", params(("id" = String, Path)), security(("seat" = [])), responses(
    (status = OK, description = "The token", body = SeatLink),
    (status = "4XX", description = "401 or 403 wrong token, 404", body = Problem),
))]
pub(super) async fn link(
    State(games): Shared,
    Seated(table, seat): Seated,
) -> Result<Json<SeatLink>, Problem> {
    check_is_free_to_move(&table)?;
    let can_take_back = seat.role == TokenRole::Owner;
    Ok(Json(SeatLink { token: games.link_token(seat).await?, can_take_back }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TakingBack {
    /// A new random token of your own making, so that you have it even if the answer is lost.
    #[schema(pattern = "^[0-9a-f]{48}$")]
    token: Option<String>,
}

/// Gives the seat a new token. All its other tokens stop working, in this game and its rematches.
#[utoipa::path(post, path = "/api/games/{id}/seat/take-back", params(("id" = String, Path)), request_body = TakingBack,
    security(("seat" = [])), responses(
    (status = OK, description = "The seat's only token", body = Created),
    (status = "4XX", description = "401 or 403 wrong token, 404, 422 `not-the-owner` or a bad new token", body = Problem),
))]
pub(super) async fn take_back(
    State(games): Shared,
    Seated(table, seat): Seated,
    Body(taking): Body<TakingBack>,
) -> Result<Json<Created>, Problem> {
    check_is_free_to_move(&table)?;
    let token = secret::given_or_new_token(taking.token, &mut games.context().await?)?;
    games.take_seat_back(&table.header.id, &seat, &token).await?;
    Ok(one_seat(table.header.id.clone(), seat.color, &token))
}

/// A member's part in a club's game.
#[derive(Serialize, ToSchema)]
pub(super) struct PlaceInGame {
    /// The club's name.
    name: String,
    role: Role,
    chat: bool,
    /// Empty for a spectator. The token counts only together with its member's `Dango-Player`.
    seats: Seats,
}

/// Your seat in a club's game.
#[utoipa::path(get, path = "/api/games/{id}/club", responses(
    (status = OK, description = "Your part in it", body = PlaceInGame),
    (status = NOT_FOUND, description = "No such game, or it is no club's", body = Problem),
))]
pub(super) async fn seat_in_club(
    Admitted(table, member): Admitted,
) -> Result<Json<PlaceInGame>, Problem> {
    let member = member.ok_or_else(not_in_club)?;
    let token = secret::member_token(&member.id);
    let seats = table.seat(&secret::hash(&token)).map(|color| Seats::one(color, token));
    let (name, chat) = (member.club.name, member.club.has_chat);
    Ok(Json(PlaceInGame { name, role: member.role, chat, seats: seats.unwrap_or_default() }))
}

fn check_is_free_to_move(table: &Table) -> Result<(), Problem> {
    let cause = "a seat in a club's game is its member's: sign in on the other device";
    table.club().map_or(Ok(()), |_| Err(Problem::illegal("club-seat", cause)))
}

fn one_seat(id: String, seat: Color, token: &str) -> Json<Created> {
    Json(Created { id, seats: Seats::one(seat, token.to_owned()) })
}
