//! How hard a puzzle is, on the scale of ratings in Go, by what two bots make of it: how unlikely the
//! Go bot finds the answer at first sight, and how much the solver has to read.

use dango_bot::{Bot, Budget, Options};
use dango_lesson::{Answer, Problem};
use dango_rules::{Decision, Game, Language, PointSet, Settings};

use super::trim::around;

const EASIEST: f64 = 350.0;
/// The points of rating for each doubling of the reading, and of the odds against the answer.
const PER_READING: f64 = 125.0;
const PER_SURPRISE: f64 = 90.0;
const MOST_SURPRISE: f64 = 6.0;
const PER_FURTHER_MOVE: f64 = 60.0;
/// Placing a card at all takes some practice.
const FOR_CARDS: f64 = 200.0;

/// `choices` is the number of ways to answer a card for each right one, since the Go bot knows no cards.
pub(super) fn estimate(problem: &Problem, choices: f64) -> Option<u16> {
    let exercise = problem.exercise().ok()?;
    let solution = exercise.solution().ok()?;
    // Every right first move needs a line to its end, and not only the best one.
    problem.to_solved_sgf(Language::English).ok()?;
    let reading = (1.0 + exercise.attempt_with_work(&solution).1 as f64).log2();
    let rest = if problem.cards.is_empty() {
        let right = exercise.first_turns(problem.board.size().points()).ok()?.right;
        let points = right.iter().flatten().filter_map(|answer| match answer {
            Answer::Decision(Decision::Play { points }) => points.first().copied(),
            _ => None,
        });
        PER_SURPRISE * surprise(problem, points.collect())?
            + PER_FURTHER_MOVE * (solution.len() - 1) as f64
    } else {
        FOR_CARDS + PER_SURPRISE * choices.log2().min(MOST_SURPRISE)
    };
    Some((EASIEST + PER_READING * reading + rest).round() as u16)
}

/// In bits, among the moves beside the stones.
fn surprise(problem: &Problem, right: PointSet) -> Option<f64> {
    let Problem { board, learner, .. } = *problem;
    let mut settings = Settings::go(board.size());
    (settings.start, settings.first) = (board, learner);
    let mut options = Options::default();
    (options.threads, options.most_candidates, options.memory) = (1, usize::MAX, 8 << 20);
    let analysis =
        Bot::new(options).analyze(&Game::new(settings).ok()?, learner, Budget::playouts(1));
    let share = |points: PointSet| -> f64 {
        let among = analysis
            .candidates
            .iter()
            .filter(|one| one.point.is_some_and(|point| points.contains(point)));
        among.map(|one| f64::from(one.prior)).sum()
    };
    let near = around(board.size().points() - board.empty_points(), 1) | right;
    Some((share(near) / share(right).max(1e-6)).log2().clamp(0.0, MOST_SURPRISE))
}
