//! The built-in puzzles, problems from files, games and the editor, and worksheets.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use dango_app::lessons::{
    self, Composed, Composition, ExerciseView, MistakeProblems, OwnMistakes, ProblemSet,
    PuzzleIndex, PuzzleTry,
};
use dango_app::limits;
use dango_app::paper::WorksheetOrder;
use dango_club::Rating;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Shared;
use super::extract::{Body, Raw};
use super::lessons::Refusals;
use crate::error::Problem;
use crate::games::Games;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    let up_to =
        |bytes, routes| OpenApiRouter::new().routes(routes).layer(DefaultBodyLimit::max(bytes));
    OpenApiRouter::new()
        .routes(routes!(list_puzzles))
        .routes(routes!(get_puzzle))
        .routes(routes!(rate_puzzle))
        .merge(up_to(limits::PROBLEM_FILE_BYTES, routes!(open_problems)))
        .merge(up_to(limits::LESSON_BYTES, routes!(compose_position)))
        .merge(up_to(limits::RECORD_BODY_BYTES, routes!(problems_from_mistakes)))
        .merge(up_to(limits::WORKSHEET_BYTES, routes!(print_worksheet)))
}

/// The id and the difficulty of every built-in puzzle, by theme.
#[utoipa::path(get, path = "/api/puzzles", responses(
    (status = OK, description = "The themes", body = PuzzleIndex),
))]
async fn list_puzzles() -> Json<PuzzleIndex> {
    Json(PuzzleIndex::built_in())
}

/// One built-in puzzle. `/api/lessons/attempt` judges it.
#[utoipa::path(get, path = "/api/puzzles/{puzzle}",
    params(("puzzle" = String, Path, description = "The puzzle's id")),
    responses(
        (status = OK, description = "Its position and task", body = ExerciseView),
        (status = NOT_FOUND, description = "`no-such-puzzle`", body = Problem),
    ),
)]
async fn get_puzzle(
    id: Result<Path<String>, PathRejection>,
) -> Result<Json<ExerciseView>, Problem> {
    Ok(Json(lessons::puzzle(&id.map(|Path(id)| id).unwrap_or_default())?))
}

/// A learner's rating after a first try at a puzzle.
#[utoipa::path(post, path = "/api/puzzle-rating", request_body = PuzzleTry, responses(
    (status = OK, description = "The new rating", body = Rating),
    Refusals,
))]
async fn rate_puzzle(Body(tried): Body<PuzzleTry>) -> Result<Json<Rating>, Problem> {
    Ok(Json(tried.rate()?))
}

/// Reads a file of problems, of up to 2 MiB.
#[utoipa::path(post, path = "/api/problems/open",
    request_body(content = String, content_type = "application/octet-stream"), responses(
    (status = OK, description = "Its problems", body = ProblemSet),
    Refusals,
))]
async fn open_problems(State(games): Shared, Raw(file): Raw) -> Result<Json<ProblemSet>, Problem> {
    super::answer(games, move |_| ProblemSet::of(&file)).await
}

/// Writes a position as a record, or proves it as a problem.
#[utoipa::path(post, path = "/api/problems/compose", request_body = Composition, responses(
    (status = OK, description = "Its SGF", body = Composed),
    Refusals,
))]
async fn compose_position(
    State(games): Shared,
    Body(position): Body<Composition>,
) -> Result<Json<Composed>, Problem> {
    super::answer(games, move |_| position.run()).await
}

/// Makes problems of those mistakes of a game whose cost the solver can prove.
#[utoipa::path(post, path = "/api/problems/mistakes", request_body = OwnMistakes, responses(
    (status = OK, description = "The problems", body = MistakeProblems),
    Refusals,
))]
async fn problems_from_mistakes(
    State(games): Shared,
    Body(mistakes): Body<OwnMistakes>,
) -> Result<Json<MistakeProblems>, Problem> {
    super::answer(games, move |games| mistakes.run(&games.records)).await
}

/// Makes a PDF of puzzles and problems, with pages of answers.
#[utoipa::path(post, path = "/api/worksheet", request_body = WorksheetOrder, responses(
    (status = OK, description = "The PDF", content(("application/pdf"))),
    Refusals,
))]
async fn print_worksheet(
    State(games): Shared,
    Body(order): Body<WorksheetOrder>,
) -> Result<impl IntoResponse, Problem> {
    Ok(([(header::CONTENT_TYPE, "application/pdf")], games.workers.run(|| order.pdf()).await??))
}
