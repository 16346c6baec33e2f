//! Questions about a game, which change nothing.

use axum::Json;
use axum::extract::State;
use dango_app::advice::{AtSeq, Estimate, OpenBorders, Staged, WantedEstimate, check_hint};
use dango_app::computer::Purpose;
use dango_app::recap::{MoveBoards, MoveNumber, Recap};
use dango_app::review::analysis::Reviewer;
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

/// Estimates the score. Not in a rated game between two people.
#[utoipa::path(post, path = "/api/games/{id}/estimate", params(("id" = String, Path)), request_body = WantedEstimate,
    security(("seat" = [])), responses(
    (status = OK, description = "The lead, and the owners of the points", body = Estimate),
    (status = "4XX", description = "401 or 403 wrong token, 404, 409 stale `seq`, 422 not now or `game-is-rated`", body = Problem),
))]
pub(super) async fn estimate(
    State(games): Shared,
    Seated(table, _): Seated,
    Body(wanted): Body<WantedEstimate>,
) -> Result<Json<Estimate>, Problem> {
    wanted.check(&table)?;
    let network = games.network.get();
    let search = move |cancel| Estimate::of(&table, &Reviewer::new(network, cancel));
    games.workers.analyse(search).await.map(Json)
}

/// The board before and after one move.
#[utoipa::path(post, path = "/api/games/{id}/replay", params(("id" = String, Path)), request_body = MoveNumber, responses(
    (status = OK, description = "The two boards", body = MoveBoards),
    (status = "4XX", description = "404, 422 `no-such-move`, or a bad body", body = Problem),
))]
pub(super) async fn replay(
    State(games): Shared,
    Loaded(table): Loaded,
    Body(wanted): Body<MoveNumber>,
) -> Result<Json<MoveBoards>, Problem> {
    super::answer(games, move |_| wanted.replay(&table)).await
}

/// Each player's best moment in a finished game, and one thing to learn.
#[utoipa::path(get, path = "/api/games/{id}/recap", params(("id" = String, Path)), responses(
    (status = OK, description = "The recap", body = Recap),
    (status = "4XX", description = "404, or 422 `game-not-over`", body = Problem),
))]
pub(super) async fn recap(
    State(games): Shared,
    Loaded(table): Loaded,
) -> Result<Json<Recap>, Problem> {
    super::answer(games, move |_| Recap::of(&table)).await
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
