//! A player's own mistake as a problem, if the solver can prove what it threw away.

use dango_rules::{Action, Card, Deck, Game, Point, PointSet};
use dango_solver::{Effort, Fight, Position, Reader, Status, fights, solve_fight};

use crate::{Goal, Problem, Verdict};

/// A clear mistake needs little reading: so much for one fight, and for all on the board.
const FIGHT_NODES: usize = 15_000;
const BOARD_NODES: usize = 150_000;
/// With more right answers than this, it is no puzzle.
const MOST_ANSWERS: usize = 3;
/// A better move with a card must capture so many more stones.
const MORE_STONES: usize = 2;

impl Problem {
    /// `before` waits for the points of a move, and `played` are those that the player chose. `better` is the
    /// review's advice; a move with a card needs it, and any other must not contradict it.
    pub fn from_mistake(before: &Game, played: &[Point], better: Option<&[Point]>) -> Option<Self> {
        let after = |points: &[Point]| {
            let mut game = before.clone();
            game.apply(before.turn(), Action::Play(points.to_vec())).ok()?;
            Some(game)
        };
        let problem = match before.drawn_card() {
            None => in_go(before, &after(played)?, better),
            Some(card) => with_card(before, card, &after(played)?, &after(better?)?, better?),
        }?;
        let exercise = problem.exercise().ok()?;
        let solved = exercise.attempt(&exercise.solution().ok()?).ok()?;
        (solved.verdict == Verdict::Right).then_some(problem)
    }
}

/// Single stones are seldom what a costly mistake was about.
fn worthy_fights(before: &Game) -> impl Iterator<Item = Fight> {
    let is_worthy =
        |fight: &Fight| fight.goal != dango_solver::Goal::Connection && fight.stones.len() > 1;
    fights(before.board()).into_iter().filter(is_worthy)
}

fn problem_of(before: &Game, fight: &Fight, result: Status) -> Problem {
    let learner = before.turn();
    let mut problem =
        Problem::new(*before.board(), learner, Goal::in_fight(fight, learner), fight.stones);
    problem.result = Some(result);
    problem
}

fn in_go(before: &Game, played: &Game, better: Option<&[Point]>) -> Option<Problem> {
    // A problem has no ko to start with, so this is the position that the learner will see.
    let (position, mut effort) =
        (Position::new(*before.board(), before.turn()), Effort::of(BOARD_NODES));
    let ko = Position::of(before).ko;
    worthy_fights(before).find_map(|fight| {
        let found = solve_fight(&position, &fight, FIGHT_NODES, &mut effort).ok()??;
        let right: PointSet = found.moves.iter().map(|one| one.point).collect();
        let is_clear = matches!(found.status, Status::Dead | Status::Alive)
            && right.len() <= MOST_ANSWERS
            && !ko.is_some_and(|point| right.contains(point))
            && better.is_none_or(|points| points.iter().any(|&point| right.contains(point)));
        let mut reader = Reader::new(&fight, FIGHT_NODES);
        let is_needed = reader.gets(&position.passed(), position.turn, found.status) == Ok(false);
        let is_lost = reader.gets(&Position::of(played), position.turn, found.status) == Ok(false);
        (is_clear && is_needed && is_lost).then(|| problem_of(before, &fight, found.status))
    })
}

fn with_card(
    before: &Game,
    card: &Card,
    played: &Game,
    better: &Game,
    points: &[Point],
) -> Option<Problem> {
    let learner = before.turn();
    // Problems deal from the standard deck.
    Deck::standard().card(card.id()).filter(|standard| standard == card)?;
    let captured = |game: &Game| (game.prisoners()[learner] - before.prisoners()[learner]) as usize;
    let mut problem = if captured(better) >= captured(played) + MORE_STONES {
        let mut problem = Problem::new(*before.board(), learner, Goal::Capture, PointSet::new());
        problem.count = Some(captured(better));
        problem
    } else {
        let mut groups =
            worthy_fights(before).filter(|fight| fight.goal == dango_solver::Goal::Life);
        groups.by_ref().take(BOARD_NODES / FIGHT_NODES).find_map(|fight| {
            let result = if fight.defender == learner { Status::Alive } else { Status::Dead };
            let mut reader = Reader::new(&fight, FIGHT_NODES);
            let mut gets = |game: &Game| {
                reader.gets(&Position::new(*game.board(), learner.opponent()), learner, result)
            };
            (gets(better) == Ok(true) && gets(played) == Ok(false))
                .then(|| problem_of(before, &fight, result))
        })?
    };
    problem.cards =
        before.is_doubled().then_some(Card::Double).into_iter().chain([card.clone()]).collect();
    problem.card_answer = Some(points.iter().copied().collect());
    Some(problem)
}
