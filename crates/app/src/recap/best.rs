//! A player's best moment.

use dango_rules::{Board, Color, Effect, PointSet, Verb};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Made, Moment, in_atari, weightiest};

/// What a move achieved.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Feat {
    /// It captured these stones.
    Capture,
    /// It turned these stones into the player's.
    Steal,
    /// Its block brought these stones back.
    Block,
    /// It took these stones out of atari.
    Rescue,
    /// It removed these stones of the opponent's.
    Removal,
    /// It put these stones in atari.
    Atari,
    /// It brought these empty points within the player's reach alone.
    Ground,
}

pub(super) fn of(moves: &[Made], color: Color) -> Option<Moment<Feat>> {
    weightiest(moves.iter().filter(|made| made.by == color).flat_map(|made| {
        feats(made).map(|(each, feat, points)| (each, Moment::new(feat, Some(made.number), points)))
    }))
}

/// Each with what one of its points weighs.
fn feats(Made { by, what, before, after, .. }: &Made) -> [(usize, Feat, PointSet); 7] {
    let (own, other) = (*by, by.opponent());
    let changed = |verb, color| {
        let change = what.change().filter(|change| (change.verb, change.color) == (verb, color));
        change.map_or(PointSet::new(), |change| change.points)
    };
    let gained = after.stones(own) - before.stones(own);
    let is_block = matches!(what.effect, Effect::Blocked(_));
    let rescued = (in_atari(before, own) & after.stones(own)) - in_atari(after, own);
    [
        (200, Feat::Capture, what.captured & before.stones(other)),
        (160, Feat::Steal, changed(Verb::Recolor, own)),
        (160, Feat::Block, if is_block { gained } else { PointSet::new() }),
        (120, Feat::Rescue, rescued),
        (60, Feat::Removal, changed(Verb::Remove, other)),
        (
            50,
            Feat::Atari,
            (in_atari(after, other) & before.stones(other)) - in_atari(before, other),
        ),
        (1, Feat::Ground, ground(after, own) - ground(before, own)),
    ]
}

/// The empty points within two steps of this colour's stones, and not of the other's.
fn ground(board: &Board, color: Color) -> PointSet {
    let reach = |color| {
        let near = board.liberties(&board.stones(color));
        near | board.liberties(&near)
    };
    reach(color) - reach(color.opponent())
}
