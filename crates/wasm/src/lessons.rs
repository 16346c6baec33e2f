//! The routes of lessons, puzzles and problems, which have a module of their own.

use dango_app::Error;
use dango_app::lessons::{
    self, Attempts, ChapterSource, Composition, ExampleCard, ExercisePlace, Gallery, LessonAttempt,
    Lessons, OwnMistakes, ProblemSet, PuzzleIndex, PuzzleTry,
};
use dango_app::limits::{BODY_BYTES, LESSON_BYTES, PROBLEM_FILE_BYTES, RECORD_BODY_BYTES};
use dango_app::review::Records;

use crate::protocol::{Outcome, Reply, Request};

/// What the Worker for lessons remembers between requests, only to save time.
#[derive(Default)]
pub struct Teacher {
    attempts: Attempts,
}

impl Teacher {
    /// Answers the routes under `lessons`, `gallery`, `puzzles`, `puzzle-rating` and `problems`.
    pub fn answer(&self, request: &Request) -> Reply {
        self.route(request).unwrap_or_else(|reply| *reply)
    }

    fn route(&self, request: &Request) -> Outcome {
        let (method, path) = request.route();
        Ok(match (method, &path[..]) {
            ("GET", ["lessons"]) => Reply::json(Lessons::built_in()),
            ("GET", ["lessons", "files", id]) => Reply::file(lessons::chapter_file(id)?),
            ("POST", ["lessons", "open"]) => {
                Reply::json(request.json::<ChapterSource>(LESSON_BYTES)?.open()?)
            }
            ("POST", ["lessons", "attempt"]) => {
                Reply::json(request.json::<LessonAttempt>(LESSON_BYTES)?.judge(&self.attempts)?)
            }
            ("POST", ["lessons", "solution"]) => {
                Reply::json(request.json::<ExercisePlace>(LESSON_BYTES)?.solve()?)
            }
            ("GET", ["gallery"]) => Reply::json(Gallery::standard()),
            ("POST", ["gallery", "example"]) => {
                Reply::json(request.json::<ExampleCard>(BODY_BYTES)?.example()?)
            }
            ("GET", ["puzzles"]) => Reply::json(PuzzleIndex::built_in()),
            ("GET", ["puzzles", id]) => Reply::json(lessons::puzzle(id)?),
            ("POST", ["puzzle-rating"]) => {
                Reply::json(request.json::<PuzzleTry>(BODY_BYTES)?.rate()?)
            }
            ("POST", ["problems", "open"]) => {
                Reply::json(ProblemSet::of(request.file(PROBLEM_FILE_BYTES)?)?)
            }
            ("POST", ["problems", "compose"]) => {
                Reply::json(request.json::<Composition>(LESSON_BYTES)?.run()?)
            }
            ("POST", ["problems", "mistakes"]) => Reply::json(
                request.json::<OwnMistakes>(RECORD_BODY_BYTES)?.run(&Records::default())?,
            ),
            _ => return Err(Error::no_such_route().into()),
        })
    }
}
