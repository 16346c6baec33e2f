//! Judging and solving exercises, by the module that handles their kind of answer.

use std::cell::Cell;

use crate::{Answer, Attempt, AttemptError, Chapter, Exercise, LessonError, moves, questions};

impl Chapter {
    /// Makes sure that every exercise has a solution, which takes a search for each.
    pub fn check(&self) -> Result<(), LessonError> {
        let tries = Cell::new(0);
        self.exercises.iter().try_for_each(|exercise| exercise.solve(&tries).map(drop))
    }
}

impl Exercise {
    /// Judges the learner's answers so far. With none, it gives the exercise as it starts.
    pub fn attempt(&self, answers: &[Answer]) -> Result<Attempt, AttemptError> {
        if self.ask().is_move() {
            moves::judge(self, answers)
        } else {
            questions::judge(self, answers)
        }
    }

    /// One sequence of answers that solves the exercise.
    pub fn solution(&self) -> Result<Vec<Answer>, LessonError> {
        self.solve(&Cell::new(0))
    }

    fn solve(&self, tries: &Cell<usize>) -> Result<Vec<Answer>, LessonError> {
        let found =
            if self.ask().is_move() { moves::solve(self, tries) } else { questions::solve(self) };
        found.map_err(|fault| LessonError { line: self.line, fault })
    }
}
