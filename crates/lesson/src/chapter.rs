//! The contents of a lesson file.

use dango_rules::{Action, Board, Card, Color, Count, Game, PointSet, Terms};
use serde::Deserialize;

use crate::limits::{MAX_EXERCISES, MAX_FILE_BYTES};

pub(crate) const LEARNER: Color = Color::Black;
pub(crate) const OPPONENT: Color = Color::White;

/// A text in both languages. If a file gives only one language, it is used for both.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Text {
    /// In English.
    pub en: String,
    /// In Russian.
    pub ru: String,
}

/// One lesson file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// Identifies the chapter in URLs and in a learner's progress.
    pub id: String,
    /// The heading.
    pub title: Text,
    /// The exercises, in the order of the file; never empty.
    pub exercises: Vec<Exercise>,
}

/// A position, and something to do in it.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// Identifies the exercise within its chapter.
    pub id: String,
    /// The explanation that is shown before the task.
    pub idea: Option<Text>,
    /// What to do.
    pub task: Text,
    /// Help, for a learner who asks.
    pub hint: Option<Text>,
    /// The text that is shown after a right answer.
    pub right: Option<Text>,
    /// The stones that the task refers to.
    pub marked: PointSet,
    pub(crate) goal: Goal,
    /// The game in which the learner's first answer is given.
    pub(crate) start: Game,
    pub(crate) turns: usize,
    /// The learner's cards, in the order of their draws.
    pub(crate) cards: Vec<Card>,
    /// White's scripted turns, for exercises in which no search chooses them.
    pub(crate) replies: Vec<Vec<Action>>,
    /// The number that `liberties`, `surround` and `capture` ask for.
    pub(crate) count: usize,
    pub(crate) dead: PointSet,
    pub(crate) terms: Terms,
    pub(crate) line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    Play,
    Liberties,
    Connect,
    Capture,
    Save,
    TwoEyes,
    Kill,
    Surround,
    Forbidden,
    Pass,
    MarkLiberties,
    MarkGroup,
    MarkAtari,
    MarkForbidden,
    MarkTerritory,
    MarkDead,
    Score,
    Winner,
}

/// The kind of [`Answer`](crate::Answer) that an exercise waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ask {
    /// Moves, with or without cards.
    Move,
    /// A move, which should be a pass.
    MoveOrPass,
    /// Marks on any points.
    Points,
    /// Marks on stones.
    Stones,
    /// Black's score.
    Score,
    /// A colour.
    Winner,
}

impl Ask {
    /// A stable name, such as `move-or-pass`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::MoveOrPass => "move-or-pass",
            Self::Points => "points",
            Self::Stones => "stones",
            Self::Score => "score",
            Self::Winner => "winner",
        }
    }

    pub(crate) fn is_move(self) -> bool {
        matches!(self, Self::Move | Self::MoveOrPass)
    }
}

impl Goal {
    pub(crate) fn ask(self) -> Ask {
        match self {
            Self::Pass => Ask::MoveOrPass,
            Self::MarkLiberties | Self::MarkForbidden | Self::MarkTerritory => Ask::Points,
            Self::MarkGroup | Self::MarkAtari | Self::MarkDead => Ask::Stones,
            Self::Score => Ask::Score,
            Self::Winner => Ask::Winner,
            _ => Ask::Move,
        }
    }
}

impl Chapter {
    /// The most bytes in a lesson file.
    pub const MAX_FILE_BYTES: usize = MAX_FILE_BYTES;
    /// The most exercises in a chapter.
    pub const MAX_EXERCISES: usize = MAX_EXERCISES;

    /// The exercise with this id.
    pub fn exercise(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id == id)
    }
}

impl Exercise {
    /// What kind of answer is wanted.
    pub fn ask(&self) -> Ask {
        self.goal.ask()
    }

    /// The board as the file draws it, before the moves that open the exercise.
    pub fn diagram(&self) -> &Board {
        &self.start.settings().start
    }

    /// The komi and the prisoners that a count in this exercise starts from, if it asks for one.
    pub fn terms(&self) -> Option<Terms> {
        matches!(self.goal, Goal::Score | Goal::Winner).then_some(self.terms)
    }

    pub(crate) fn counted(&self, game: &Game) -> Count {
        Count::new(game.board(), &self.dead, &self.terms)
    }
}
