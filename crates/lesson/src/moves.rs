//! Exercises that are answered with moves.

use std::cell::Cell;

use dango_rules::{Count, Decision, Game, PointSet, Refusal};

use crate::chapter::{Goal, LEARNER, OPPONENT};
use crate::solver::{Solver, played_since};
use crate::{Answer, Attempt, AttemptError, Exercise, Fault, Mistake, Verdict, questions};

struct Judge<'a> {
    exercise: &'a Exercise,
    solver: Solver<'a>,
    attempt: Attempt,
    /// The game as the learner's present turn began.
    turn_start: Game,
    turns_left: usize,
}

pub(crate) fn judge(exercise: &Exercise, answers: &[Answer]) -> Result<Attempt, AttemptError> {
    let tries = Cell::new(0);
    let mut judge = Judge::new(exercise, &tries);
    answers.iter().try_for_each(|answer| judge.take(answer))?;
    Ok(judge.attempt)
}

pub(crate) fn solve(exercise: &Exercise, tries: &Cell<usize>) -> Result<Vec<Answer>, Fault> {
    let mut judge = Judge::new(exercise, tries);
    let mut answers = Vec::new();
    while judge.attempt.verdict == Verdict::Open {
        let turn = judge.right_turn();
        let is_taken = turn.iter().flatten().all(|answer| judge.take(answer).is_ok());
        if judge.solver.turns.ran_out() {
            return Err(Fault::TooHard);
        }
        answers.extend(turn.filter(|_| is_taken).ok_or(Fault::Unsolvable)?);
    }
    if judge.attempt.verdict == Verdict::Right { Ok(answers) } else { Err(Fault::Unsolvable) }
}

impl<'a> Judge<'a> {
    fn new(exercise: &'a Exercise, tries: &'a Cell<usize>) -> Self {
        Self {
            exercise,
            solver: Solver::new(exercise, tries),
            attempt: Attempt::new(exercise.start.clone(), Verdict::Open),
            turn_start: exercise.start.clone(),
            turns_left: exercise.turns,
        }
    }

    fn right_turn(&self) -> Option<Vec<Answer>> {
        let game = &self.attempt.game;
        match self.exercise.goal {
            Goal::Pass => {
                return Some(vec![Answer::Decision(Decision::Play { points: Vec::new() })]);
            }
            Goal::Forbidden => {
                return Some(vec![Answer::Decision(Decision::Play {
                    points: vec![questions::forbidden(game).first()?],
                })]);
            }
            _ => {}
        }
        let (next, _) = self.solver.quickest(game, self.turns_left)?;
        let steps = next.steps()[game.steps().len()..].iter();
        Some(
            steps
                .filter_map(|step| Decision::leading_to(&step.action))
                .map(Answer::Decision)
                .collect(),
        )
    }

    fn take(&mut self, answer: &Answer) -> Result<(), AttemptError> {
        let game = &mut self.attempt.game;
        let action = match answer {
            _ if self.attempt.verdict != Verdict::Open => return Err(AttemptError::Unasked),
            Answer::Decision(Decision::Draw { card: None }) => self.solver.turns.draw(game),
            // The exercise deals, so a learner names no card.
            Answer::Decision(Decision::Draw { .. }) => return Err(AttemptError::Unasked),
            Answer::Decision(decision) => decision.action(game).ok_or(AttemptError::Unasked)?,
            _ => return Err(AttemptError::Unasked),
        };
        match (game.apply(LEARNER, action).map(drop), answer) {
            (Err(Refusal::Suicide | Refusal::Ko), Answer::Decision(Decision::Play { points }))
                if self.exercise.goal == Goal::Forbidden =>
            {
                self.attempt.verdict = Verdict::Right;
                self.attempt.blamed = points.iter().copied().collect();
            }
            (Err(refusal), _) => return Err(refusal.into()),
            (Ok(()), _) if self.attempt.game.turn() == OPPONENT => self.end_turn(),
            (Ok(()), _) => {}
        }
        if self.solver.turns.ran_out() { Err(AttemptError::TooHard) } else { Ok(()) }
    }

    fn end_turn(&mut self) {
        self.turns_left -= 1;
        let game = self.attempt.game.clone();
        match self.exercise.goal {
            Goal::Play => self.follow_replies(game),
            Goal::Forbidden => self.fail(game),
            _ if self.solver.is_met(&game) => self.succeed(game),
            _ if self.turns_left == 0 => self.fail(game),
            _ => match self.solver.best_defence(&game, self.turns_left, PointSet::new()) {
                Some((next, false)) => self.attempt.game = next,
                _ => self.fail(game),
            },
        }
        self.turn_start = self.attempt.game.clone();
    }

    /// Plays White's scripted reply. If the learner's stones make it illegal, White plays
    /// elsewhere.
    fn follow_replies(&mut self, game: Game) {
        let written = self.exercise.replies.get(self.exercise.turns - self.turns_left - 1);
        let scripted = written.and_then(|actions| {
            let mut next = game.clone();
            let is_legal =
                actions.iter().all(|action| next.apply(OPPONENT, action.clone()).is_ok());
            (is_legal && next.turn() == LEARNER).then_some(next)
        });
        let turns = &self.solver.turns;
        let is_due = written.is_some() || self.turns_left > 0;
        let any = || turns.find(&game, |_| true).or_else(|| turns.idle(&game)).filter(|_| is_due);
        let reply = scripted.or_else(any);
        if self.turns_left == 0 || reply.is_none() {
            self.attempt.verdict = Verdict::Right;
        }
        self.attempt.game = reply.unwrap_or(game);
    }

    fn succeed(&mut self, game: Game) {
        let Self { exercise, solver, attempt, .. } = self;
        attempt.verdict = Verdict::Right;
        match exercise.goal {
            Goal::Liberties | Goal::Save => attempt.evidence = solver.liberties(&game),
            Goal::TwoEyes => attempt.evidence = eyes(&game, solver.room),
            Goal::Surround => attempt.count = Some(exercise.counted(&game)),
            Goal::Pass => {
                attempt.count = Some(exercise.counted(&game));
                attempt.game = solver.turns.idle(&game).unwrap_or(game);
            }
            _ => {}
        }
    }

    /// Records the learner's mistake, and plays White's refutation on the board.
    fn fail(&mut self, game: Game) {
        let Self { exercise, solver, .. } = &*self;
        let within_room = |lives: bool| {
            let key = self.key_points() & solver.room;
            let mut is_decisive = |next: &Game| solver.lives(next) == lives;
            let mut search = |room| solver.turns.search(&game, room, &mut is_decisive);
            search(key).or_else(|| search(solver.room))
        };
        let (mistake, reply) = match exercise.goal {
            Goal::Liberties => (Mistake::Liberties(solver.liberties(&game).len()), None),
            Goal::Connect => match self.refutation(&game, self.key_points()) {
                Some(reply) => (Mistake::Cut, Some(reply)),
                None => (Mistake::Apart, None),
            },
            Goal::Capture => match self.refutation(&game, PointSet::new()) {
                Some(reply) => (Mistake::Escaped, Some(reply)),
                None => (Mistake::NotCaptured, None),
            },
            Goal::Surround => {
                let points = exercise.counted(&game).territory[LEARNER].len();
                (Mistake::Territory(points), self.refutation(&game, self.key_points()))
            }
            Goal::Save => (Mistake::Lost, solver.capture_by_opponent(&game)),
            Goal::TwoEyes => (Mistake::OneEye, within_room(false)),
            Goal::Kill if !eyes(&game, solver.room).is_empty() => (Mistake::Lives, None),
            Goal::Kill => (Mistake::Lives, within_room(true)),
            Goal::Pass => (Mistake::NoGain, None),
            _ => (Mistake::Allowed, None),
        };
        let game = reply.unwrap_or(game);
        let board = game.board();
        let evidence = match mistake {
            Mistake::Liberties(_) => solver.liberties(&game),
            Mistake::Allowed => {
                board.liberties(&board.groups_at(played_since(&game, &self.turn_start)))
            }
            Mistake::Escaped | Mistake::NotCaptured => {
                board.liberties(&board.stones(OPPONENT).connected_to(&solver.prey()))
            }
            Mistake::Lives => eyes(&game, solver.room),
            _ => PointSet::new(),
        };
        let count = (mistake == Mistake::NoGain).then(|| self.count_with_needless_stone(&game));
        self.attempt = Attempt { evidence, count, ..Attempt::new(game, Verdict::Wrong(mistake)) };
    }

    /// A stone played in White's territory is counted as dead.
    fn count_with_needless_stone(&self, game: &Game) -> Count {
        let Exercise { start, dead, terms, .. } = self.exercise;
        let invaders = played_since(game, start) & self.exercise.counted(start).territory[OPPONENT];
        Count::new(game.board(), &(*dead | invaders), terms)
    }

    /// White's refutation: a move that changes the board, after which the learner could not reach
    /// the goal even with one more turn.
    fn refutation(&self, game: &Game, key: PointSet) -> Option<Game> {
        let (next, refutes) = self.solver.best_defence(game, self.turns_left.max(1), key)?;
        (refutes && next.board() != game.board()).then_some(next)
    }

    /// The points where the learner should have played. White's refutation prefers them.
    fn key_points(&self) -> PointSet {
        let right = self.solver.quickest(&self.turn_start, self.turns_left + 1);
        let points = right.map(|(next, _)| played_since(&next, &self.turn_start));
        points.unwrap_or_default() & self.turn_start.board().empty_points()
    }
}

/// The eyes within `room`: its empty points that belong to a group that can't be captured.
fn eyes(game: &Game, room: PointSet) -> PointSet {
    let board = game.board();
    (board.unconditional_area(LEARNER) | board.unconditional_area(OPPONENT))
        & board.empty_points()
        & room
}
