//! What an accepted action did, for logs and records.

use serde::Serialize;

use crate::{Action, Blocked, Card, Change, Color, PointSet};

/// An accepted action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Who acted.
    pub color: Color,
    /// What they did.
    pub action: Action,
    /// The move that the action completed. A draw that waits for more, announcing a Free card and
    /// resuming complete none.
    pub completed: Option<Move>,
}

/// A whole move: a card carried out, an ordinary move, a pass or a block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The card that was drawn for it, or the Free block that was spent.
    pub card: Option<Card>,
    /// What became of a Double drawn in this move.
    pub doubling: Option<Doubling>,
    /// What the move did.
    pub effect: Effect,
    /// The stones that it captured.
    pub captured: PointSet,
    /// The mover's own stones that it gave up, where the rule set allows suicide.
    pub suicidal: PointSet,
    /// The stones that kept their colour under an Alternative, because they would have had no
    /// liberty.
    pub spared: PointSet,
}

impl Move {
    pub(crate) fn new(card: Option<Card>, effect: Effect) -> Self {
        let none = PointSet::new();
        Self { card, doubling: None, effect, captured: none, suicidal: none, spared: none }
    }

    /// What the move did to its own points, unless it did nothing or was a block.
    pub fn change(&self) -> Option<&Change> {
        match &self.effect {
            Effect::Changed(change) => Some(change),
            Effect::Blocked(_) | Effect::Idle(_) => None,
        }
    }
}

/// What became of a Double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Doubling {
    /// The next card was used twice.
    Used,
    /// The next card can't be doubled, and acted once.
    Lost,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It put down, removed or recoloured stones.
    Changed(Change),
    /// It cancelled a move of the opponent's.
    Blocked(Blocked),
    /// It left the board alone.
    Idle(Idle),
}

/// Why a move left the board alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Idle {
    /// A pass with no cards left: the kind that can end the game.
    Passed,
    /// The card could have been played, and the house rules let the player pass.
    Declined,
    /// The card had no legal way to be played.
    Impossible,
    /// The card was a missed turn.
    MissedTurn,
    /// The card is kept for later.
    Kept,
    /// A Double was the last card of the round.
    DoubleExpired,
    /// An Alternative found no stones of the opponent's last move.
    NothingPutDown,
    /// Every stone that an Alternative would turn would have had no liberty.
    NoLiberty,
}
