//! Reading, editing and analysing records. The record itself is not stored.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dango_app::review::analysis::Reviewer;
use dango_app::review::{
    AnalysisStep, Annotate, Annotated, Edit, Edited, Evaluation, GameHeadings, ListGames, NextStep,
    OpenOptions, Opened, PlayOn, Question, Trial, Tried,
};
use dango_app::table::Created;
use dango_bot::Cancel;

use super::Shared;
use super::extract::{Body, Client, Parameters, Raw};
use crate::error::Problem;

/// Reads an SGF, GIB, NGF or UGF file of up to 4 MiB, in any encoding.
#[utoipa::path(post, path = "/api/records/open", params(OpenOptions),
    request_body(content = String, content_type = "application/octet-stream"), responses(
    (status = OK, description = "The game", body = Opened),
    (status = "4XX", description = "413 too large, 422 `bad-record` with the line and cause, or `record-too-long`", body = Problem),
))]
pub(super) async fn open(
    State(games): Shared,
    Parameters(options): Parameters<OpenOptions>,
    Raw(file): Raw,
) -> Result<Json<Opened>, Problem> {
    super::answer(games, move |games| Opened::of(&file, options, &games.records)).await
}

/// Gives the players, the date and the result of each game of a collection.
#[utoipa::path(post, path = "/api/records/list", request_body = ListGames, responses(
    (status = OK, description = "The headings", body = GameHeadings),
    (status = "4XX", description = "413 too large, or 422 `record-too-long`", body = Problem),
))]
pub(super) async fn headings(
    State(games): Shared,
    Body(wanted): Body<ListGames>,
) -> Result<Json<GameHeadings>, Problem> {
    super::answer(games, |_| wanted.run()).await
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
    super::answer(games, |games| trial.run(&games.records)).await
}

/// Adds, deletes or promotes a variation, or changes a comment, the marks or the game's details.
#[utoipa::path(post, path = "/api/records/edit", request_body = Edit, responses(
    (status = OK, description = "The changed record", body = Edited),
    (status = "4XX", description = "A bad record or node, or an illegal move", body = Problem),
))]
pub(super) async fn edit(
    State(games): Shared,
    Body(edit): Body<Edit>,
) -> Result<Json<Edited>, Problem> {
    super::answer(games, |games| edit.run(&games.records)).await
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
    let node = games.clone();
    let answer =
        move |cancel| question.answer(&node.records, &Reviewer::new(node.network.get(), cancel));
    Ok(Json(games.workers.analyse(answer).await??))
}

/// Takes the next step of a record's analysis, and gives the review so far.
#[utoipa::path(post, path = "/api/records/analyse", request_body = NextStep, responses(
    (status = OK, description = "The new findings and the review", body = AnalysisStep),
    (status = "4XX", description = "A bad record or node, or 422 `too-long-to-analyse`", body = Problem),
))]
pub(super) async fn analyse(
    State(games): Shared,
    Body(step): Body<NextStep>,
) -> Result<Json<AnalysisStep>, Problem> {
    let node = games.clone();
    let run = move |threads, cancel| {
        let mut reviewer = Reviewer::new(node.network.get(), cancel);
        reviewer.threads = threads;
        step.run(&node.records, &reviewer)
    };
    Ok(Json(games.workers.analyse_in_parallel(run).await??))
}

/// Writes the findings of an analysis into its record.
#[utoipa::path(post, path = "/api/records/annotate", request_body = Annotate, responses(
    (status = OK, description = "The annotated record", body = Annotated),
    (status = "4XX", description = "A bad record, or 422 `too-long-to-analyse`", body = Problem),
))]
pub(super) async fn annotate(
    State(games): Shared,
    Body(wanted): Body<Annotate>,
) -> Result<Json<Annotated>, Problem> {
    super::answer(games, |games| {
        wanted.run(&games.records, &Reviewer::new(games.network.get(), Cancel::new()))
    })
    .await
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
    let (node, mut context) = (games.clone(), games.context().await?);
    let setup = games.workers.run(move || wanted.into_setup(&node.records, &mut context)).await??;
    Ok((StatusCode::CREATED, Json(games.create(setup).await?)))
}
