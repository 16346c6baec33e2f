//! The path from the first capture to a club player.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::Text;

/// One step of the path: a lesson, its puzzles and a game.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unit {
    /// Progress and homework are kept under it.
    pub id: String,
    /// The heading.
    pub title: Text,
    /// About the rank, in kyu, of a learner who has come so far.
    pub kyu: u8,
    /// The ids of its lesson's chapters.
    pub chapters: Vec<String>,
    /// The codes of its puzzles' [themes](crate::Theme).
    pub themes: Vec<String>,
    /// How many puzzles are to be solved.
    pub puzzles: usize,
    /// The game that ends it.
    pub game: UnitGame,
}

/// The game of a [`Unit`].
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum UnitGame {
    /// An exercise of the chapter `capture-go`.
    CaptureGo {
        /// Its id.
        exercise: String,
    },
    /// Go against the computer, with the coach.
    Go {
        /// The board's lines.
        size: u8,
    },
    /// Dango against the computer.
    Dango {
        /// The board's lines.
        size: u8,
    },
}

impl Unit {
    /// The units, in order.
    pub fn path() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            unit: Vec<Unit>,
        }
        static PATH: LazyLock<File> = LazyLock::new(|| {
            toml::from_str(include_str!("../lessons/path.toml")).expect("the path is tested")
        });
        &PATH.unit
    }
}
