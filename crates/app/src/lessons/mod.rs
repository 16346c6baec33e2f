//! The lessons, and the verdicts on their exercises. Nothing is stored: a question carries all the
//! answers so far and, for a teacher's own chapter, its file.

mod attempt;
mod chapter;
mod gallery;

use std::borrow::Cow;

pub use attempt::AttemptView;
use attempt::LessonAnswer;
pub use chapter::{ChapterView, Lessons};
use dango_lesson::{Answer, Attempt, Chapter, Course, Exercise, LessonError};
use dango_rules::Point;
pub use gallery::{CardExample, ExampleCard, Gallery};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::cache::Cache;
use crate::{Error, ErrorKind, secret};

/// About the memory of one judged attempt.
const ATTEMPT_BYTES: usize = 16 * 1024;
const CACHE_BYTES: u64 = 16 << 20;

/// The attempts that were judged last, so that a preview of the next move judges none of them again.
pub struct Attempts(Cache<Attempt>);

impl Default for Attempts {
    fn default() -> Self {
        Self(Cache::with_bytes(CACHE_BYTES))
    }
}

/// A chapter of the lessons.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum ChapterSource {
    /// A built-in one.
    Id(String),
    /// The text of a lesson file.
    File(String),
}

/// One exercise of a chapter.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExercisePlace {
    chapter: ChapterSource,
    exercise: String,
}

/// What a learner has done in an exercise.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LessonAttempt {
    /// The exercise.
    pub place: ExercisePlace,
    /// All that the learner has done in it.
    #[serde(default)]
    answers: Vec<LessonAnswer>,
    /// The points staged after that.
    #[serde(default)]
    points: Vec<Point>,
}

/// One right way through an exercise.
#[derive(Serialize, ToSchema)]
pub struct Solution {
    answers: Vec<LessonAnswer>,
}

/// The file of a built-in chapter, to edit.
pub fn chapter_file(id: &str) -> Result<&'static str, Error> {
    Course::find(id).map(|(_, file)| file).ok_or_else(|| {
        Error::new(ErrorKind::NotFound, "no-such-exercise", "there is no such chapter")
    })
}

impl ChapterSource {
    /// Reads the chapter, and makes sure that each of its exercises can be solved.
    pub fn open(&self) -> Result<ChapterView, Error> {
        let chapter = self.read()?;
        chapter.check()?;
        Ok(ChapterView::of(&chapter))
    }

    fn read(&self) -> Result<Cow<'static, Chapter>, Error> {
        match self {
            Self::File(text) => Ok(Cow::Owned(Chapter::from_toml(text)?)),
            Self::Id(id) => Course::find(id)
                .map(|(chapter, _)| Cow::Borrowed(chapter))
                .ok_or_else(|| Error::illegal("no-such-exercise", "there is no such chapter")),
        }
    }
}

impl ExercisePlace {
    /// A built-in exercise is known to be quick to judge.
    pub fn is_built_in(&self) -> bool {
        matches!(self.chapter, ChapterSource::Id(_))
    }

    /// Finds one right way through the exercise.
    pub fn solve(&self) -> Result<Solution, Error> {
        let answers = self.exercise()?.solution()?.into_iter().filter_map(LessonAnswer::of);
        Ok(Solution { answers: answers.collect() })
    }

    fn exercise(&self) -> Result<Exercise, Error> {
        let found = self.chapter.read()?.exercise(&self.exercise).cloned();
        found.ok_or_else(|| Error::illegal("no-such-exercise", "the chapter has no such exercise"))
    }
}

impl LessonAttempt {
    /// Plays the learner's answers and White's replies, and gives the verdict.
    pub fn judge(self, Attempts(cache): &Attempts) -> Result<AttemptView, Error> {
        let key = secret::hash(&json!([self.place, self.answers]).to_string());
        let attempt = match cache.get(&key) {
            Some(attempt) => attempt,
            None => {
                let answers: Vec<Answer> = self.answers.into_iter().map(Answer::from).collect();
                let attempt = self.place.exercise()?.attempt(&answers);
                let attempt = attempt.map_err(|error| Error::illegal(error.code(), error))?;
                cache.insert(key, attempt, ATTEMPT_BYTES)
            }
        };
        Ok(AttemptView::of(&attempt, self.points))
    }
}

impl From<LessonError> for Error {
    fn from(error: LessonError) -> Self {
        let (line, code, subject) = (error.line, error.fault.code(), error.fault.subject());
        let detail = json!({ "line": line, "code": code, "subject": subject });
        Self::illegal("bad-lesson", error).with_detail(&detail)
    }
}
