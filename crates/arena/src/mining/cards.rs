//! Puzzles with cards.

use dango_lesson::{Answer, Goal, Problem, Theme};
use dango_rules::{Board, Card, Change, Color, Deck, Point, PointSet, Verb};
use dango_solver::{Fight, Margin, Position, Reader, Status};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::trim::{around, fight_stones, trimmed};
use super::{Pan, proof};

pub(super) const OF_GROUPS: [Theme; 4] =
    [Theme::DangoCard, Theme::DangoReplace, Theme::DangoDouble, Theme::DangoBlock];

/// Every way of playing the card is read out, so the group itself must be quick to read.
const NODES: usize = 300;
const MOST_WORK: usize = 4_000;
const CHECK_NODES: usize = 10_000;
const MOST_STONES: usize = 36;
const CARDS_TRIED: usize = 16;
/// At most one way in so many may be right.
const LEAST_CHOICES: f64 = 5.0;

fn shapes(stones: std::ops::RangeInclusive<usize>) -> Vec<Card> {
    let is_fit = |card: &Card| matches!(card, Card::Shape(shape) if stones.contains(&shape.stones().len()) && shape.picture().len() < 4);
    Deck::standard().cards().iter().filter(|card| is_fit(card)).cloned().collect()
}

fn stone_count(board: &Board) -> usize {
    board.size().points().len() - board.empty_points().len()
}

/// A group that no single stone can kill, or save.
pub(super) fn mine_group(
    board: &Board,
    fight: &Fight,
    status: Status,
    spot: Option<Point>,
    pan: &mut Pan,
) -> Option<()> {
    (pan.wants_any(&OF_GROUPS, spot) && stone_count(board) <= MOST_STONES).then_some(())?;
    let (defender, region) = (fight.defender, fight.region());
    // With all of its stones marked, turning or removing a few of them is no kill.
    let marked = board.stones(defender) & region;
    let is_sound = board.groups().all(|chain| board.liberties(&chain).len() > 1);
    (is_sound && marked.len() >= 5 && (4..=18).contains(&(region & board.empty_points()).len()))
        .then_some(())?;
    let (learner, goal, result) = match status {
        Status::Alive => (defender.opponent(), Goal::Kill, Status::Dead),
        Status::Dead => (defender, Goal::Live, Status::Alive),
        _ => return None,
    };
    let mut reader = Reader::new(&goal.fight(board, marked)?, NODES);
    (reader.gets(&Position::new(*board, learner), learner, result) == Ok(false)).then_some(())?;
    let mut problem = Problem::new(*board, learner, goal, marked);
    problem.result = Some(result);

    for &theme in OF_GROUPS.iter().cycle().take(CARDS_TRIED) {
        if !pan.wants(theme, spot) {
            continue;
        }
        problem.cards = match theme {
            Theme::DangoReplace if goal == Goal::Kill && pan.rng.random_bool(0.03) => {
                vec![Card::Replace]
            }
            Theme::DangoReplace => continue,
            Theme::DangoDouble => vec![
                Card::Double,
                [shapes(2..=2), vec![Card::AnyMove]].concat().choose(&mut pan.rng)?.clone(),
            ],
            Theme::DangoBlock => vec![shapes(2..=2).choose(&mut pan.rng)?.clone()],
            _ => vec![[shapes(2..=4), vec![Card::Place2]].concat().choose(&mut pan.rng)?.clone()],
        };
        let Some(choices) = answer(&mut problem) else { continue };
        let offered = match theme {
            Theme::DangoBlock => offer_block(problem.clone(), spot, pan),
            Theme::DangoDouble if needs_no_double(&problem) => None,
            _ => pan.offer(&problem, theme, spot, choices),
        };
        if offered.is_some() {
            return offered;
        }
    }
    None
}

fn needs_no_double(problem: &Problem) -> bool {
    let mut single = problem.clone();
    (single.cards, single.card_answer) = (problem.cards[1..].to_vec(), None);
    right_turns(&single).is_none_or(|(right, _)| !right.is_empty())
}

fn right_turns(problem: &Problem) -> Option<(Vec<Vec<Answer>>, usize)> {
    let chains = problem.board.groups_at(problem.marked);
    let room = match problem.goal.fight(&problem.board, problem.marked) {
        Some(fight) if problem.cards.len() > 1 || problem.cards[0] == Card::Place2 => {
            fight.region()
        }
        Some(fight) => around(fight.region(), 1),
        None if chains.is_empty() => problem.board.size().points(),
        None => around(problem.board.liberties(&chains), 2),
    };
    let turns = proof::hurried(problem, MOST_WORK)?.first_turns(room).ok()?;
    Some((turns.right, turns.tried))
}

/// Finds the right turns and keeps one, if they are few and wider readings agree. Gives the choices for each.
fn answer(problem: &mut Problem) -> Option<f64> {
    problem.card_answer = None;
    let (right, tried) = right_turns(problem)?;
    let choices = tried as f64 / right.len().max(1) as f64;
    problem.keep_card_answer(right.first().filter(|_| choices >= LEAST_CHOICES)?);
    let (Some(fight), Some(result)) =
        (problem.goal.fight(&problem.board, problem.marked), problem.result)
    else {
        return Some(choices);
    };
    let (exercise, mut thorough) = (problem.exercise().ok()?, fight);
    thorough.is_thorough = true;
    let agrees = [thorough, fight.with_margin(Margin::Open)].iter().all(|fight| {
        let mut reader = Reader::new(fight, CHECK_NODES);
        let mut gets = |position: &Position| reader.gets(position, problem.learner, result);
        gets(&Position::new(problem.board, problem.learner)) == Ok(false)
            && right.iter().all(|turn| {
                exercise.attempt(turn).is_ok_and(|done| gets(&Position::of(&done.game)) == Ok(true))
            })
    });
    agrees.then_some(choices)
}

/// After a kill with a card, only the block helps. Where the learner's own card saves the group, the block
/// must fail. Both look alike.
fn offer_block(mut problem: Problem, spot: Option<Point>, pan: &mut Pan) -> Option<()> {
    let is_block_right = problem.goal == Goal::Kill;
    if is_block_right {
        let (card, points) = (problem.cards[0].clone(), problem.card_answer?);
        let landing = problem.board.after(&Change::place(problem.learner, points)).ok()?;
        landing.captured.is_empty().then_some(())?;
        problem =
            Problem::new(landing.board, problem.learner.opponent(), Goal::Live, problem.marked);
        (problem.result, problem.blockable) = (Some(Status::Alive), Some((card, points)));
        problem.cards = vec![shapes(2..=2).choose(&mut pan.rng)?.clone()];
    } else {
        let attackers =
            problem.board.stones(problem.learner.opponent()) & around(problem.marked, 1);
        let cards = shapes(2..=2);
        let last_moves = cards.iter().flat_map(|card| {
            let Card::Shape(shape) = card else { return Vec::new() };
            shape.fits(attackers, true).map(|points| (card.clone(), points)).collect()
        });
        problem.blockable = Some(last_moves.choose(&mut pan.rng)?);
    }
    let (right, _) = right_turns(&problem)?;
    let blocks = right.iter().filter(|turn| turn.len() == 1).count();
    (if is_block_right {
        (blocks, right.len()) == (1, 1)
    } else {
        blocks == 0 && !right.is_empty()
    })
    .then_some(())?;
    problem.keep_card_answer(&right[0]);
    // The two kinds should be about as many.
    (!is_block_right || pan.rng.random_bool(0.5)).then_some(())?;
    pan.offer(&problem, Theme::DangoBlock, spot, if is_block_right { 4.0 } else { 24.0 })
}

/// A position of a small game.
pub(super) fn mine_position(board: &Board, pan: &mut Pan) {
    let learner = Color::BOTH[usize::from(pan.rng.random_bool(0.5))];
    if pan.wants(Theme::DangoReplace, None) {
        mine_replace(board, learner, pan);
    }
    if pan.wants(Theme::DangoDouble, None) {
        mine_double(board, learner, pan);
    }
    if pan.wants(Theme::DangoSafeGroup, None) {
        mine_safety(board, learner, pan);
    }
}

/// The stones that the best Replace captures, and the two that it turns.
fn best_replace(board: &Board, learner: Color) -> PointSet {
    let theirs = board.stones(learner.opponent());
    let pairs = theirs.iter().flat_map(|one| {
        theirs.iter().filter(move |&other| other < one).map(move |other| [one, other])
    });
    let taken = pairs.filter_map(|pair| {
        let points = PointSet::from_iter(pair);
        let landing = board.after(&Change { verb: Verb::Recolor, color: learner, points }).ok()?;
        landing.suicidal.is_empty().then_some(landing.captured | points)
    });
    taken.max_by_key(PointSet::len).unwrap_or_default()
}

fn mine_replace(board: &Board, learner: Color, pan: &mut Pan) -> Option<()> {
    let taken =
        Some(best_replace(board, learner)).filter(|taken| (5..=10).contains(&taken.len()))?;
    let (small, _) = trimmed(
        board,
        taken | (board.groups_at(around(taken, 1)) & around(taken, 2)),
        PointSet::new(),
    )?;
    let mut problem = Problem::new(small, learner, Goal::Capture, PointSet::new());
    let count = best_replace(&small, learner).len().checked_sub(2).filter(|&count| count >= 3)?;
    (problem.cards, problem.count) = (vec![Card::Replace], Some(count));
    // Both stones must matter.
    let choices = answer(&mut problem)
        .filter(|&choices| choices > 30.0 && stone_count(&small) <= MOST_STONES)?;
    pan.offer(&problem, Theme::DangoReplace, None, choices)
}

fn mine_double(board: &Board, learner: Color, pan: &mut Pan) -> Option<()> {
    let chains = board.stones(learner.opponent()).components();
    let prey = chains
        .filter(|chain| chain.len() > 2 && board.liberties(chain).len() == 4)
        .choose(&mut pan.rng)?;
    let (small, marked) = trimmed(board, fight_stones(board, prey, board.liberties(&prey)), prey)?;
    let mut problem = Problem::new(small, learner, Goal::Capture, marked);
    let choices = shapes(2..=2).into_iter().find_map(|shape| {
        problem.cards = vec![Card::Double, shape];
        answer(&mut problem)
    })?;
    (stone_count(&small) <= MOST_STONES).then_some(())?;
    pan.offer(&problem, Theme::DangoDouble, None, choices / 8.0)
}

fn mine_safety(board: &Board, learner: Color, pan: &mut Pan) -> Option<()> {
    let weak = board
        .stones(learner)
        .components()
        .filter(|chain| (2..=4).contains(&board.liberties(chain).len()));
    let groups = Some(weak.choose_multiple(&mut pan.rng, 3)).filter(|groups| groups.len() == 3)?;
    let all = groups.iter().fold(PointSet::new(), |all, &group| all | group);
    let (small, marked) =
        trimmed(board, all | (board.groups_at(all.neighbors()) & around(all, 2)), all)?;
    let mut problem = Problem::new(small, learner, Goal::MarkSafe, marked);
    problem.cards = shapes(3..=4).choose_multiple(&mut pan.rng, 2).cloned().collect();
    let Answer::Mark(safe) = problem.exercise().ok()?.solution().ok()?.pop()? else { return None };
    let safe = PointSet::from_iter(safe);
    // Counting liberties must not be enough.
    let liberties =
        |stones: PointSet| stones.components().map(|chain| small.liberties(&chain).len());
    let is_subtle = liberties(safe).min()? <= liberties(marked - safe).max()?;
    (is_subtle && stone_count(&small) <= MOST_STONES).then_some(())?;
    pan.offer(&problem, Theme::DangoSafeGroup, None, (2 * marked.len()) as f64)
}
