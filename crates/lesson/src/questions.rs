//! Exercises that are answered at once: with marks, a number or a colour.

use dango_rules::{Action, Game, Point, PointSet, Refusal};

use crate::safety;
use crate::{Answer, Ask, Attempt, AttemptError, Exercise, Fault, Goal, Mistake, Verdict};

pub(crate) fn judge(exercise: &Exercise, answers: &[Answer]) -> Result<Attempt, AttemptError> {
    let mut attempt = Attempt::new(exercise.start.clone(), Verdict::Open);
    let count = exercise.counted(&exercise.start);
    let is_right = match (exercise.ask(), answers) {
        (_, []) => return Ok(attempt),
        (Ask::Points | Ask::Stones, [Answer::Mark(points)]) => {
            return judge_marks(exercise, points);
        }
        (Ask::Score, [Answer::Score(score)]) => *score == count.tally[exercise.learner].total(),
        (Ask::Winner, [Answer::Winner(color)]) => Some(*color) == count.margin().winner(),
        _ => return Err(AttemptError::Unasked),
    };
    attempt.verdict = if is_right { Verdict::Right } else { Verdict::Wrong(Mistake::Miscounted) };
    attempt.count = Some(count);
    Ok(attempt)
}

pub(crate) fn solve(exercise: &Exercise) -> Result<Vec<Answer>, Fault> {
    let count = exercise.counted(&exercise.start);
    let answer = match exercise.ask() {
        Ask::Score => Some(Answer::Score(count.tally[exercise.learner].total())),
        Ask::Winner => count.margin().winner().map(Answer::Winner),
        _ => Some(wanted(exercise))
            .filter(|points| !points.is_empty())
            .map(|points| Answer::Mark(points.iter().collect())),
    };
    Ok(vec![answer.ok_or(Fault::Unsolvable)?])
}

/// The empty points on which the learner may not play.
pub(crate) fn forbidden(game: &Game) -> PointSet {
    let is_forbidden = |&point: &Point| {
        matches!(
            game.preview(game.turn(), &Action::stone(point)),
            Err(Refusal::Suicide | Refusal::Ko)
        )
    };
    game.board().empty_points().iter().filter(is_forbidden).collect()
}

fn wanted(exercise: &Exercise) -> PointSet {
    let board = exercise.start.board();
    let group = board.groups_at(exercise.marked);
    match exercise.goal {
        Goal::MarkLiberties => board.liberties(&group),
        Goal::MarkGroup => group,
        Goal::MarkAtari => {
            let in_atari = board.groups().filter(|group| board.liberties(group).len() == 1);
            in_atari.flat_map(|group| group.iter()).collect()
        }
        Goal::MarkForbidden => forbidden(&exercise.start),
        Goal::MarkTerritory => exercise.counted(&exercise.start).territory[exercise.learner],
        Goal::MarkSafe => safety::safe_groups(exercise),
        _ => exercise.dead,
    }
}

fn judge_marks(exercise: &Exercise, points: &[Point]) -> Result<Attempt, AttemptError> {
    let board = exercise.start.board();
    if let Some(&point) = points.iter().find(|&&point| !board.size().contains(point)) {
        return Err(Refusal::OffBoard(point).into());
    }
    let given: PointSet = points.iter().copied().collect();
    // One stone stands for its group, and the stone that the task points at need not be marked.
    let by_groups = matches!(exercise.goal, Goal::MarkAtari | Goal::MarkDead | Goal::MarkSafe);
    let meant = match exercise.goal {
        Goal::MarkGroup => given | exercise.marked,
        // Only the marked groups are asked about.
        Goal::MarkSafe => board.groups_at(given) & board.groups_at(exercise.marked),
        _ if by_groups => given | board.groups_at(given),
        _ => given,
    };
    let wanted = wanted(exercise);
    let (extra, missed) = (meant - wanted, wanted - meant);

    let mut attempt = Attempt::new(exercise.start.clone(), Verdict::Right);
    if let Some(point) = extra.first() {
        attempt.blamed = extra;
        attempt.verdict = Verdict::Wrong(explain_extra(exercise, point, &mut attempt));
    } else if missed.is_empty() {
        if matches!(exercise.goal, Goal::MarkTerritory | Goal::MarkDead) {
            attempt.count = Some(exercise.counted(&exercise.start));
        }
    } else if exercise.goal == Goal::MarkLiberties && surround(exercise, given, &mut attempt.game) {
        attempt.evidence = missed;
        attempt.verdict = Verdict::Wrong(Mistake::StillBreathes(missed.len()));
    } else {
        let groups = || board.groups().filter(|&group| !(group & missed).is_empty()).count();
        attempt.verdict =
            Verdict::Wrong(Mistake::Missed(if by_groups { groups() } else { missed.len() }));
    }
    Ok(attempt)
}

/// Shows on the board why a point should not have been marked.
fn explain_extra(exercise: &Exercise, point: Point, attempt: &mut Attempt) -> Mistake {
    let liberties = |game: &Game| game.board().liberties(&game.board().groups_at(point));
    match exercise.goal {
        Goal::MarkSafe => {
            attempt.blamed = PointSet::new();
            safety::play_capture(exercise, point, &mut attempt.game);
            Mistake::Unsafe
        }
        Goal::MarkLiberties => Mistake::NoLiberty,
        Goal::MarkGroup => Mistake::OtherGroup,
        Goal::MarkTerritory => Mistake::NoTerritory,
        Goal::MarkAtari => {
            attempt.blamed = attempt.game.board().groups_at(point) | point.into();
            attempt.evidence = liberties(&attempt.game);
            Mistake::NoAtari(attempt.evidence.len())
        }
        Goal::MarkForbidden
            if attempt.game.apply(exercise.learner, Action::stone(point)).is_ok() =>
        {
            attempt.blamed = PointSet::new();
            attempt.evidence = liberties(&attempt.game);
            Mistake::Allowed
        }
        Goal::MarkForbidden => Mistake::Occupied,
        _ => {
            let board = attempt.game.board();
            let safe = board.get(point).map(|color| board.unconditional_area(color));
            attempt.evidence = liberties(&attempt.game) & safe.unwrap_or_default();
            Mistake::Alive
        }
    }
}

/// Lets the marked group's opponent fill these liberties, and says whether it could.
fn surround(exercise: &Exercise, liberties: PointSet, game: &mut Game) -> bool {
    let Some(owner) = exercise.marked.first().and_then(|stone| game.board().get(stone)) else {
        return false;
    };
    let mut next = game.clone();
    let is_filled = !liberties.is_empty()
        && liberties.iter().all(|point| next.apply(owner.opponent(), Action::stone(point)).is_ok());
    if is_filled {
        *game = next;
    }
    is_filled
}
