//! Finding each other, sitting down, and talking.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use dango_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Shared;
use super::extract::{Body, Seated};
use super::play::Created;
use crate::error::Problem;
use crate::games::Lobby;
use crate::reach::Address;
use crate::store::ChatLine;
use crate::table::Table;
use crate::view::{Company, Pulse};
use crate::{secret, words};

const MAX_QR_BYTES: usize = 512;

/// Open challenges, and games to watch. It may be a second old.
#[utoipa::path(get, path = "/api/lobby", responses((status = OK, description = "The public games", body = Lobby)))]
pub(super) async fn lobby(State(games): Shared) -> Result<Json<Lobby>, Problem> {
    Ok(Json(Lobby::clone(&*games.lobby().await?)))
}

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
    table: Table,
    Body(joining): Body<Joining>,
) -> Result<Json<Created>, Problem> {
    let (id, name) = (table.header.id.clone(), words::nickname(joining.name.as_deref())?);
    let token = joining.token.map_or_else(secret::new_token, Ok)?;
    if !secret::is_token(&token) {
        return Err(Problem::illegal(
            "bad-request",
            "a token is 48 random hex digits in lower case",
        ));
    }
    let seat = games.join(table, name, &token).await?;
    Ok(Json(Created::new(id, ByColor::from_fn(|color| (color == seat).then(|| token.clone())))))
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
pub(super) async fn seat(Seated(_, color): Seated) -> Json<Seat> {
    Json(Seat { color })
}

/// The server time, who is connected, and who may claim the game.
#[utoipa::path(get, path = "/api/games/{id}/pulse", params(("id" = String, Path)), responses(
    (status = OK, description = "As the socket sends it", body = Pulse),
))]
pub(super) async fn pulse(State(games): Shared, table: Table) -> Result<Json<Pulse>, Problem> {
    Ok(Json(Company::of(&table).at(games.now().await?)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Said {
    /// One line of up to 300 characters.
    text: String,
}

/// Says something to the opponent. It takes no `seq`, and spectators don't hear it.
#[utoipa::path(post, path = "/api/games/{id}/chat", params(("id" = String, Path)), request_body = Said,
    security(("seat" = [])), responses(
    (status = CREATED, description = "The line is on disk", body = ChatLine),
    (status = "4XX", description = "401 or 403 wrong token, 404, 422 a bad line, 429 too fast", body = Problem),
))]
pub(super) async fn say(
    State(games): Shared,
    Seated(table, seat): Seated,
    Body(said): Body<Said>,
) -> Result<(StatusCode, Json<ChatLine>), Problem> {
    if table.header.setup.is_casual() {
        return Err(Problem::illegal("no-chat", "only a game between two people has a chat"));
    }
    let (id, text) = (&table.header.id, words::chat_line(&said.text)?);
    games.limiter.chat(id, seat)?;
    let line = games.store.say(id, seat, text).await?;
    games.refresh(id).await;
    Ok((StatusCode::CREATED, Json(line)))
}

/// All that the players have said.
#[utoipa::path(get, path = "/api/games/{id}/chat", params(("id" = String, Path)), security(("seat" = [])), responses(
    (status = OK, description = "The lines, in order", body = Vec<ChatLine>),
    (status = "4XX", description = "401 or 403 wrong token, 404", body = Problem),
))]
pub(super) async fn chat(
    State(games): Shared,
    Seated(table, _): Seated,
) -> Result<Json<Vec<ChatLine>>, Problem> {
    games.store.chat_after(&table.header.id, 0).await.map(Json)
}

/// The address to put into a link for another device.
#[utoipa::path(get, path = "/api/address", responses((status = OK, description = "The address", body = Address)))]
pub(super) async fn address(State(games): Shared, headers: HeaderMap) -> Json<Address> {
    Json(games.reach.address(&headers))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct QrText {
    /// Up to 512 bytes.
    text: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct QrCode {
    /// From the top, with `X` for dark and `.` for light. Leave four light modules around them.
    rows: Vec<String>,
}

/// A QR code. The text goes in a body, since a seat's link must reach no log.
#[utoipa::path(post, path = "/api/qr", request_body = QrText, responses(
    (status = OK, description = "The code", body = QrCode),
))]
pub(super) async fn qr(
    State(games): Shared,
    Body(wanted): Body<QrText>,
) -> Result<Json<QrCode>, Problem> {
    if wanted.text.len() > MAX_QR_BYTES {
        let cause = format_args!("a QR code holds at most {MAX_QR_BYTES} bytes");
        return Err(Problem::illegal("bad-request", cause));
    }
    let code = games.thinking.run(|| qrcode::QrCode::new(wanted.text)).await?;
    let picture = code.map_err(Problem::internal)?.to_debug_str('X', '.');
    Ok(Json(QrCode { rows: picture.lines().map(String::from).collect() }))
}
