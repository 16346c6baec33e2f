//! Makes sure that a teacher's position is a puzzle, and keeps what the solver has found out.

use std::cell::Cell;

use dango_rules::{Action, PointSet};

use crate::moves::Judge;
use crate::{Fault, Goal, Problem};

impl Problem {
    /// The problem with its goal and result worked out, so that its task can name them.
    pub fn proved(&self) -> Result<Self, Fault> {
        let exercise = self.exercise()?;
        let solution = exercise.solution().map_err(|error| error.fault)?;
        let mut proved = self.clone();
        if !self.cards.is_empty() {
            proved.keep_card_answer(&solution);
        }
        let tries = Cell::new(0);
        let mut judge = Judge::new(&exercise, &tries);
        judge.prepare();
        let Some(reading) = &judge.search.reading else { return Ok(proved) };
        let mut passed = exercise.start.clone();
        if judge.is_plain_go()
            && passed.apply(self.learner, Action::pass()).is_ok()
            && reading.is_won(&passed)
        {
            return Err(Fault::Settled);
        }
        let (fight, mut named) = (reading.fight(), proved.clone());
        (named.goal, named.result) = (Goal::in_fight(&fight, self.learner), Some(reading.wanted));
        match fight.goal {
            dango_solver::Goal::Area(points) => {
                (named.count, named.marked) = (Some(points), PointSet::new())
            }
            _ => named.marked = fight.stones,
        }
        // A fight that needed another margin than the usual one has to be worked out each time.
        let is_usual =
            named.goal.fight(&named.board, named.marked).is_none_or(|usual| usual == fight);
        Ok(if is_usual { named } else { proved })
    }
}
