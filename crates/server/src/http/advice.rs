//! Questions about a game, which change nothing.

use axum::Json;
use axum::extract::State;
use dango_app::advice::{AtSeq, OpenBorders, Staged, check_hint};
use dango_app::computer::Purpose;
use dango_app::table::{RatingAfter, RatingBefore};
use dango_app::view::{Placements, Preview};
use dango_rules::Decision;

use super::Shared;
use super::extract::{Body, Loaded, Seated};
use crate::error::Problem;

/// Judges these points as the move of the player to move.
#[utoipa::path(post, path = "/api/games/{id}/preview", params(("id" = String, Path)), request_body = Staged, responses(
    (status = OK, description = "The verdict, legal or not", body = Preview),
    (status = "4XX", description = "404, 409 stale `seq`, or a bad body", body = Problem),
))]
pub(super) async fn preview(
    Loaded(table): Loaded,
    Body(staged): Body<Staged>,
) -> Result<Json<Preview>, Problem> {
    Ok(Json(staged.preview(&table)?))
}

/// Lists where one more piece could land together with these points.
#[utoipa::path(post, path = "/api/games/{id}/placements", params(("id" = String, Path)), request_body = Staged, responses(
    (status = OK, description = "The placements", body = Placements),
    (status = "4XX", description = "404, 409 stale `seq`, or a bad body", body = Problem),
))]
pub(super) async fn placements(
    Loaded(table): Loaded,
    Body(staged): Body<Staged>,
) -> Result<Json<Placements>, Problem> {
    Ok(Json(staged.placements(&table)?))
}

/// Finds where a border is still open, to warn a player who is about to pass.
#[utoipa::path(post, path = "/api/games/{id}/open-borders", params(("id" = String, Path)), request_body = AtSeq,
    security(("seat" = [])), responses(
    (status = OK, description = "The points; none when the borders are closed", body = OpenBorders),
    (status = "4XX", description = "401 or 403 wrong token, 404, 409 stale `seq`", body = Problem),
))]
pub(super) async fn open_borders(
    State(games): Shared,
    Seated(table, _): Seated,
    Body(at): Body<AtSeq>,
) -> Result<Json<OpenBorders>, Problem> {
    table.check_seq(at.seq)?;
    games.workers.run(move || OpenBorders::of(&table)).await.map(Json)
}

/// What the bot would do in the seat's place. Not in a game between two people.
#[utoipa::path(post, path = "/api/games/{id}/hint", params(("id" = String, Path)), request_body = AtSeq,
    security(("seat" = [])), responses(
    (status = OK, description = "A legal action", body = Decision),
    (status = "4XX", description = "401 or 403 wrong token, 404, 409 stale `seq`, 422 not now, `needs-network` or `no-reliable-hint`", body = Problem),
))]
pub(super) async fn hint(
    State(games): Shared,
    Seated(table, seat): Seated,
    Body(at): Body<AtSeq>,
) -> Result<Json<Decision>, Problem> {
    table.check_seq(at.seq)?;
    let network = games.network.get();
    check_hint(&table, seat.color, network.is_some())?;
    games.workers.decide(table, Purpose::Hint, network, games.context().await?).await.map(Json)
}

/// What a finished game does to a player's rating.
#[utoipa::path(post, path = "/api/games/{id}/rating", params(("id" = String, Path)), request_body = RatingBefore, responses(
    (status = OK, description = "The rating after it; nothing is stored", body = RatingAfter),
    (status = "4XX", description = "404, 422 `game-not-over`, or a bad body", body = Problem),
))]
pub(super) async fn rating(
    Loaded(table): Loaded,
    Body(before): Body<RatingBefore>,
) -> Result<Json<RatingAfter>, Problem> {
    Ok(Json(before.rate(&table)?))
}
