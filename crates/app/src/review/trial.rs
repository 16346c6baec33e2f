//! Trying a move of one's own in a record.

use dango_record::Node;
use dango_rules::{Action, Color, Decision, Game, Point, Refusal, Size, Snapshot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Place, Records};
use crate::Error;
use crate::view::{Choices, Placements, Preview};

/// A turn has one move, or two under a Free card.
const MAX_MOVES: usize = 2;
const MAX_POINTS: usize = (Size::MAX as usize).pow(2);

/// A move that is being put together after a node.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    place: Place,
    /// What the player has done so far, such as drawing a card, which they name.
    #[serde(default)]
    actions: Vec<Decision>,
    /// The points staged after that.
    #[serde(default)]
    points: Vec<Point>,
}

/// The position after the actions of a trial.
#[derive(Debug, Serialize, ToSchema)]
pub struct Tried {
    /// Whether the actions are a whole move already.
    complete: bool,
    state: Snapshot,
    choices: Choices,
    preview: Preview,
    room: Placements,
}

impl Trial {
    /// Says what could be played next, and what the staged points would lead to.
    pub fn run(self, records: &Records) -> Result<Tried, Error> {
        check_points(&self.points)?;
        let record = self.place.record(records)?;
        let (game, _, _) = try_actions(self.place.node_in(&record)?, &self.actions)?;
        Ok(Tried {
            complete: !self.actions.is_empty()
                && game.steps().last().is_some_and(|step| step.completed.is_some()),
            state: game.snapshot(),
            choices: Choices::of(&game),
            room: Placements::of(&game, &self.points),
            preview: Preview::of(&game, self.points),
        })
    }
}

fn check_points(points: &[Point]) -> Result<(), Error> {
    if points.len() > MAX_POINTS {
        return Err(Error::illegal("bad-request", "a move names more points than any board has"));
    }
    Ok(())
}

/// The game after the actions, who took them, and the actions as the record must add them.
pub(super) fn try_actions(
    node: Node<'_>,
    wanted: &[Decision],
) -> Result<(Game, Color, Vec<Action>), Error> {
    let (mut game, color) = (node.game()?, node.position()?.turn);
    let mut actions =
        Vec::from_iter((game.is_over() && !game.settings().free_order).then_some(Action::Resume));
    for decision in wanted {
        if let Decision::Play { points } = decision {
            check_points(points)?;
        }
        actions.push(decision.action(&game).ok_or_else(|| match decision {
            Decision::Draw { .. } if game.settings().cards.is_none() => Refusal::NoCardsLeft.into(),
            Decision::Draw { .. } => Error::illegal("unknown-card", "name a card of the deck"),
            _ => Error::illegal("bad-request", "a resignation is no move"),
        })?);
    }
    let mut moves = 0;
    for action in &actions {
        moves += usize::from(game.apply(color, action.clone())?.completed.is_some());
        if moves > MAX_MOVES {
            return Err(Error::illegal("bad-request", "the actions are more than one turn"));
        }
    }
    Ok((game, color, actions))
}
