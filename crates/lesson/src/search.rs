//! Decides whether a goal is reached or can be forced within a few turns, by trying every move under
//! the real rules, cards included.

use std::cell::Cell;
use std::cmp::Reverse;

use dango_rules::{Board, Game, Move, PointSet};

use crate::reading::Reading;
use crate::turns::Turns;
use crate::{Exercise, Goal};

pub(crate) struct Search<'a> {
    exercise: &'a Exercise,
    pub(crate) turns: Turns<'a>,
    /// The solver, once it is known which fight it has to read.
    pub(crate) reading: Option<Reading<'a>>,
}

/// The moves that were made in `game` after `earlier`.
pub(crate) fn moves_since<'g>(
    game: &'g Game,
    earlier: &Game,
) -> impl Iterator<Item = &'g Move> + use<'g> {
    game.steps().iter().skip(earlier.steps().len()).filter_map(|step| step.completed.as_ref())
}

/// The points that those moves played.
pub(crate) fn played_since(game: &Game, earlier: &Game) -> PointSet {
    moves_since(game, earlier)
        .filter_map(Move::change)
        .flat_map(|change| change.points.iter())
        .collect()
}

impl<'a> Search<'a> {
    pub(crate) fn new(exercise: &'a Exercise, tries: &'a Cell<usize>) -> Self {
        Self { exercise, turns: Turns::new(exercise, tries), reading: None }
    }

    /// Whether the goal is reached, with the learner's turn just over.
    pub(crate) fn is_met(&self, game: &Game) -> bool {
        let Exercise { goal, marked, count, start, .. } = self.exercise;
        let board = game.board();
        match goal {
            Goal::Liberties => self.liberties(game).len() == *count,
            Goal::Connect => {
                self.marked_stones_stand(board)
                    && board.groups_at(*marked).components().count() == 1
            }
            Goal::Capture => self.captured(game).len() >= *count,
            Goal::Save => {
                self.marked_stones_stand(board) && self.capture_by_opponent(game).is_none()
            }
            Goal::Place => !(played_since(game, start) & self.exercise.area).is_empty(),
            Goal::Surround => {
                self.exercise.counted(game).territory[self.exercise.learner].len() >= *count
            }
            Goal::Pass => played_since(game, start).is_empty(),
            _ => self.reading.as_ref().is_none_or(|reading| {
                let has_cards = game.settings().cards.is_some();
                let breached =
                    has_cards.then(|| reading.after_breach(self.exercise, game)).flatten();
                breached.as_ref().unwrap_or(reading).is_won(game)
            }),
        }
    }

    /// The game after the learner's turn that reaches the goal soonest against any defence, with
    /// the number of turns that it takes.
    pub(crate) fn quickest(&self, game: &Game, most: usize) -> Option<(Game, usize)> {
        (1..=most).find_map(|turns| Some((self.force(game, turns)?, turns)))
    }

    fn force(&self, game: &Game, turns: usize) -> Option<Game> {
        if self.is_hopeless(game, turns) {
            return None;
        }
        self.turns.find(game, |next| self.is_met(next) || self.holds(next, turns - 1))
    }

    /// Whether the learner reaches the goal within this many turns, whatever the opponent plays first.
    fn holds(&self, game: &Game, turns: usize) -> bool {
        let refutes = |next: &Game| self.force(next, turns).is_none();
        !self.is_hopeless(game, turns)
            && self.turns.find(game, refutes).is_none()
            && !self.turns.idle(game).is_some_and(|next| refutes(&next))
    }

    /// Prunes the search: an ordinary move fills one liberty, so a group with more liberties than
    /// the learner has turns can't be captured.
    fn is_hopeless(&self, game: &Game, turns: usize) -> bool {
        if turns == 0 || self.exercise.goal != Goal::Capture || game.settings().cards.is_some() {
            return turns == 0;
        }
        let weak = self.prey_groups(game).filter(|(_, liberties)| *liberties <= turns);
        let within_reach: usize = weak.map(|(stones, _)| stones).sum();
        self.captured(game).len() + within_reach < self.exercise.count
    }

    /// The opponent's best defence, and whether it keeps the learner from the goal for `turns` more turns.
    /// Among equal defences it prefers one on the points of `key`, and then doing nothing.
    pub(crate) fn best_defence(
        &self,
        game: &Game,
        turns: usize,
        key: PointSet,
    ) -> Option<(Game, bool)> {
        let worth = |next: &Game| {
            let needed = self.quickest(next, turns).map_or(usize::MAX, |(_, needed)| needed);
            let prey = || self.prey_groups(next);
            let in_atari: usize = prey().filter(|group| group.1 == 1).map(|group| group.0).sum();
            let is_key = !(played_since(next, game) & key).is_empty();
            (needed, Reverse(in_atari), prey().map(|group| group.1).min(), is_key)
        };
        let idle = self.turns.idle(game)?;
        let mut best = (worth(&idle), idle);
        self.turns.find(game, |next| {
            let found = worth(next);
            if found > best.0 {
                best = (found, next.clone());
            }
            false
        });
        Some((best.1, best.0.0 == usize::MAX))
    }

    /// The stones to capture: the marked ones, or else any of the opponent's at the start.
    pub(crate) fn prey(&self) -> PointSet {
        let Exercise { goal, marked, start, .. } = self.exercise;
        match goal {
            Goal::Capture if marked.is_empty() => start.board().stones(self.exercise.opponent()),
            Goal::Capture => *marked,
            _ => PointSet::new(),
        }
    }

    /// For each group with stones still to capture: how many, and its liberties.
    fn prey_groups(&self, game: &Game) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (board, prey) = (*game.board(), self.prey() - self.captured(game));
        let groups = board.stones(self.exercise.opponent()).connected_to(&prey).components();
        groups.map(move |group| ((group & prey).len(), board.liberties(&group).len()))
    }

    fn captured(&self, game: &Game) -> PointSet {
        let by_learner = moves_since(game, &self.exercise.start).filter(|made| {
            made.change().is_some_and(|change| change.color == self.exercise.learner)
        });
        by_learner.fold(PointSet::new(), |all, made| all | made.captured) & self.prey()
    }

    /// The liberties of the marked group or, with none, of the stones that the learner played.
    pub(crate) fn liberties(&self, game: &Game) -> PointSet {
        let Exercise { marked, start, .. } = self.exercise;
        let board = game.board();
        let played = || played_since(game, start) & board.stones(self.exercise.learner);
        board.liberties(&board.groups_at(if marked.is_empty() { played() } else { *marked }))
    }

    /// Whether all the marked stones are the learner's, and on the board.
    fn marked_stones_stand(&self, board: &Board) -> bool {
        (self.exercise.marked - board.stones(self.exercise.learner)).is_empty()
    }

    /// The opponent's capture of a marked stone, if its next move can be one.
    pub(crate) fn capture_by_opponent(&self, game: &Game) -> Option<Game> {
        let standing = self.exercise.marked & game.board().stones(self.exercise.learner);
        let mut captures =
            |next: &Game| !(standing - next.board().stones(self.exercise.learner)).is_empty();
        self.turns.search(game, self.liberties(game), &mut captures)
    }
}
