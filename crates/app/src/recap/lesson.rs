//! The one thing that a player could learn from a game.

use dango_rules::{Change, Color, PointSet, Verb};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Made, Moment, in_atari, weightiest};
use crate::table::Table;

/// Up to this move, a lone stone on the edge is never needed.
const OPENING_MOVES: u32 = 10;
/// Fewer dead stones are the usual price of trying something.
const FEWEST_DEAD: usize = 3;

/// What went wrong, or else a piece of advice.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Slip {
    /// These stones had room to run from atari, and were captured.
    LeftInAtari,
    /// The move put these stones of its own in atari, and they were captured.
    SelfAtari,
    /// These stones could have been captured, and got away.
    MissedCapture,
    /// The move filled a point that one group of its own surrounded.
    FilledEye,
    /// An early move was a lone stone on the edge.
    Edge,
    /// These stones were dead in the count.
    DeadStones,
    /// A held card was never used.
    UnusedCard,
    /// Nothing was found in a game of Dango.
    Solid,
    /// Nothing was found in a game of Go.
    Corners,
}

pub(super) fn of(moves: &[Made], table: &Table, color: Color) -> Moment<Slip> {
    let game = &table.game;
    let in_play = moves.iter().enumerate().filter(|(_, made)| made.by == color);
    let in_play = in_play.flat_map(|(index, made)| {
        let reply = moves.get(index + 1).filter(|next| next.by != color);
        let found = slips(made, reply).into_iter().flatten();
        found.map(|(each, slip, points)| (each, Moment::new(slip, Some(made.number), points)))
    });
    let dead = table.counting.dead & game.board().stones(color);
    let is_counted = table.ending.is_some_and(|ending| ending.is_by_count());
    let in_count = (is_counted && dead.len() >= FEWEST_DEAD)
        .then(|| (6, Moment::new(Slip::DeadStones, None, dead)));
    let otherwise = match game.settings().cards {
        Some(_) if !game.held(color).is_empty() => Slip::UnusedCard,
        Some(_) => Slip::Solid,
        None => Slip::Corners,
    };
    weightiest(in_play.chain(in_count))
        .unwrap_or_else(|| Moment::new(otherwise, None, PointSet::new()))
}

/// Each with what one of its points weighs. Only a move that places its own stones is blamed.
fn slips(made: &Made, reply: Option<&Made>) -> Option<[(usize, Slip, PointSet); 5]> {
    let Made { number, by, what, before, after, capturable } = made;
    let change =
        what.change().filter(|change| (change.verb, change.color) == (Verb::Place, *by))?;
    let only_if = |holds: bool, points| if holds { points } else { PointSet::new() };

    let lost = reply.map_or(PointSet::new(), |reply| reply.what.captured) & in_atari(after, *by);
    let endangered = in_atari(before, *by);
    let has_room = |group: &PointSet| {
        let run = before.after(&Change::place(*by, before.liberties(group)));
        run.is_ok_and(|run| run.board.liberties(&run.board.groups_at(*group)).len() > 2)
    };
    let left = (lost & endangered).components().find(has_room).unwrap_or_default();
    let is_quiet = what.captured.is_empty();
    let walked_in = after.groups_at(change.points & lost);
    let escaped = reply.map_or(PointSet::new(), |Made { after, .. }| {
        (*capturable & after.stones(by.opponent())) - in_atari(after, by.opponent())
    });

    let is_free = what.card.is_none() && is_quiet;
    let around = change.points.neighbors() & before.size().points();
    let wall = before.groups_at(around.first().into_iter().collect::<PointSet>());
    let is_eye = (around - (wall & before.stones(*by))).is_empty();
    let is_lone = (around - before.empty_points()).is_empty();
    let is_early_edge = *number <= OPENING_MOVES && around.len() < 4 && is_lone;
    Some([
        (10, Slip::LeftInAtari, left),
        (10, Slip::SelfAtari, only_if(is_quiet && (walked_in & endangered).is_empty(), walked_in)),
        (9, Slip::MissedCapture, only_if(is_quiet, escaped)),
        (8, Slip::FilledEye, only_if(is_free && is_eye, change.points)),
        (7, Slip::Edge, only_if(is_free && is_early_edge, change.points)),
    ])
}
