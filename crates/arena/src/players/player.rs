//! What every player implements, and the legality checks that they share.

use dango_gtp::ControllerError;
use dango_rules::{Action, Blocked, Color, Decision, Game, PointSet, Preview};

pub(crate) trait Player {
    /// Called only for the player whose turn it is.
    fn decide(&mut self, game: &Game, color: Color) -> Result<Decision, ControllerError>;
}

/// The legal blocks, each with what it would do.
pub(super) fn blocks(game: &Game, color: Color) -> impl Iterator<Item = (Decision, Preview)> {
    [Blocked::Last, Blocked::First].into_iter().filter_map(move |blocked| {
        let action = Action::Block(blocked);
        Decision::leading_to(&action).zip(game.preview(color, &action).ok())
    })
}

pub(super) fn may_play(game: &Game, points: PointSet) -> bool {
    game.preview(game.turn(), &Action::Play(points.iter().collect())).is_ok()
}

pub(super) fn may_announce_free_card(game: &Game, color: Color) -> bool {
    game.preview(color, &Action::Free).is_ok()
}
