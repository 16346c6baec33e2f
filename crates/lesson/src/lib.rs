//! Lessons of Go and Dango as data, judged by the rules.
//!
//! A [`Chapter`] is a TOML file of [`Exercise`]s. An exercise names a goal and lists no answers:
//! the rules play the learner's moves, a search finds White's best reply, and so every right answer
//! is accepted and a wrong one is refuted on the board. The learner is always Black.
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
mod chapter;
mod course;
mod error;
mod file;
mod gallery;
mod judging;
mod limits;
mod moves;
mod questions;
mod script;
mod solver;
mod turns;

pub use attempt::{Answer, Attempt, AttemptError, Mistake, Verdict};
pub use chapter::{Ask, Chapter, Exercise, Text};
pub use course::Course;
pub use error::{Fault, LessonError};
pub use gallery::Example;
