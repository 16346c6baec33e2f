//! The built-in puzzles, and a learner's rating in them.

use dango_club::Rating;
use dango_lesson::{Puzzle, Theme};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ExerciseView;
use crate::{Error, ErrorKind};

/// Where the rating of somebody starts who has solved none, and says nothing of their strength.
const FIRST_RATING: f64 = 600.0;

/// Every built-in puzzle, by theme.
#[derive(Serialize, ToSchema)]
pub struct PuzzleIndex {
    themes: Vec<ThemeView>,
    first_rating: f64,
}

#[derive(Serialize, ToSchema)]
struct ThemeView {
    id: &'static str,
    has_cards: bool,
    /// The easiest first.
    puzzles: Vec<PuzzleEntry>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleEntry {
    id: &'static str,
    /// The rating of a learner who solves it every other time.
    difficulty: u16,
}

/// A learner's first try at a puzzle.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PuzzleTry {
    puzzle: String,
    solved: bool,
    /// The learner's rating in puzzles, if they have one.
    rating: Option<Rating>,
    /// Else the value that it starts from, such as their rating in Go.
    first_rating: Option<f64>,
}

impl PuzzleIndex {
    /// Those that come with Dango.
    pub fn built_in() -> Self {
        let view = |theme: Theme| {
            let puzzles = Puzzle::built_in().iter().filter(|puzzle| puzzle.theme == theme);
            let entry = |puzzle: &'static Puzzle| PuzzleEntry {
                id: &puzzle.id,
                difficulty: puzzle.difficulty,
            };
            ThemeView {
                id: theme.code(),
                has_cards: theme.is_dango(),
                puzzles: puzzles.map(entry).collect(),
            }
        };
        Self { themes: Theme::all().map(view).collect(), first_rating: FIRST_RATING }
    }
}

impl PuzzleTry {
    /// The learner's rating after it.
    pub fn rate(&self) -> Result<Rating, Error> {
        let first = || Rating::for_puzzles(self.first_rating.unwrap_or(FIRST_RATING));
        let difficulty = find_puzzle(&self.puzzle)?.difficulty;
        Ok(self.rating.unwrap_or_else(first).after_puzzle(difficulty.into(), self.solved))
    }
}

/// The puzzle with this id.
pub fn puzzle(id: &str) -> Result<ExerciseView, Error> {
    let exercise = Puzzle::find(id).and_then(Puzzle::exercise);
    let missing = || Error::new(ErrorKind::NotFound, "no-such-puzzle", "there is no such puzzle");
    Ok(ExerciseView::of(&exercise.ok_or_else(missing)?))
}

pub(crate) fn find_puzzle(id: &str) -> Result<&'static Puzzle, Error> {
    Puzzle::find(id).ok_or_else(|| Error::illegal("no-such-puzzle", "there is no such puzzle"))
}
