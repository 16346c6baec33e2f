use serde::{Deserialize, Serialize};

use crate::{Action, Blocked, Game, Point};

/// What a player decides to do, as JSON carries it and as a bot gives it.
///
/// It differs from an [`Action`] in that a draw may leave the card to a dealer, and that a player
/// may resign, which the rules take no note of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Decision {
    /// Draws a card.
    Draw {
        /// Its id, where the player draws a real card or chooses one in a record.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        card: Option<String>,
    },
    /// Carries out the drawn card, or makes an ordinary move.
    Play {
        /// No points is a pass.
        #[serde(default)]
        points: Vec<Point>,
    },
    /// Announces a held Free card.
    Free {},
    /// Spends a held Free block.
    Block {
        /// Whether on the first of two moves, rather than the very last.
        #[serde(default)]
        first: bool,
    },
    /// Gives up.
    Resign {},
}

impl Decision {
    /// The values of `type` in JSON.
    pub const TYPES: [&str; 5] = ["draw", "play", "free", "block", "resign"];

    /// The action that carries it out. A resignation has none, and neither has a draw that names no
    /// card of the game's deck.
    pub fn action(&self, game: &Game) -> Option<Action> {
        Some(match self {
            Self::Draw { card } => {
                Action::Draw(game.settings().cards.as_ref()?.card(card.as_ref()?)?)
            }
            Self::Play { points } => Action::Play(points.clone()),
            Self::Free {} => Action::Free,
            Self::Block { first: true } => Action::Block(Blocked::First),
            Self::Block { first: false } => Action::Block(Blocked::Last),
            Self::Resign {} => return None,
        })
    }

    /// The decision that leads to an action, with the card left to the dealer. Resuming has none.
    pub fn leading_to(action: &Action) -> Option<Self> {
        Some(match action {
            Action::Draw(_) => Self::Draw { card: None },
            Action::Play(points) => Self::Play { points: points.clone() },
            Action::Free => Self::Free {},
            Action::Block(blocked) => Self::Block { first: *blocked == Blocked::First },
            Action::Resume => return None,
        })
    }
}
