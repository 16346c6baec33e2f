//! The lessons, and the verdicts on their exercises. Nothing is stored: a question carries all the
//! answers so far and, for a teacher's own chapter, its file.

mod attempt;
mod chapter;
mod gallery;

use std::borrow::Cow;
use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::StatusCode;
use dango_lesson::{Chapter, Course, Exercise, LessonError};
use dango_rules::Point;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoResponses, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use self::attempt::{AttemptView, LessonAnswer};
use self::chapter::{ChapterView, Lessons};
use super::Shared;
use super::extract::Body;
use crate::error::Problem;
use crate::games::Games;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    // A file as a JSON string may take three times its bytes, from a client that escapes its Cyrillic.
    let with_files = OpenApiRouter::new()
        .routes(routes!(open_chapter))
        .routes(routes!(judge_attempt))
        .routes(routes!(solve_exercise))
        .layer(DefaultBodyLimit::max(3 * Chapter::MAX_FILE_BYTES));
    with_files
        .routes(routes!(list_lessons))
        .routes(routes!(chapter_file))
        .routes(routes!(gallery::card_gallery))
        .routes(routes!(gallery::card_example))
}

/// How a route with a body may refuse it.
#[derive(IntoResponses)]
#[expect(dead_code, reason = "it only describes")]
enum Refusals {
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

/// A chapter: a built-in one by its `id`, or the text of a lesson `file`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum ChapterSource {
    Id(String),
    File(String),
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ExercisePlace {
    chapter: ChapterSource,
    exercise: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LessonAttempt {
    place: ExercisePlace,
    /// All that the learner has done in the exercise.
    #[serde(default)]
    answers: Vec<LessonAnswer>,
    /// The points staged after that.
    #[serde(default)]
    points: Vec<Point>,
}

#[derive(Serialize, ToSchema)]
struct Solution {
    answers: Vec<LessonAnswer>,
}

impl ChapterSource {
    fn read(&self) -> Result<Cow<'static, Chapter>, Problem> {
        match self {
            Self::File(text) => Ok(Cow::Owned(Chapter::from_toml(text)?)),
            Self::Id(id) => Course::find(id)
                .map(|(chapter, _)| Cow::Borrowed(chapter))
                .ok_or_else(|| Problem::illegal("no-such-exercise", "there is no such chapter")),
        }
    }
}

impl ExercisePlace {
    /// A built-in exercise takes a moment, and so does not wait in line behind the bot's searches.
    async fn work<T: Send + 'static>(
        self,
        games: &Games,
        work: impl FnOnce(&Exercise) -> Result<T, Problem> + Send + 'static,
    ) -> Result<Json<T>, Problem> {
        let is_built_in = matches!(self.chapter, ChapterSource::Id(_));
        let work = move || work(&self.exercise()?).map(Json);
        if is_built_in {
            tokio::task::spawn_blocking(work).await.map_err(Problem::internal)?
        } else {
            games.thinking.run(work).await?
        }
    }

    fn exercise(&self) -> Result<Exercise, Problem> {
        let found = self.chapter.read()?.exercise(&self.exercise).cloned();
        found
            .ok_or_else(|| Problem::illegal("no-such-exercise", "the chapter has no such exercise"))
    }
}

impl From<LessonError> for Problem {
    fn from(error: LessonError) -> Self {
        let (line, code, subject) = (error.line, error.fault.code(), error.fault.subject());
        let detail = json!({ "line": line, "code": code, "subject": subject });
        Self::illegal("bad-lesson", error).with_detail(&detail)
    }
}

/// The Go lesson and the Dango tutorial.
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
    let file = id.ok().and_then(|Path(id)| Course::find(&id)).map(|(_, file)| file);
    file.ok_or_else(|| {
        Problem::new(StatusCode::NOT_FOUND, "no-such-exercise", "there is no such chapter")
    })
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
    let open = move || {
        let chapter = source.read()?;
        chapter.check()?;
        Ok(Json(ChapterView::of(&chapter)))
    };
    games.thinking.run(open).await?
}

/// Plays a learner's answers and White's replies, and gives the verdict.
#[utoipa::path(post, path = "/api/lessons/attempt", request_body = LessonAttempt, responses(
    (status = OK, description = "The exercise after the answers", body = AttemptView),
    Refusals,
))]
async fn judge_attempt(
    State(games): Shared,
    Body(asked): Body<LessonAttempt>,
) -> Result<Json<AttemptView>, Problem> {
    asked
        .place
        .work(&games, |exercise| AttemptView::of(exercise, asked.answers, asked.points))
        .await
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
    let solve = |exercise: &Exercise| {
        let answers = exercise.solution()?.into_iter().filter_map(LessonAnswer::of);
        Ok(Solution { answers: answers.collect() })
    };
    place.work(&games, solve).await
}
