//! Making, reading and playing games.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use dango_rules::ByColor;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Shared;
use super::extract::{Body, Client, Moment, Seated, check_seq};
use crate::error::Problem;
use crate::games::Games;
use crate::table::{Action, NewGame, Setup, Table};
use crate::view::{Summary, View};

const MAX_LISTED: usize = 50;

#[derive(Serialize, ToSchema)]
pub(super) struct Created {
    id: String,
    seats: Seats,
}

impl Created {
    pub(super) fn new(id: String, tokens: ByColor<Option<String>>) -> Self {
        Self { id, seats: Seats { b: tokens.black, w: tokens.white } }
    }
}

/// The token of each seat that is yours. The server keeps only their hashes.
#[derive(Serialize, ToSchema)]
struct Seats {
    #[serde(skip_serializing_if = "Option::is_none")]
    b: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    w: Option<String>,
}

/// Makes a game.
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses(
    (status = CREATED, description = "The game is on disk", body = Created),
    (status = "4XX", description = "400 broken JSON, 413 too large, 422 impossible settings, 429 too many", body = Problem),
))]
pub(super) async fn create(
    State(games): Shared,
    Client(client): Client,
    Body(wanted): Body<NewGame>,
) -> Result<impl IntoResponse, Problem> {
    games.limiter.new_game(client)?;
    created(&games, wanted.settle()?).await
}

pub(super) async fn created(
    games: &Arc<Games>,
    setup: Setup,
) -> Result<(StatusCode, Json<Created>), Problem> {
    let (id, tokens) = games.create(setup).await?;
    Ok((StatusCode::CREATED, Json(Created::new(id, tokens))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    /// Up to 50 ids between commas.
    ids: String,
}

/// These games in brief, in the order asked. Unknown and damaged ones are left out.
#[utoipa::path(get, path = "/api/games", params(Wanted), responses(
    (status = OK, description = "The games", body = Vec<Summary>),
    (status = UNPROCESSABLE_ENTITY, description = "No ids, or too many", body = Problem),
))]
pub(super) async fn list(
    State(games): Shared,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Result<Json<Vec<Summary>>, Problem> {
    let wanted = wanted?;
    if wanted.ids.split(',').count() > MAX_LISTED {
        return Err(Problem::illegal(
            "too-many-games",
            format_args!("ask for at most {MAX_LISTED} games at once"),
        ));
    }
    games.summaries(wanted.ids.split(',').collect()).await.map(Json)
}

/// A game now. Anyone who has its id may look.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)), responses(
    (status = OK, description = "The game", body = View),
    (status = NOT_FOUND, description = "No such game", body = Problem),
))]
pub(super) async fn view(State(games): Shared, table: Table) -> Result<Json<View>, Problem> {
    games.tell(table).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Submission {
    /// The `seq` of the view that the player saw.
    seq: u64,
    action: Action,
}

/// Takes an action for a seat.
#[utoipa::path(post, path = "/api/games/{id}/actions", params(("id" = String, Path)), request_body = Submission,
    security(("seat" = [])), responses(
    (status = OK, description = "The action is on disk", body = View),
    (status = "4XX", description = "401 or 403 wrong token, 404, 409 stale `seq`, 413, 422 illegal action", body = Problem),
))]
pub(super) async fn act(
    State(games): Shared,
    Client(client): Client,
    Seated(table, seat): Seated,
    Body(sent): Body<Submission>,
) -> Result<Json<View>, Problem> {
    check_seq(&table, sent.seq)?;
    if matches!(sent.action, Action::Rematch {}) {
        games.limiter.new_game(client)?;
    }
    games.act(table, seat.color, sent.action).await.map(Json)
}

/// Asks the computer again, after the view's `trouble` said that it could not move.
#[utoipa::path(post, path = "/api/games/{id}/retry", params(("id" = String, Path)), request_body = Moment,
    security(("seat" = [])), responses(
    (status = OK, description = "The computer is thinking", body = View),
    (status = "4XX", description = "401 or 403 wrong token, 404, 409 stale `seq`", body = Problem),
))]
pub(super) async fn retry(
    State(games): Shared,
    Seated(table, _): Seated,
    Body(at): Body<Moment>,
) -> Result<Json<View>, Problem> {
    check_seq(&table, at.seq)?;
    games.retry(table).await.map(Json)
}

/// The record so far.
#[utoipa::path(get, path = "/api/games/{id}/sgf", params(("id" = String, Path)), responses(
    (status = OK, description = "SGF in UTF-8", body = String, content_type = "application/x-go-sgf"),
    (status = NOT_FOUND, description = "No such game", body = Problem),
))]
pub(super) async fn sgf(State(games): Shared, table: Table) -> Result<impl IntoResponse, Problem> {
    let download = format!("attachment; filename=\"dango-{}.sgf\"", table.header.id);
    let kind = "application/x-go-sgf; charset=utf-8".to_owned();
    let sgf = games.examine(table, |table| table.record().to_sgf()).await?;
    Ok(([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, download)], sgf))
}
