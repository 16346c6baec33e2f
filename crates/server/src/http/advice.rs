//! Questions about a game, which change nothing.

use axum::Json;
use axum::extract::State;
use dango_rules::{Point, Refusal};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Shared;
use super::extract::{Body, Moment, Seated, check_seq};
use crate::error::Problem;
use crate::table::{Action, Table};
use crate::view::{Placements, Preview, listed};

/// The points that the player to move has chosen so far.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Staged {
    seq: u64,
    #[serde(default)]
    points: Vec<Point>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct OpenBorders {
    points: Vec<Point>,
}

/// Judges these points as the move of the player to move.
#[utoipa::path(post, path = "/api/games/{id}/preview", params(("id" = String, Path)), request_body = Staged, responses(
    (status = OK, description = "The verdict, legal or not", body = Preview),
    (status = "4XX", description = "404, 409 stale `seq`, or a bad body", body = Problem),
))]
pub(super) async fn preview(
    table: Table,
    Body(staged): Body<Staged>,
) -> Result<Json<Preview>, Problem> {
    check_seq(&table, staged.seq)?;
    Ok(Json(Preview::of(&table.game, staged.points)))
}

/// Lists where one more piece could land together with these points.
#[utoipa::path(post, path = "/api/games/{id}/placements", params(("id" = String, Path)), request_body = Staged, responses(
    (status = OK, description = "The placements", body = Placements),
    (status = "4XX", description = "404, 409 stale `seq`, or a bad body", body = Problem),
))]
pub(super) async fn placements(
    table: Table,
    Body(staged): Body<Staged>,
) -> Result<Json<Placements>, Problem> {
    check_seq(&table, staged.seq)?;
    Ok(Json(Placements::of(&table.game, &staged.points)))
}

/// Finds where a border is still open, to warn a player who is about to pass.
#[utoipa::path(post, path = "/api/games/{id}/open-borders", params(("id" = String, Path)), request_body = Moment,
    security(("seat" = [])), responses(
    (status = OK, description = "The points; none when the borders are closed", body = OpenBorders),
    (status = "4XX", description = "401 or 403 wrong token, 404, 409 stale `seq`", body = Problem),
))]
pub(super) async fn open_borders(
    State(games): Shared,
    Seated(table, _): Seated,
    Body(at): Body<Moment>,
) -> Result<Json<OpenBorders>, Problem> {
    check_seq(&table, at.seq)?;
    Ok(Json(OpenBorders { points: listed(games.thinking.open_borders(table.game).await?) }))
}

/// What the bot would do in the seat's place. Not in a game between two people.
#[utoipa::path(post, path = "/api/games/{id}/hint", params(("id" = String, Path)), request_body = Moment,
    security(("seat" = [])), responses(
    (status = OK, description = "A legal action", body = Action),
    (status = "4XX", description = "401 or 403 wrong token, 404, 409 stale `seq`, 422 not now", body = Problem),
))]
pub(super) async fn hint(
    State(games): Shared,
    Seated(table, seat): Seated,
    Body(at): Body<Moment>,
) -> Result<Json<Action>, Problem> {
    check_seq(&table, at.seq)?;
    if !table.header.setup.is_casual() {
        return Err(Problem::illegal("no-hints", "a game between two people has no hints"));
    } else if !table.is_playing() {
        return Err(Refusal::GameOver.into());
    } else if table.game.turn() != seat.color {
        return Err(Refusal::NotYourTurn.into());
    }
    games.thinking.hint(table.game).await.map(Json)
}
