//! What puzzles of capture, connection, life and death have in common: each is a fight that both sides
//! would like to play first in.

use dango_lesson::{Goal, Problem, Theme};
use dango_rules::{Board, Color, Game, Point, PointSet};
use dango_solver::{Effort, Fight, Position, Status, solve};

use super::{Pan, proof};

const SOLVE_NODES: usize = 1_500;
const MOST_STONES: usize = 36;

pub(super) fn problem_of(
    board: Board,
    marked: PointSet,
    fight: &Fight,
    learner: Color,
    result: Status,
) -> Problem {
    let mut problem = Problem::new(board, learner, Goal::in_fight(fight, learner), marked);
    problem.result = Some(result);
    problem
}

/// The game after the problem's solution.
pub(super) fn main_line(problem: &Problem) -> Option<Game> {
    let exercise = proof::hurried(problem, proof::MOST_WORK)?;
    Some(exercise.attempt(&exercise.solution().ok()?).ok()?.game)
}

/// The right first moves, if there are at most so many and nothing else on the board is plainly more urgent.
pub(super) fn clear_answers(problem: &Problem, most: usize) -> Option<PointSet> {
    let Problem { board, learner, goal, marked, result, .. } = *problem;
    let stones = board.size().points() - board.empty_points();
    (4..=MOST_STONES).contains(&stones.len()).then_some(())?;
    let position = Position::new(board, learner);
    let right = proof::sure_answers(&goal.fight(&board, marked)?, &position, result?, most)?;
    let urgent = solve(&position, &mut Effort::of(SOLVE_NODES));
    urgent.is_none_or(|urgent| right.contains(urgent.moves[0].point)).then_some(right)
}

/// Offers a problem if its theme is wanted and its answers are clear.
pub(super) fn offer(
    problem: &Problem,
    theme: Theme,
    most_answers: usize,
    spot: Option<Point>,
    pan: &mut Pan,
) -> Option<()> {
    pan.wants(theme, spot).then_some(())?;
    clear_answers(problem, most_answers)?;
    pan.offer(problem, theme, spot, 1.0)
}
