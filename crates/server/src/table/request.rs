//! What a seat may ask for.

use dango_bot::Decision;
use dango_rules::{Card, Color, Point, PointSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Deed, Table, dealer};
use crate::error::Problem;

/// One thing that a player does.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Action {
    /// The server deals one card.
    Draw {},
    /// Carries out the drawn card, or makes an ordinary move. No points is a pass.
    Play {
        #[serde(default)]
        points: Vec<Point>,
    },
    /// Announces a held Free card.
    Free {},
    /// Blocks the very last move, or the first of two.
    Block {
        #[serde(default)]
        first: bool,
    },
    /// While counting: the groups at these points are dead, and no others. Clears both acceptances.
    Mark {
        dead: Vec<Point>,
    },
    /// While counting: agrees to the marking.
    Accept {},
    /// While counting: goes back to play.
    Resume {},
    Resign {},
    /// Against the computer or at one screen: takes back the last choice, and all that followed.
    Undo {},
}

impl From<Decision> for Action {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Play(points) => Self::Play { points },
            Decision::Draw => Self::Draw {},
            Decision::Free => Self::Free {},
            Decision::Block { first } => Self::Block { first },
            Decision::Resign => Self::Resign {},
        }
    }
}

impl Table {
    /// Settles what the action leaves to the server. Whether it is legal shows when it is applied.
    pub(super) fn deed(&self, by: Color, action: Action) -> Result<Deed, Problem> {
        Ok(match action {
            Action::Draw {} => {
                // Without a card to name, the rules must still get to say why none can be drawn.
                let card =
                    dealer::next_card(&self.header.seed, &self.game, by).unwrap_or(Card::MissTurn);
                self.game.preview(by, &dango_rules::Action::Draw(card.clone()))?;
                Deed::Draw { card: card.to_string() }
            }
            Action::Play { points } => Deed::Play { points },
            Action::Free {} => Deed::Free,
            Action::Block { first } => Deed::Block { first },
            Action::Mark { dead } => {
                let board = self.game.board();
                if let Some(&point) = dead.iter().find(|&&point| board.get(point).is_none()) {
                    return Err(Problem::illegal(
                        "no-such-stone",
                        format_args!("{point} holds no stone"),
                    ));
                }
                Deed::Mark { dead: board.groups_at(PointSet::from_iter(dead)).iter().collect() }
            }
            Action::Accept {} => Deed::Accept,
            Action::Resume {} => Deed::Resume,
            Action::Resign {} => Deed::Resign,
            Action::Undo {} if !self.header.setup.is_casual() => {
                return Err(Problem::illegal(
                    "cannot-undo",
                    "a game between two people has no undo",
                ));
            }
            Action::Undo {} => Deed::Undo {
                to: self
                    .undo_target()
                    .ok_or_else(|| Problem::illegal("cannot-undo", "there is no move to undo"))?,
            },
        })
    }
}
