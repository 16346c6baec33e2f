//! The solver's part in judging: whether the learner is still winning, and what the opponent plays.

use std::cell::{Cell, RefCell};

use dango_rules::{Color, Game, Point, PointSet};
use dango_solver::{
    Effort, Fight, Margin, Position, Reader, Solution, Status, Unknown, main_fights, solve,
    solve_fight,
};

use crate::goal::BORDER_STEPS;
use crate::turns::{MAX_TRIES, Turns};
use crate::{Exercise, Goal, Mistake};

/// So many of the solver's positions take about as long as one try under the real rules.
const NODES_PER_TRY: usize = 4;
/// The most positions for working out the goal of a diagram that names none.
const GOAL_NODES: usize = 400_000;
/// How many of the opponent's tries are looked at for one that tests the learner.
const RESISTANCES: usize = 4;
const BRIEF_TRIES: usize = 400;
/// The most exchanges that are played out: a whole ladder, or else enough to show the point.
const CHASE: usize = 40;
const GLIMPSE: usize = 2;

pub(crate) struct Reading<'a> {
    reader: RefCell<Reader>,
    learner: Color,
    /// The result that the learner must get.
    pub(crate) wanted: Status,
    tries: &'a Cell<usize>,
}

impl<'a> Reading<'a> {
    pub(crate) fn new(
        fight: &Fight,
        learner: Color,
        wanted: Status,
        tries: &'a Cell<usize>,
    ) -> Self {
        Self { reader: RefCell::new(Reader::new(fight, 0)), learner, wanted, tries }
    }

    /// The reading of an exercise without cards, unless the learner can gain nothing in it.
    pub(crate) fn of(exercise: &Exercise, tries: &'a Cell<usize>) -> Option<Self> {
        let Exercise { goal, learner, marked, start, .. } = exercise;
        match goal {
            Goal::BestMove => return Self::of_diagram(exercise, tries),
            Goal::Endgame => return Self::of_endgame(exercise, tries),
            _ => {}
        }
        let fight = goal.fight(start.board(), *marked)?;
        if let Some(result) = exercise.result {
            return Some(Self::new(&fight, *learner, result, tries));
        }
        let margins = [Margin::Usual, Margin::Wide, Margin::Open];
        let count = if fight.goal == dango_solver::Goal::Life { margins.len() } else { 1 };
        margins[..count].iter().find_map(|&margin| {
            let mut reading = Self::new(&fight.with_margin(margin), *learner, Status::Ko, tries);
            reading.wanted = reading.ask(|reader| reader.status(&Position::of(start)))?;
            let is_nothing =
                reading.reader.get_mut().better(learner.opponent(), reading.wanted).is_none();
            (!is_nothing && (*goal, reading.wanted) != (Goal::TwoEyes, Status::Seki))
                .then_some(reading)
        })
    }

    /// The fight that the file's answer wins or, with none, the one that the solver finds.
    fn of_diagram(exercise: &Exercise, tries: &'a Cell<usize>) -> Option<Self> {
        let position = Position::of(&exercise.start);
        let [right, wrong] =
            [true, false].map(|is_right| exercise.variations.first_moves(is_right));
        let fits = |found: &Solution| {
            let wins = |points: PointSet| found.moves.iter().any(|one| points.contains(one.point));
            (right.is_empty() || wins(right)) && !wins(wrong)
        };
        let nodes = GOAL_NODES.min(MAX_TRIES.saturating_sub(tries.get()) * NODES_PER_TRY / 2);
        let mut effort = Effort::of(nodes);
        let found = solve(&position, &mut effort).filter(fits).or_else(|| {
            let others = main_fights(&position.board).into_iter().filter(|_| !right.is_empty());
            others
                .filter_map(|fight| solve_fight(&position, &fight, nodes / 20, &mut effort).ok()?)
                .find(fits)
        });
        tries.update(|tries| tries + (nodes - effort.nodes) / NODES_PER_TRY);
        let found = found?;
        Some(Self::new(&found.fight, exercise.learner, found.status, tries))
    }

    fn of_endgame(exercise: &Exercise, tries: &'a Cell<usize>) -> Option<Self> {
        let Exercise { learner, start, count, result, .. } = exercise;
        let for_points = |points| {
            let fight = Fight::endgame(start.board(), *learner, BORDER_STEPS, points);
            Self::new(&fight, *learner, Status::Alive, tries)
        };
        if result.is_some() {
            return Some(for_points(*count));
        }
        let most = for_points(0).fight().region().len();
        (1..=most).map(for_points).take_while(|reading| reading.is_won(start)).last()
    }

    /// A card that turns or removes stones of the wall makes it another fight.
    pub(crate) fn after_breach(&self, exercise: &Exercise, game: &Game) -> Option<Self> {
        let (fight, start, board) = (self.fight(), exercise.board(), game.board());
        let breached = board.differences(start) - start.empty_points() - fight.region();
        let is_changed = fight.goal == dango_solver::Goal::Life && !breached.is_empty();
        let remaining = is_changed.then(|| fight.stones & board.stones(fight.defender))?;
        Some(Self::new(
            &Fight::life(board, remaining, Margin::Open)?,
            self.learner,
            self.wanted,
            self.tries,
        ))
    }

    pub(crate) fn fight(&self) -> Fight {
        *self.reader.borrow().fight()
    }

    /// Whether the learner gets the wanted result from here, whoever is to move.
    pub(crate) fn is_won(&self, game: &Game) -> bool {
        self.gets(&Position::of(game), self.learner, self.wanted)
    }

    /// The learner's right moves, the most direct first.
    pub(crate) fn right_moves(&self, game: &Game) -> Vec<Point> {
        let moves = self.ask(|reader| reader.winning_moves(&Position::of(game), self.wanted));
        moves.into_iter().flatten().map(|one| one.point).collect()
    }

    /// One move by which the side to move gets what it can: the wanted result, or the learner's failure.
    pub(crate) fn winning_move(&self, game: &Game, preferred: PointSet) -> Option<Point> {
        let (position, status) = (Position::of(game), self.aim_of(game.turn())?);
        let among = |points| {
            self.ask(|reader| reader.winners_among(&position, status, points))?.first().copied()
        };
        let proved = || {
            let is_won = self.gets(&position, position.turn, status);
            self.ask(|reader| reader.main_moves(&position, status)).filter(|_| is_won)?.pop()
        };
        let anywhere = || among(self.ask(|reader| reader.zone(&position, position.turn, status))?);
        among(preferred).or_else(proved).or_else(anywhere).map(|one| one.point)
    }

    /// The loser's most stubborn move that the winner has to answer, with the game after it.
    pub(crate) fn resistance(&self, turns: &Turns, game: &Game) -> Option<Game> {
        self.briefly(|| self.testing_move(turns, game))
    }

    /// The most direct right move or, if comparing them takes long, any.
    pub(crate) fn best_move(&self, game: &Game) -> Option<Point> {
        let direct = self.briefly(|| self.right_moves(game).first().copied());
        direct.or_else(|| self.winning_move(game, PointSet::new()))
    }

    /// Reads what no verdict depends on, and gives it up if it takes long.
    fn briefly<T>(&self, read: impl FnOnce() -> Option<T>) -> Option<T> {
        let before = self.tries.get();
        let start = before.max(MAX_TRIES - BRIEF_TRIES);
        self.tries.set(start);
        let found = read();
        self.tries.set(before + (self.tries.get() - start).min(MAX_TRIES.saturating_sub(start)));
        found
    }

    fn testing_move(&self, turns: &Turns, game: &Game) -> Option<Game> {
        let (loser, winner) = (game.turn(), game.turn().opponent());
        let (hope, result) = (self.aim_of(loser)?, self.aim_of(winner)?);
        let tries = self.ask(|reader| reader.main_moves(&Position::of(game), hope))?;
        tries.into_iter().take(RESISTANCES).find_map(|one| {
            let next = turns.stone(game, one.point)?;
            let position = Position::of(&next);
            // A chase goes on to the capture, although the stones would stay lost anyway.
            let is_chase = self.is_capture_by(winner);
            let is_threat = || is_chase || !self.gets(&position.passed(), winner, result);
            let has_answer = || {
                self.gets(&position, winner, result)
                    && self
                        .ask(|reader| reader.main_moves(&position, result))
                        .is_some_and(|moves| !moves.is_empty())
            };
            (is_threat() && has_answer()).then_some(next)
        })
    }

    /// Plays on from a game that the side to move has lost, far enough to show it.
    pub(crate) fn play_out(&self, turns: &Turns, mut game: Game) -> Game {
        let exchanges = match self.fight().goal {
            _ if self.is_capture_by(game.turn().opponent()) => CHASE,
            dango_solver::Goal::Area(_) => 0,
            _ => GLIMPSE,
        };
        for _ in 0..exchanges {
            let answered = self
                .resistance(turns, &game)
                .and_then(|next| turns.stone(&next, self.winning_move(&next, PointSet::new())?));
            let Some(next) = answered else { break };
            game = next;
        }
        game
    }

    pub(crate) fn is_capture_by(&self, color: Color) -> bool {
        let fight = self.fight();
        fight.goal == dango_solver::Goal::Capture && fight.defender != color
    }

    /// What the learner has come to instead of the wanted result.
    pub(crate) fn mistake(&self, game: &Game) -> Mistake {
        let (fight, position) = (self.fight(), Position::of(game));
        let mut lesser = [(Status::Ko, Mistake::OnlyKo), (Status::Seki, Mistake::OnlySeki)];
        if fight.defender == self.learner {
            lesser.reverse();
        }
        let is_reached = |&(status, _): &(Status, Mistake)| {
            (status == Status::Ko || fight.goal == dango_solver::Goal::Life)
                && fight.prefers(self.learner, self.wanted, status)
                && self.gets(&position, self.learner, status)
        };
        match (Goal::in_fight(&fight, self.learner), lesser.into_iter().find(is_reached)) {
            (Goal::Endgame, _) => Mistake::Smaller,
            (_, Some((_, mistake))) => mistake,
            (Goal::Live, _) => Mistake::OneEye,
            (Goal::Kill, _) => Mistake::Lives,
            (Goal::Escape, _) => Mistake::Lost,
            (Goal::Trap, _) => Mistake::Escaped,
            (Goal::Link, _) => Mistake::Cut,
            _ => Mistake::Joined,
        }
    }

    /// The result that a colour plays for.
    fn aim_of(&self, color: Color) -> Option<Status> {
        if color == self.learner {
            Some(self.wanted)
        } else {
            self.reader.borrow().better(color, self.wanted)
        }
    }

    fn gets(&self, position: &Position, color: Color, status: Status) -> bool {
        self.ask(|reader| reader.gets(position, color, status)).unwrap_or(false)
    }

    /// Asks the solver, and counts its work among the tries. If it does not know, they have run out.
    fn ask<T>(&self, question: impl FnOnce(&mut Reader) -> Result<T, Unknown>) -> Option<T> {
        let mut reader = self.reader.borrow_mut();
        let before = reader.nodes();
        reader.allow(MAX_TRIES.saturating_sub(self.tries.get()) * NODES_PER_TRY);
        let answer = question(&mut reader).ok();
        let spent = (reader.nodes() - before).div_ceil(NODES_PER_TRY);
        self.tries.update(|tries| if answer.is_some() { tries + spent } else { MAX_TRIES + 1 });
        answer
    }
}
