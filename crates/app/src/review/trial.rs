//! Trying a move of one's own in a record, and keeping it as a variation.

use dango_record::{Node, Record};
use dango_rules::{Action, Color, Decision, Game, Point, Refusal, Size, Snapshot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game_end::{close_after, closing_node};
use super::{Place, Records, Review, limits};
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

/// A change to a record at a node.
#[derive(Debug, Deserialize, ToSchema)]
pub struct Edit(EditKind);

#[derive(Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
enum EditKind {
    /// Adds a move after the node, unless it is there already. After the game's last move it is a
    /// variation too. It extends the main line only if `node` is left out and the game has no result.
    Move { place: Place, actions: Vec<Decision> },
    /// Replaces the node's comment.
    Comment { place: Place, text: String },
    /// Ends the game at a node of the main line. The moves after it become a variation.
    EndGame { place: Place },
}

/// A record after an edit.
#[derive(Debug, Serialize, ToSchema)]
pub struct Edited {
    review: Review,
    /// The node that was added or changed. Other indices may have changed too.
    node: usize,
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

impl Edit {
    /// Gives the changed record.
    pub fn run(self, records: &Records) -> Result<Edited, Error> {
        let (EditKind::Move { place, .. }
        | EditKind::Comment { place, .. }
        | EditKind::EndGame { place }) = &self.0;
        let mut record = Record::clone(&*place.record(records)?);
        let node = place.node_in(&record)?;
        // The closing node stands for the position before it, and must stay bare.
        let is_closing =
            closing_node(&record).is_some_and(|closing| closing.index() == node.index());
        let node = node.parent().filter(|_| is_closing).unwrap_or(node);
        let mut index = node.index();
        match &self.0 {
            EditKind::Move { actions, .. } => {
                let (_, color, actions) = try_actions(node, actions)?;
                if !actions.is_empty() && is_after_the_game(place, &record, node) {
                    (record, index) = close_after(&record, node)?;
                }
                index = record.add_move(index, color, &actions)?;
            }
            EditKind::Comment { text, .. } => record.set_remark(index, text)?,
            EditKind::EndGame { .. } => (record, index) = close_after(&record, node)?,
        }
        let (review, node) =
            Review::of(&record, record.node(index).unwrap_or(record.root()), records)?;
        limits::EDITED_BYTES.check(review.sgf.len())?;
        Ok(Edited { review, node })
    }
}

fn is_after_the_game(place: &Place, record: &Record, node: Node<'_>) -> bool {
    let continues_game = place.node.is_none() && record.info().result.is_none();
    node.index() == record.last().index() && !continues_game
}

fn check_points(points: &[Point]) -> Result<(), Error> {
    if points.len() > MAX_POINTS {
        return Err(Error::illegal("bad-request", "a move names more points than any board has"));
    }
    Ok(())
}

/// The game after the actions, who took them, and the actions as the record must add them.
fn try_actions(node: Node<'_>, wanted: &[Decision]) -> Result<(Game, Color, Vec<Action>), Error> {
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
