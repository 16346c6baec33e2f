//! Exercises that are answered with moves.

use std::cell::Cell;

use dango_rules::{Action, Count, Decision, Game, PointSet, Refusal};
use dango_solver::Status;

use crate::reading::Reading;
use crate::search::{Search, played_since};
use crate::{
    Answer, Attempt, AttemptError, Exercise, Fault, Goal, Mistake, Verdict, capture_go, questions,
};

pub(crate) struct Judge<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) search: Search<'a>,
    pub(crate) attempt: Attempt,
    pub(crate) tries: &'a Cell<usize>,
    /// Where in the file's variations the game stands, until it leaves them.
    pub(crate) step: Option<usize>,
    /// The game as the learner's present turn began.
    pub(crate) turn_start: Game,
    pub(crate) turns_left: usize,
}

pub(crate) fn judge(
    exercise: &Exercise,
    answers: &[Answer],
    tries: &Cell<usize>,
) -> Result<Attempt, AttemptError> {
    let mut judge = Judge::new(exercise, tries);
    answers.iter().try_for_each(|answer| judge.take(answer))?;
    Ok(judge.attempt)
}

/// Goes on from these answers to the end of a right line.
pub(crate) fn solve(
    exercise: &Exercise,
    mut answers: Vec<Answer>,
    tries: &Cell<usize>,
) -> Result<Vec<Answer>, Fault> {
    let mut judge = Judge::new(exercise, tries);
    answers.iter().try_for_each(|answer| judge.take(answer)).map_err(|_| Fault::Unsolvable)?;
    while judge.attempt.verdict == Verdict::Open {
        let turn = judge.right_turn();
        let is_taken = turn.iter().flatten().all(|answer| judge.take(answer).is_ok());
        if judge.search.turns.ran_out() {
            return Err(Fault::TooHard);
        }
        answers.extend(turn.filter(|_| is_taken).ok_or(Fault::Unsolvable)?);
    }
    if judge.attempt.verdict == Verdict::Right { Ok(answers) } else { Err(Fault::Unsolvable) }
}

pub(crate) fn answers_to<'a>(actions: impl IntoIterator<Item = &'a Action>) -> Vec<Answer> {
    actions.into_iter().filter_map(Decision::leading_to).map(Answer::Decision).collect()
}

/// The answers that lead from one game to a later one.
pub(crate) fn answers_between(earlier: &Game, game: &Game) -> Vec<Answer> {
    answers_to(game.steps()[earlier.steps().len()..].iter().map(|step| &step.action))
}

impl<'a> Judge<'a> {
    pub(crate) fn new(exercise: &'a Exercise, tries: &'a Cell<usize>) -> Self {
        Self {
            exercise,
            search: Search::new(exercise, tries),
            attempt: Attempt::new(exercise.start.clone(), Verdict::Open),
            tries,
            step: (!exercise.variations.is_empty()).then_some(0),
            turn_start: exercise.start.clone(),
            turns_left: exercise.turns,
        }
    }

    /// Whether the learner has only single stones, so that the solver can choose the moves too.
    pub(crate) fn is_plain_go(&self) -> bool {
        self.exercise.start.settings().cards.is_none()
    }

    /// Starts the solver if the goal needs it, and says whether the goal can be judged.
    pub(crate) fn prepare(&mut self) -> bool {
        let Self { exercise, tries, .. } = *self;
        if !exercise.goal.is_read() || self.search.reading.is_some() {
            return true;
        }
        if self.is_plain_go() || exercise.result.is_some() {
            self.search.reading = Reading::of(exercise, tries);
            return self.search.reading.is_some();
        }
        let Some(fight) = exercise.goal.fight(exercise.board(), exercise.marked) else {
            return false;
        };
        let results = match exercise.goal {
            Goal::Kill => &[Status::Dead, Status::Ko, Status::Seki][..],
            Goal::Live => &[Status::Alive, Status::Seki, Status::Ko],
            Goal::Trap | Goal::Cut => &[Status::Dead, Status::Ko],
            _ => &[Status::Alive, Status::Ko],
        };
        let is_found = results.iter().any(|&result| {
            self.search.reading = Some(Reading::new(&fight, exercise.learner, result, tries));
            self.search.quickest(&exercise.start, exercise.turns).is_some()
        });
        self.search.reading.take_if(|_| !is_found);
        is_found
    }

    fn right_turn(&mut self) -> Option<Vec<Answer>> {
        let Exercise { goal, known_turn, variations, turns, .. } = self.exercise;
        let stone = |point| Some(answers_to(&[Action::stone(point)]));
        if let Some(step) = self.step {
            let right = variations.step(variations.after(step).next()?);
            return Some(answers_to(&[right.point.map_or(Action::pass(), Action::stone)]));
        }
        if self.turns_left == *turns && !known_turn.is_empty() {
            return Some(answers_to(known_turn));
        }
        self.prepare().then_some(())?;
        let game = &self.attempt.game;
        match (goal, &self.search.reading) {
            (Goal::Pass, _) => Some(answers_to(&[Action::pass()])),
            (Goal::Forbidden, _) => stone(questions::forbidden(game).first()?),
            (_, Some(reading)) if self.is_plain_go() => stone(reading.best_move(game)?),
            _ => Some(answers_between(game, &self.search.quickest(game, self.turns_left)?.0)),
        }
    }

    fn take(&mut self, answer: &Answer) -> Result<(), AttemptError> {
        let game = &mut self.attempt.game;
        let action = match answer {
            _ if self.attempt.verdict != Verdict::Open => return Err(AttemptError::Unasked),
            Answer::Decision(Decision::Draw { card: None }) => self.search.turns.draw(game),
            // The exercise deals, so a learner names no card.
            Answer::Decision(Decision::Draw { .. }) => return Err(AttemptError::Unasked),
            Answer::Decision(decision) => decision.action(game).ok_or(AttemptError::Unasked)?,
            _ => return Err(AttemptError::Unasked),
        };
        match (game.apply(self.exercise.learner, action).map(drop), answer) {
            (Err(Refusal::Suicide | Refusal::Ko), Answer::Decision(Decision::Play { points }))
                if self.exercise.goal == Goal::Forbidden =>
            {
                self.attempt.verdict = Verdict::Right;
                self.attempt.blamed = points.iter().copied().collect();
            }
            (Err(refusal), _) => return Err(refusal.into()),
            (Ok(()), _) if self.attempt.game.turn() != self.exercise.learner => self.end_turn()?,
            (Ok(()), _) => {}
        }
        if self.search.turns.ran_out() { Err(AttemptError::TooHard) } else { Ok(()) }
    }

    fn end_turn(&mut self) -> Result<(), AttemptError> {
        self.turns_left = self.turns_left.saturating_sub(1);
        self.attempt.comment = None;
        let game = self.attempt.game.clone();
        if self.step.is_none() && !self.prepare() && !self.search.turns.ran_out() {
            return Err(AttemptError::NoGoal);
        }
        match self.exercise.goal {
            Goal::Play => self.follow_replies(game),
            Goal::CaptureGo => self.play_capture_go(game),
            Goal::Forbidden => self.fail(game),
            _ if self.step.is_some() => self.follow_file(game),
            _ if self.search.reading.is_some() && self.is_plain_go() => self.follow_solver(game),
            _ if self.search.is_met(&game) => self.succeed(game),
            _ if self.turns_left == 0 => self.fail(game),
            _ => match self.search.best_defence(&game, self.turns_left, PointSet::new()) {
                Some((next, false)) => self.attempt.game = next,
                _ => self.fail(game),
            },
        }
        self.turn_start = self.attempt.game.clone();
        Ok(())
    }

    fn play_capture_go(&mut self, game: Game) {
        let Exercise { learner, count, .. } = *self.exercise;
        let has_won = |game: &Game, color| game.prisoners()[color] as usize >= count;
        let reply = capture_go::reply(&game, count).filter(|_| !has_won(&game, learner));
        match reply.and_then(|point| self.search.turns.stone(&game, point)) {
            None => self.attempt.verdict = Verdict::Right,
            Some(next) => {
                if has_won(&next, learner.opponent()) {
                    self.attempt.verdict = Verdict::Wrong(Mistake::Beaten);
                }
                self.attempt.game = next;
            }
        }
    }

    /// Plays the opponent's scripted reply. If the learner's stones make it illegal, the opponent plays
    /// elsewhere.
    fn follow_replies(&mut self, game: Game) {
        let written = self.exercise.replies.get(self.exercise.turns - self.turns_left - 1);
        let scripted = written.and_then(|actions| {
            let mut next = game.clone();
            let is_legal =
                actions.iter().all(|action| next.apply(game.turn(), action.clone()).is_ok());
            (is_legal && next.turn() != game.turn()).then_some(next)
        });
        let turns = &self.search.turns;
        let is_due = written.is_some() || self.turns_left > 0;
        let any = || turns.find(&game, |_| true).or_else(|| turns.idle(&game)).filter(|_| is_due);
        let reply = scripted.or_else(any);
        if self.turns_left == 0 || reply.is_none() {
            self.attempt.verdict = Verdict::Right;
        }
        self.attempt.game = reply.unwrap_or(game);
    }

    pub(crate) fn succeed(&mut self, game: Game) {
        let Self { exercise, search, attempt, .. } = self;
        attempt.verdict = Verdict::Right;
        match exercise.goal {
            Goal::Liberties | Goal::Save => attempt.evidence = search.liberties(&game),
            Goal::TwoEyes | Goal::Live => attempt.evidence = eyes(&game, exercise.marked),
            Goal::Surround => attempt.count = Some(exercise.counted(&game)),
            Goal::Pass => {
                attempt.count = Some(exercise.counted(&game));
                attempt.game = search.turns.idle(&game).unwrap_or(game);
            }
            _ => {}
        }
    }

    /// Records the learner's mistake, and plays the opponent's refutation on the board.
    pub(crate) fn fail(&mut self, game: Game) {
        let Self { exercise, search, .. } = &*self;
        if let Some(reading) = &search.reading {
            let breached = reading.after_breach(exercise, &game).filter(|_| !self.is_plain_go());
            self.attempt = self.refuted_by(breached.as_ref().unwrap_or(reading), game);
            return;
        }
        let (mistake, reply) = match exercise.goal {
            Goal::Liberties => (Mistake::Liberties(search.liberties(&game).len()), None),
            Goal::Connect => match self.refutation(&game, self.key_points()) {
                Some(reply) => (Mistake::Cut, Some(reply)),
                None => (Mistake::Apart, None),
            },
            Goal::Capture => match self.refutation(&game, PointSet::new()) {
                Some(reply) => (Mistake::Escaped, Some(reply)),
                None => (Mistake::NotCaptured, None),
            },
            Goal::Surround => {
                let points = exercise.counted(&game).territory[exercise.learner].len();
                (Mistake::Territory(points), self.refutation(&game, self.key_points()))
            }
            Goal::Save => (Mistake::Lost, search.capture_by_opponent(&game)),
            Goal::Place => (Mistake::Elsewhere, None),
            Goal::Pass => (Mistake::NoGain, None),
            _ => (Mistake::Allowed, None),
        };
        let game = reply.unwrap_or(game);
        let board = game.board();
        let evidence = match mistake {
            Mistake::Liberties(_) => search.liberties(&game),
            Mistake::Allowed => {
                board.liberties(&board.groups_at(played_since(&game, &self.turn_start)))
            }
            Mistake::Escaped | Mistake::NotCaptured => {
                board.liberties(&board.stones(exercise.opponent()).connected_to(&search.prey()))
            }
            _ => PointSet::new(),
        };
        let count = (mistake == Mistake::NoGain).then(|| self.count_with_needless_stone(&game));
        self.attempt = Attempt { evidence, count, ..Attempt::new(game, Verdict::Wrong(mistake)) };
    }

    /// A stone played in the opponent's territory is counted as dead.
    fn count_with_needless_stone(&self, game: &Game) -> Count {
        let Exercise { start, dead, terms, .. } = self.exercise;
        let invaders = played_since(game, start)
            & self.exercise.counted(start).territory[self.exercise.opponent()];
        Count::new(game.board(), &(*dead | invaders), terms)
    }

    /// The opponent's refutation: a move that changes the board, after which the learner could not reach
    /// the goal even with one more turn.
    fn refutation(&self, game: &Game, key: PointSet) -> Option<Game> {
        let (next, refutes) = self.search.best_defence(game, self.turns_left.max(1), key)?;
        (refutes && next.board() != game.board()).then_some(next)
    }

    /// The points where the learner should have played. The opponent's refutation prefers them.
    pub(crate) fn key_points(&self) -> PointSet {
        if let Some(Action::Play(points)) = self.exercise.known_turn.last() {
            return points.iter().copied().collect::<PointSet>()
                & self.turn_start.board().empty_points();
        }
        let right = self.search.quickest(&self.turn_start, self.turns_left + 1);
        let points = right.map(|(next, _)| played_since(&next, &self.turn_start));
        points.unwrap_or_default() & self.turn_start.board().empty_points()
    }
}

/// The eyes of the group of these stones, once it can't be captured.
pub(crate) fn eyes(game: &Game, stones: PointSet) -> PointSet {
    let board = game.board();
    let owner = stones.iter().find_map(|stone| board.get(stone));
    let area = owner.map(|color| board.unconditional_area(color)).unwrap_or_default();
    area.connected_to(&stones) & board.empty_points()
}
