//! Finding each other: the lobby, who is connected, and links.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use dango_app::view::{Presence, Pulse};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Shared;
use super::extract::{Body, Loaded};
use crate::error::Problem;
use crate::games::Lobby;
use crate::reach::Address;

const MAX_QR_BYTES: usize = 512;

/// Open challenges, and games to watch. It may be a second old.
#[utoipa::path(get, path = "/api/lobby", responses((status = OK, description = "The public games", body = Lobby)))]
pub(super) async fn lobby(State(games): Shared) -> Result<Json<Lobby>, Problem> {
    Ok(Json(Lobby::clone(&*games.lobby().await?)))
}

/// The server time, who is connected, and who may claim the game.
#[utoipa::path(get, path = "/api/games/{id}/pulse", params(("id" = String, Path)), responses(
    (status = OK, description = "As the socket sends it", body = Pulse),
))]
pub(super) async fn pulse(
    State(games): Shared,
    Loaded(table): Loaded,
) -> Result<Json<Pulse>, Problem> {
    Ok(Json(Presence::of(&table).at(games.now().await?)))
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
    let code = games.workers.run(|| qrcode::QrCode::new(wanted.text)).await?;
    let picture = code.map_err(Problem::internal)?.to_debug_str('X', '.');
    Ok(Json(QrCode { rows: picture.lines().map(String::from).collect() }))
}
