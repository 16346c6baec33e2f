//! The lessons, the verdicts on their exercises, and the gallery of cards.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use dango_app::lessons::{
    self, AttemptView, CardExample, ChapterSource, ChapterView, ExampleCard, ExercisePlace,
    Gallery, LessonAttempt, Lessons, Solution,
};
use dango_app::{Error, limits};
use serde::Serialize;
use utoipa::IntoResponses;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Shared;
use super::extract::Body;
use crate::error::Problem;
use crate::games::Games;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    let with_files = OpenApiRouter::new()
        .routes(routes!(open_chapter))
        .routes(routes!(judge_attempt))
        .routes(routes!(solve_exercise))
        .layer(DefaultBodyLimit::max(limits::LESSON_BYTES));
    with_files
        .routes(routes!(list_lessons))
        .routes(routes!(chapter_file))
        .routes(routes!(card_gallery))
        .routes(routes!(card_example))
}

/// How a route with a body may refuse it.
#[derive(IntoResponses)]
#[expect(dead_code, reason = "it only describes")]
pub(super) enum Refusals {
    /// The body is not JSON
    #[response(status = BAD_REQUEST)]
    Unreadable(Problem),
    /// The body is too large
    #[response(status = PAYLOAD_TOO_LARGE)]
    TooLarge(Problem),
    /// A faulty file, an unknown exercise or card, or an illegal answer
    #[response(status = UNPROCESSABLE_ENTITY)]
    Illegal(Problem),
}

/// A built-in exercise takes a moment, and so does not wait in line behind teachers' files.
async fn work_on_exercise<T: Serialize + Send + 'static>(
    games: Arc<Games>,
    is_built_in: bool,
    work: impl FnOnce(&Games) -> Result<T, Error> + Send + 'static,
) -> Result<Json<T>, Problem> {
    if !is_built_in {
        return super::answer(games, work).await;
    }
    Ok(Json(tokio::task::spawn_blocking(move || work(&games)).await.map_err(Problem::internal)??))
}

/// The built-in chapters, and the units of the path.
#[utoipa::path(get, path = "/api/lessons", responses(
    (status = OK, description = "Their chapters", body = Lessons),
))]
async fn list_lessons() -> Json<Lessons> {
    Json(Lessons::built_in())
}

/// The file of a built-in chapter, to edit.
#[utoipa::path(get, path = "/api/lessons/files/{chapter}",
    params(("chapter" = String, Path, description = "The chapter's id", example = "ko")),
    responses(
        (status = OK, description = "TOML", body = String),
        (status = NOT_FOUND, description = "No chapter has this id", body = Problem),
    ),
)]
async fn chapter_file(id: Result<Path<String>, PathRejection>) -> Result<&'static str, Problem> {
    Ok(lessons::chapter_file(&id.map(|Path(id)| id).unwrap_or_default())?)
}

/// Reads a chapter, and makes sure that each of its exercises can be solved.
#[utoipa::path(post, path = "/api/lessons/open", request_body = ChapterSource, responses(
    (status = OK, description = "The chapter", body = ChapterView),
    Refusals,
))]
async fn open_chapter(
    State(games): Shared,
    Body(source): Body<ChapterSource>,
) -> Result<Json<ChapterView>, Problem> {
    super::answer(games, move |_| source.open()).await
}

/// Plays a learner's answers and the replies, and gives the verdict.
#[utoipa::path(post, path = "/api/lessons/attempt", request_body = LessonAttempt, responses(
    (status = OK, description = "The exercise after the answers", body = AttemptView),
    Refusals,
))]
async fn judge_attempt(
    State(games): Shared,
    Body(asked): Body<LessonAttempt>,
) -> Result<Json<AttemptView>, Problem> {
    work_on_exercise(games, asked.place.is_built_in(), |games| asked.judge(&games.attempts)).await
}

/// One right way through an exercise.
#[utoipa::path(post, path = "/api/lessons/solution", request_body = ExercisePlace, responses(
    (status = OK, description = "The answers, in order", body = Solution),
    Refusals,
))]
async fn solve_exercise(
    State(games): Shared,
    Body(place): Body<ExercisePlace>,
) -> Result<Json<Solution>, Problem> {
    work_on_exercise(games, place.is_built_in(), move |_| place.solve()).await
}

/// The standard deck, with an example for each card.
#[utoipa::path(get, path = "/api/gallery", responses(
    (status = OK, description = "The cards", body = Gallery),
))]
async fn card_gallery() -> Json<Gallery> {
    Json(Gallery::standard())
}

/// An example for one card, which may be a shape of a player's own.
#[utoipa::path(post, path = "/api/gallery/example", request_body = ExampleCard, responses(
    (status = OK, description = "The example", body = CardExample),
    Refusals,
))]
async fn card_example(Body(card): Body<ExampleCard>) -> Result<Json<CardExample>, Problem> {
    Ok(Json(card.example()?))
}
