//! Puzzles of the last moves of a small game.

use dango_lesson::{Goal, Problem, Theme};
use dango_rules::{Board, Color, Game, PointSet};
use dango_solver::{Fight, Position, Reader, Status};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::Pan;
use super::trim::around;

/// How far from the end the positions are taken.
const LAST_MOVES: usize = 16;
/// The judge reads the points that both colours reach in three steps. Four must give the same answers.
const STEPS: usize = 3;
const NODES: usize = 3_000;
const WIDER_NODES: usize = 20_000;
/// In points of one's own area, where even a neutral point counts.
const LEAST_LOSS: usize = 2;

pub(super) fn mine(game: &Game, boards: &[Board], pan: &mut Pan) {
    if game.settings().cards.is_some()
        || !pan.wants_any(&[Theme::ClosingBorders, Theme::Endgame], None)
    {
        return;
    }
    let count = game.count(&dango_bot::dead_stones(game));
    let area = |color| (game.board().stones(color) - count.dead) | count.territory[color];
    if Color::BOTH.into_iter().any(|color| count.territory[color].len() < 5) {
        return;
    }
    for board in boards.iter().rev().take(LAST_MOVES).rev() {
        let mut board = *board;
        for color in Color::BOTH {
            board.set(board.stones(color) - area(color), None);
        }
        // Without a stone or two, a border that was closed is open again.
        let outposts = Color::BOTH
            .map(|color| board.stones(color) & around(board.stones(color.opponent()), 1));
        for removed in [0, 1, 2, 3] {
            let mut variant = board;
            variant.set(
                PointSet::from_iter(
                    (outposts[0] | outposts[1]).iter().choose_multiple(&mut pan.rng, removed),
                ),
                None,
            );
            if pan.seen.insert(variant) {
                offer(&variant, Color::BOTH[pan.rng.random_range(0..2)], pan);
            }
        }
    }
}

/// The most points that the side to move can make sure of, counted for `learner`.
fn best(position: &Position, learner: Color, steps: usize, nodes: usize) -> Option<usize> {
    let fight = |points| Fight::endgame(&position.board, learner, steps, points);
    let (mut sure, mut too_many) = (0, fight(0).region().len() + 1);
    while sure + 1 < too_many {
        let points = (sure + too_many) / 2;
        match Reader::new(&fight(points), nodes).status(position).ok()? {
            Status::Alive => sure = points,
            Status::Dead => too_many = points,
            _ => return None,
        }
    }
    Some(sure)
}

fn right_moves(position: &Position, steps: usize, nodes: usize) -> Option<(usize, PointSet)> {
    let points = best(position, position.turn, steps, nodes)?;
    let mut reader =
        Reader::new(&Fight::endgame(&position.board, position.turn, steps, points), 4 * nodes);
    let right = reader.winning_moves(position, Status::Alive).ok()?;
    // A move that needs a ko is neither right nor wrong.
    (reader.winning_moves(position, Status::Ko).ok()?.len() == right.len()).then_some(())?;
    Some((points, right.iter().map(|one| one.point).collect()))
}

fn offer(board: &Board, learner: Color, pan: &mut Pan) -> Option<()> {
    let open =
        |board: &Board| Fight::endgame(board, learner, STEPS, 0).region() & board.empty_points();
    let is_solid = board.groups().all(|chain| board.liberties(&chain).len() > 1);
    let is_wanted = pan.wants_any(&[Theme::ClosingBorders, Theme::Endgame], None);
    (is_wanted && is_solid && (4..=11).contains(&open(board).len())).then_some(())?;
    let position = Position::new(*board, learner);
    let (points, right) = right_moves(&position, STEPS, NODES)?;
    let loss = points.saturating_sub(best(&position.passed(), learner, STEPS, NODES)?);
    (loss >= LEAST_LOSS && (1..=2).contains(&right.len())).then_some(())?;

    let territory = |board: &Board| {
        let mut settings = dango_rules::Settings::go(board.size());
        settings.start = *board;
        Some(Game::new(settings).ok()?.count(&PointSet::new()).territory[learner].len())
    };
    let closes = territory(&position.after(right.first()?)?.board)? >= territory(board)? + 4;
    let theme = if closes { Theme::ClosingBorders } else { Theme::Endgame };
    pan.wants(theme, None).then_some(())?;
    (right_moves(&position, STEPS + 1, WIDER_NODES)?.1 == right).then_some(())?;
    let mut problem = Problem::new(*board, learner, Goal::Endgame, PointSet::new());
    (problem.result, problem.count) = (Some(Status::Alive), Some(points));
    pan.offer(&problem, theme, None, 1.0)
}
