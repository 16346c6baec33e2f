//! The contents of a lesson file.

use dango_rules::{Action, Board, Card, Color, Count, Game, Language, PointSet, Terms};
use dango_solver::Status;

use crate::goal::{Ask, Goal};
use crate::limits::{MAX_EXERCISES, MAX_FILE_BYTES};
use crate::variations::Variations;

/// A text in both languages. If a file gives only one language, it is used for both.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Text {
    /// In English.
    pub en: String,
    /// In Russian.
    pub ru: String,
}

impl Text {
    pub(crate) fn new(en: impl Into<String>, ru: impl Into<String>) -> Self {
        Self { en: en.into(), ru: ru.into() }
    }

    /// The words in one language.
    pub fn in_language(&self, language: Language) -> &str {
        if language == Language::Russian { &self.ru } else { &self.en }
    }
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
    /// The colour that the learner plays.
    pub learner: Color,
    /// The most work for a verdict or a solution, in moves tried. It may be lowered.
    pub most_work: usize,
    pub(crate) goal: Goal,
    /// The best result of the goal's fight, where that is known without reading.
    pub(crate) result: Option<Status>,
    /// One right first turn, where finding it would take long.
    pub(crate) known_turn: Vec<Action>,
    /// The answers that a problem's file gives.
    pub(crate) variations: Variations,
    /// The points that `place` accepts.
    pub(crate) area: PointSet,
    /// The game in which the learner's first answer is given.
    pub(crate) start: Game,
    pub(crate) turns: usize,
    /// The learner's cards, in the order of their draws; for `mark-safe`, the opponent's.
    pub(crate) cards: Vec<Card>,
    /// The opponent's scripted turns, for exercises in which no search chooses them.
    pub(crate) replies: Vec<Vec<Action>>,
    /// The number that the goal asks for.
    pub(crate) count: usize,
    pub(crate) dead: PointSet,
    pub(crate) terms: Terms,
    pub(crate) line: usize,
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

    /// The cards that the opponent has left, where the task is about them.
    pub fn threats(&self) -> &[Card] {
        if self.goal == Goal::MarkSafe { &self.cards } else { &[] }
    }

    /// The board on which the learner answers.
    pub fn board(&self) -> &Board {
        self.start.board()
    }

    pub(crate) fn opponent(&self) -> Color {
        self.learner.opponent()
    }

    pub(crate) fn counted(&self, game: &Game) -> Count {
        Count::new(game.board(), &self.dead, &self.terms)
    }
}
