//! Taking a game to another server or browser, and bringing one.

use axum::Json;
use axum::extract::State;
use dango_app::table::{Export, Import, Imported};

use super::Shared;
use super::extract::{Body, Client, Seated};
use crate::error::Problem;

/// The whole game, with its seed, for `import` here or elsewhere.
#[utoipa::path(get, path = "/api/games/{id}/export", params(("id" = String, Path)), security(("seat" = [])), responses(
    (status = OK, description = "The game", body = Export),
    (status = "4XX", description = "401 or 403 wrong token, 404, 422 `game-not-over` between two people", body = Problem),
))]
pub(super) async fn export(
    State(games): Shared,
    Seated(table, _): Seated,
) -> Result<Json<Export>, Problem> {
    games.export(&table).await.map(Json)
}

/// Stores an exported game, unless it is here already.
#[utoipa::path(post, path = "/api/import", request_body = Import, responses(
    (status = OK, description = "The game is on disk", body = Imported),
    (status = "4XX", description = "413, 422 `bad-saved-game`, 429 too many", body = Problem),
))]
pub(super) async fn import(
    State(games): Shared,
    Client(client): Client,
    Body(import): Body<Import>,
) -> Result<Json<Imported>, Problem> {
    games.limiter.new_game(client)?;
    games.import(import).await.map(Json)
}
