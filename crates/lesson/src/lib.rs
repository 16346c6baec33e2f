//! Lessons, puzzles and problems of Go and Dango, and their one judge.
//!
//! A [`Chapter`] is a TOML file of [`Exercise`]s, and a [`Problem`] makes an exercise of a [`Puzzle`] or
//! an SGF file. An exercise names a goal and needs no answers: the rules play the learner's moves, a
//! search finds the opponent's best reply, and so every right answer is accepted and a wrong one is
//! refuted on the board.
//!
//! ```
//! use dango_lesson::{Answer, Chapter, Mistake, Verdict};
//! use dango_rules::Decision;
//!
//! let chapter = Chapter::from_toml(r#"
//!     id = "club"
//!     title.en = "Tuesday's problems"
//!
//!     [[exercise]]
//!     id = "first"
//!     task.en = "Capture the white stone."
//!     goal = "capture"
//!     board = """
//!         . . . . .
//!         . . X . .
//!         . X O X .
//!         . . . . .
//!         . . . . ."""
//! "#)?;
//! let exercise = &chapter.exercises[0];
//! assert_eq!(exercise.attempt(&[Answer::Decision(Decision::Play { points: vec!["C2".parse()?] })])?.verdict, Verdict::Right);
//!
//! let missed = exercise.attempt(&[Answer::Decision(Decision::Play { points: vec!["A1".parse()?] })])?;
//! assert_eq!(missed.verdict, Verdict::Wrong(Mistake::Escaped));
//! assert_eq!(missed.game.board().rows()[3], "..O..");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod capture_go;
mod chapter;
mod course;
mod error;
mod file;
mod gallery;
mod goal;
mod judging;
mod limits;
mod moves;
mod path;
mod problems;
mod puzzle;
mod questions;
mod reading;
mod replies;
mod safety;
mod script;
mod search;
mod theme;
mod turns;
mod variations;

pub use attempt::{Answer, Attempt, AttemptError, Mistake, Verdict};
pub use chapter::{Chapter, Exercise, Text};
pub use course::Course;
pub use error::{Fault, LessonError};
pub use gallery::Example;
pub use goal::{Ask, Goal};
pub use judging::FirstTurns;
pub use path::{Unit, UnitGame};
pub use problems::{AnswerKey, Problem};
pub use puzzle::Puzzle;
pub use theme::Theme;
pub use variations::Variations;
