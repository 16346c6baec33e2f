//! The card Alternative.

use crate::{Board, Card, Change, Effect, Idle, Landing, Move, PointSet};

/// Recolours what it can of `wanted`: stones that would have no liberty keep their colour, and the
/// rest are tried again without them.
pub(crate) fn carry_out(board: &Board, wanted: Option<Change>) -> (Move, Option<Landing>) {
    let made = |effect, spared| Move { spared, ..Move::new(Some(Card::Alternative), effect) };
    let Some(wanted) = wanted else {
        return (made(Effect::Idle(Idle::NothingPutDown), PointSet::new()), None);
    };
    let mut change = wanted;
    while !change.points.is_empty()
        && let Ok(landing) = board.after(&change)
    {
        if landing.suicidal.is_empty() {
            return (made(Effect::Changed(change), wanted.points - change.points), Some(landing));
        }
        change.points = change.points - landing.suicidal;
    }
    (made(Effect::Idle(Idle::NoLiberty), wanted.points), None)
}
