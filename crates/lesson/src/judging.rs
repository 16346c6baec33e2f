//! Judging and solving exercises, by the module that handles their kind of answer.

use std::cell::Cell;

use dango_rules::{Action, Game, PointSet};

use crate::moves::{Judge, answers_between, answers_to};
use crate::turns::MAX_TRIES;
use crate::{
    Answer, Ask, Attempt, AttemptError, Chapter, Exercise, Fault, LessonError, moves, questions,
};

/// The first turns of an exercise, as [`Exercise::first_turns`] finds them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FirstTurns {
    /// The answers of each right one.
    pub right: Vec<Vec<Answer>>,
    /// How many were tried.
    pub tried: usize,
}

impl Chapter {
    /// Makes sure that every exercise has a solution, which takes a search for each.
    pub fn check(&self) -> Result<(), LessonError> {
        let tries = Cell::new(0);
        let mut solvable = self.exercises.iter().filter(|exercise| exercise.ask() != Ask::Game);
        solvable.try_for_each(|exercise| exercise.solve(Vec::new(), &tries).map(drop))
    }
}

impl Exercise {
    /// Judges the learner's answers so far. With none, it gives the exercise as it starts.
    pub fn attempt(&self, answers: &[Answer]) -> Result<Attempt, AttemptError> {
        self.attempt_with_work(answers).0
    }

    /// The same, with the work that it took in moves tried, which is the same on every machine.
    pub fn attempt_with_work(&self, answers: &[Answer]) -> (Result<Attempt, AttemptError>, usize) {
        let tries = self.tries();
        let judged = if self.ask().is_move() {
            moves::judge(self, answers, &tries)
        } else {
            questions::judge(self, answers)
        };
        (judged, tries.get() - self.tries().get())
    }

    /// One sequence of answers that solves the exercise.
    pub fn solution(&self) -> Result<Vec<Answer>, LessonError> {
        self.solution_after(Vec::new())
    }

    /// The same, with the work that it took.
    pub(crate) fn solution_with_work(&self) -> (Result<Vec<Answer>, LessonError>, usize) {
        let tries = self.tries();
        (self.solve(Vec::new(), &tries), tries.get() - self.tries().get())
    }

    /// Like [`Self::solution`], for one that begins with these answers.
    pub fn solution_after(&self, answers: Vec<Answer>) -> Result<Vec<Answer>, LessonError> {
        self.solve(answers, &self.tries())
    }

    /// Every right first turn of an exercise that the solver judges, or that takes one turn. Where a card
    /// leaves thousands of choices, only those within `room` are tried.
    pub fn first_turns(&self, room: PointSet) -> Result<FirstTurns, LessonError> {
        let tries = self.tries();
        let mut judge = Judge::new(self, &tries);
        let is_ready = judge.prepare();
        let (search, start) = (&judge.search, &self.start);
        let mut found = FirstTurns { right: Vec::new(), tried: 0 };
        match &search.reading {
            _ if !is_ready => {}
            Some(reading) if judge.is_plain_go() => {
                let points = reading.right_moves(start).into_iter();
                found.right = points.map(|point| answers_to(&[Action::stone(point)])).collect();
                found.tried = (reading.fight().region() & start.board().empty_points()).len();
            }
            _ => {
                search.turns.search(start, room, &mut |next: &Game| {
                    found.tried += 1;
                    if search.is_met(next) {
                        found.right.push(answers_between(start, next));
                    }
                    false
                });
            }
        }
        if search.turns.ran_out() {
            Err(LessonError { line: self.line, fault: Fault::TooHard })
        } else {
            Ok(found)
        }
    }

    /// A count of tries that runs out after the most work.
    fn tries(&self) -> Cell<usize> {
        Cell::new(MAX_TRIES.saturating_sub(self.most_work))
    }

    fn solve(&self, answers: Vec<Answer>, tries: &Cell<usize>) -> Result<Vec<Answer>, LessonError> {
        let found = match self.ask() {
            Ask::Game => Err(Fault::Unsolvable),
            ask if ask.is_move() => moves::solve(self, answers, tries),
            _ => questions::solve(self),
        };
        found.map_err(|fault| LessonError { line: self.line, fault })
    }
}
