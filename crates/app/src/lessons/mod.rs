//! Lessons, puzzles and problems, and the verdicts on them. Nothing is stored: a question carries all
//! the answers so far and, for a teacher's own chapter or problem, its file.

mod attempt;
mod chapter;
mod editor;
mod gallery;
mod problems;
mod puzzles;

use std::borrow::Cow;

pub use attempt::AttemptView;
use attempt::LessonAnswer;
pub use chapter::{ChapterView, ExerciseView, Lessons};
use dango_lesson::{Answer, Attempt, Chapter, Course, Exercise, Fault, LessonError, Text, Unit};
use dango_rules::Point;
pub use editor::{Composed, Composition};
pub use gallery::{CardExample, ExampleCard, Gallery};
pub(crate) use problems::read_problem;
pub use problems::{MistakeProblems, OwnMistakes, ProblemSet};
pub(crate) use puzzles::find_puzzle;
pub use puzzles::{PuzzleIndex, PuzzleTry, puzzle};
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

/// An exercise of a chapter, a built-in puzzle, or a problem.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a place has a chapter and an exercise, a puzzle, or a problem"
)]
pub enum ExercisePlace {
    /// In a chapter.
    Exercise {
        /// The chapter.
        chapter: ChapterSource,
        /// The exercise's id.
        exercise: String,
    },
    /// Among the built-in puzzles.
    Puzzle {
        /// Its id.
        puzzle: String,
    },
    /// On its own.
    Problem {
        /// Its SGF, of up to 64 KiB.
        problem: String,
    },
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

/// A unit's title, and the names under which a browser notes each of its parts as done.
pub fn unit_parts(id: &str) -> Result<(&'static Text, Vec<String>), Error> {
    let unit = Unit::path().iter().find(|unit| unit.id == id);
    let unit = unit.ok_or_else(|| Error::illegal("no-such-exercise", "there is no such unit"))?;
    let chapters = unit.chapters.iter().filter_map(|chapter| Some(Course::find(chapter)?.0));
    let exercises = chapters.flat_map(|chapter| {
        chapter.exercises.iter().map(|one| format!("{}/{}", chapter.id, one.id))
    });
    let puzzles = (1..=unit.puzzles).map(|number| format!("unit-{id}/puzzle-{number}"));
    Ok((&unit.title, exercises.chain(puzzles).chain([format!("unit-{id}/game")]).collect()))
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
        matches!(self, Self::Puzzle { .. } | Self::Exercise { chapter: ChapterSource::Id(_), .. })
    }

    /// Finds one right way through the exercise.
    pub fn solve(&self) -> Result<Solution, Error> {
        let answers = self.exercise()?.solution()?.into_iter().filter_map(LessonAnswer::of);
        Ok(Solution { answers: answers.collect() })
    }

    /// Makes sure that the exercise exists.
    pub fn check(&self) -> Result<(), Error> {
        self.exercise().map(drop)
    }

    fn exercise(&self) -> Result<Exercise, Error> {
        let found = match self {
            Self::Exercise { chapter, exercise } => chapter.read()?.exercise(exercise).cloned(),
            Self::Puzzle { puzzle } => find_puzzle(puzzle)?.exercise(),
            Self::Problem { problem } => Some(read_problem(problem)?.exercise().map_err(faulty)?),
        };
        found.ok_or_else(|| Error::illegal("no-such-exercise", "the chapter has no such exercise"))
    }
}

impl LessonAttempt {
    /// Plays the learner's answers and the replies, and gives the verdict.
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

/// A problem's fault, which has no line.
pub(crate) fn faulty(fault: Fault) -> Error {
    let detail = json!({ "code": fault.code(), "subject": fault.subject() });
    Error::illegal("bad-problem", fault).with_detail(&detail)
}

impl From<LessonError> for Error {
    fn from(error: LessonError) -> Self {
        let (line, code, subject) = (error.line, error.fault.code(), error.fault.subject());
        let detail = json!({ "line": line, "code": code, "subject": subject });
        Self::illegal("bad-lesson", error).with_detail(&detail)
    }
}
