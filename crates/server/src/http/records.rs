//! Reading, editing and analysing records. The record itself is not stored.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;

use super::Shared;
use super::extract::{Body, Client, Raw};
use super::play::{Created, created};
use crate::error::Problem;
use crate::review::{Edit, Edited, Evaluation, Opened, Question, Trial, Tried};
use crate::table::PlayOn;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Which {
    /// The game of a collection, from 0.
    #[serde(default)]
    game: usize,
    /// Whether to give the SGF of all the file's games too.
    #[serde(default)]
    collection: bool,
}

/// Reads an SGF, GIB, NGF or UGF file of up to 4 MiB, in any encoding.
#[utoipa::path(post, path = "/api/records/open", params(Which),
    request_body(content = String, content_type = "application/octet-stream"), responses(
    (status = OK, description = "The game", body = Opened),
    (status = "4XX", description = "413 too large, 422 `bad-record` with the line and cause, or `record-too-long`", body = Problem),
))]
pub(super) async fn open(
    State(games): Shared,
    which: Result<Query<Which>, QueryRejection>,
    Raw(file): Raw,
) -> Result<Json<Opened>, Problem> {
    let Query(Which { game, collection }) = which?;
    games.thinking.run(move || Opened::of(&file, game, collection)).await?.map(Json)
}

/// Says what a player could do after a node, and what the staged points would lead to.
#[utoipa::path(post, path = "/api/records/trial", request_body = Trial, responses(
    (status = OK, description = "The choices", body = Tried),
    (status = "4XX", description = "A bad record, node or action", body = Problem),
))]
pub(super) async fn trial(
    State(games): Shared,
    Body(trial): Body<Trial>,
) -> Result<Json<Tried>, Problem> {
    games.thinking.run(move || trial.run()).await?.map(Json)
}

/// Adds a variation or changes a comment.
#[utoipa::path(post, path = "/api/records/edit", request_body = Edit, responses(
    (status = OK, description = "The changed record", body = Edited),
    (status = "4XX", description = "A bad record or node, or an illegal move", body = Problem),
))]
pub(super) async fn edit(
    State(games): Shared,
    Body(edit): Body<Edit>,
) -> Result<Json<Edited>, Problem> {
    games.thinking.run(move || edit.run()).await?.map(Json)
}

/// Estimates the lead and the owners of the points after a node.
#[utoipa::path(post, path = "/api/records/evaluate", request_body = Question, responses(
    (status = OK, description = "The bot's opinion", body = Evaluation),
    (status = "4XX", description = "A bad record or node", body = Problem),
))]
pub(super) async fn evaluate(
    State(games): Shared,
    Body(question): Body<Question>,
) -> Result<Json<Evaluation>, Problem> {
    games.thinking.analyse(move |cancel| question.answer(cancel)).await?.map(Json)
}

/// Makes a game that goes on from a node.
#[utoipa::path(post, path = "/api/records/play-on", request_body = PlayOn, responses(
    (status = CREATED, description = "The game is on disk", body = Created),
    (status = "4XX", description = "A bad record, node or opponent", body = Problem),
))]
pub(super) async fn play_on(
    State(games): Shared,
    Client(client): Client,
    Body(wanted): Body<PlayOn>,
) -> Result<(StatusCode, Json<Created>), Problem> {
    games.limiter.new_game(client)?;
    let setup = games.thinking.run(|| wanted.settle()).await??;
    created(&games, setup).await
}
