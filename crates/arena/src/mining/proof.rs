//! What a problem must pass to be shipped.

use dango_lesson::{Answer, Ask, AttemptError, Exercise, Problem, Verdict};
use dango_rules::{Decision, PointSet};
use dango_solver::{Fight, Goal, Margin, Position, Reader, Status};

use super::trim::around;

/// The most work for one verdict, in moves tried. It is some 10,000 of the solver's positions, which a
/// slow phone reads within 200 ms.
pub(super) const MOST_WORK: usize = 2_500;
/// For each of the wider readings that must agree.
const CHECK_NODES: usize = 12_000;

/// The problem's exercise, which gives up after this much work.
pub(super) fn hurried(problem: &Problem, most_work: usize) -> Option<Exercise> {
    let mut exercise = problem.exercise().ok()?;
    exercise.most_work = most_work;
    Some(exercise)
}

/// The right first moves, if waiting fails and every wider way of reading the fight agrees.
pub(super) fn sure_answers(
    fight: &Fight,
    position: &Position,
    result: Status,
    most: usize,
) -> Option<PointSet> {
    let mut thorough = *fight;
    thorough.is_thorough = true;
    let mut readings = vec![*fight, thorough];
    if fight.goal == Goal::Life {
        readings.push(fight.with_margin(Margin::Open));
    }
    let mut agreed = None;
    for fight in readings {
        let mut reader = Reader::new(&fight, CHECK_NODES);
        let is_needed = !reader.gets(&position.passed(), position.turn, result).ok()?;
        is_needed.then_some(())?;
        let right: PointSet =
            reader.winning_moves(position, result).ok()?.iter().map(|one| one.point).collect();
        let is_same = *agreed.get_or_insert(right) == right;
        (is_same && (1..=most).contains(&right.len()) && reader.status(position) == Ok(result))
            .then_some(())?;
    }
    agreed
}

/// Whether the solution is accepted, and each try along it is answered within the limit.
pub(super) fn is_quick(problem: &Problem) -> bool {
    let Some(exercise) = hurried(problem, MOST_WORK) else { return false };
    let Ok(solution) = exercise.solution() else { return false };
    let judged = |answers: &[Answer]| {
        Some(exercise.attempt(answers))
            .filter(|judged| judged.as_ref().err() != Some(&AttemptError::TooHard))
    };
    if !judged(&solution)
        .is_some_and(|attempt| attempt.is_ok_and(|attempt| attempt.verdict == Verdict::Right))
    {
        return false;
    }
    let stones = problem.board.size().points() - problem.board.empty_points();
    let near = around(
        if problem.marked.is_empty() { stones } else { problem.board.groups_at(problem.marked) },
        2,
    );
    (0..solution.len()).filter(|_| exercise.ask() == Ask::Move).all(|step| {
        let Ok(attempt) = exercise.attempt(&solution[..step]) else { return false };
        let (game, mut tried) = (attempt.game, 0);
        let pieces = game.placements().into_iter().filter(|&piece| !(piece & near).is_empty());
        let mut moves = pieces.map(|mut points| {
            // A move of several pieces has too many forms, so each first piece gets one.
            for _ in 1..game.task().map_or(1, |task| task.pieces) {
                let further = game.placements_beside(points);
                let close: Vec<_> =
                    further.iter().filter(|&&piece| !(piece & near).is_empty()).collect();
                tried += 7;
                points = points
                    | close
                        .get(tried % close.len().max(1))
                        .map_or(PointSet::new(), |&&piece| piece);
            }
            Answer::Decision(Decision::Play { points: points.iter().collect() })
        });
        moves.all(|answer| judged(&[&solution[..step], &[answer]].concat()).is_some())
    })
}
