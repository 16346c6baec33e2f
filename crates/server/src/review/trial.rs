//! Trying a move of one's own in a record, and keeping it as a variation.

use dango_record::Node;
use dango_rules::{Action, Blocked, Color, Game, Point, Refusal, Snapshot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Place, Review};
use crate::error::Problem;
use crate::view::{Choices, Placements, Preview};

/// An action in a record. Unlike in a game, the player names the card.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum TrialAction {
    Draw { card: String },
    Play { points: Vec<Point> },
    Free {},
    Block { first: bool },
}

/// A move that is being put together after a node.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trial {
    place: Place,
    /// What the player has done so far, such as drawing.
    #[serde(default)]
    actions: Vec<TrialAction>,
    /// The points staged after that.
    #[serde(default)]
    points: Vec<Point>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Tried {
    /// Whether the actions are a whole move already.
    complete: bool,
    state: Snapshot,
    choices: Choices,
    preview: Preview,
    room: Placements,
}

/// A change to a record at a node.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Edit {
    /// Adds a move after the node, unless it is there already.
    Move { place: Place, actions: Vec<TrialAction> },
    /// Replaces the node's comment.
    Comment { place: Place, text: String },
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Edited {
    review: Review,
    /// The node that was added or changed. Other indices may have changed too.
    node: usize,
}

impl Trial {
    pub(crate) fn run(self) -> Result<Tried, Problem> {
        let record = self.place.record()?;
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
    pub(crate) fn run(self) -> Result<Edited, Problem> {
        let (Self::Move { place, .. } | Self::Comment { place, .. }) = &self;
        let mut record = place.record()?;
        let node = place.node_in(&record)?;
        let mut index = node.index();
        match &self {
            Self::Move { actions, .. } => {
                let (_, color, actions) = try_actions(node, actions)?;
                index = record.add_move(index, color, &actions)?;
            }
            Self::Comment { text, .. } => record.set_remark(index, text)?,
        }
        let (review, node) = Review::of(&record, record.node(index).unwrap_or(record.root()))?;
        Ok(Edited { review, node })
    }
}

/// The game after the actions, who took them, and the actions as the record must add them.
fn try_actions(
    node: Node<'_>,
    wanted: &[TrialAction],
) -> Result<(Game, Color, Vec<Action>), Problem> {
    let (mut game, color) = (node.game()?, node.position()?.turn);
    let mut actions =
        Vec::from_iter((game.is_over() && !game.settings().free_order).then_some(Action::Resume));
    for action in wanted {
        actions.push(match action {
            TrialAction::Draw { card } => {
                let known =
                    game.settings().cards.as_ref().ok_or(Refusal::NoCardsLeft)?.deck.card(card);
                Action::Draw(
                    known.ok_or_else(|| {
                        Problem::illegal("unknown-card", "the deck has no such card")
                    })?,
                )
            }
            TrialAction::Play { points } => Action::Play(points.clone()),
            TrialAction::Free {} => Action::Free,
            TrialAction::Block { first } => {
                Action::Block(if *first { Blocked::First } else { Blocked::Last })
            }
        });
    }
    for action in &actions {
        game.apply(color, action.clone())?;
    }
    Ok((game, color, actions))
}
