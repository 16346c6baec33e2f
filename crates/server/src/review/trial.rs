//! Trying a move of one's own in a record, and keeping it as a variation.

use dango_record::{Node, Record};
use dango_rules::{Action, Blocked, Color, Game, Point, Refusal, Size, Snapshot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game_end::{close_after, closing_node};
use super::{Place, Review, limits};
use crate::error::Problem;
use crate::view::{Choices, Placements, Preview};

/// A turn has one move, or two under a Free card.
const MAX_MOVES: usize = 2;
const MAX_POINTS: usize = (Size::MAX as usize).pow(2);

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
    /// Adds a move after the node, unless it is there already. After the game's last move it is a
    /// variation too. It extends the main line only if `node` is left out and the game has no result.
    Move { place: Place, actions: Vec<TrialAction> },
    /// Replaces the node's comment.
    Comment { place: Place, text: String },
    /// Ends the game at a node of the main line. The moves after it become a variation.
    EndGame { place: Place },
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Edited {
    review: Review,
    /// The node that was added or changed. Other indices may have changed too.
    node: usize,
}

impl Trial {
    pub(crate) fn run(self) -> Result<Tried, Problem> {
        check_points(&self.points)?;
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
        let (Self::Move { place, .. } | Self::Comment { place, .. } | Self::EndGame { place }) =
            &self;
        let mut record = place.record()?;
        let node = place.node_in(&record)?;
        // The closing node stands for the position before it, and must stay bare.
        let is_closing =
            closing_node(&record).is_some_and(|closing| closing.index() == node.index());
        let node = node.parent().filter(|_| is_closing).unwrap_or(node);
        let mut index = node.index();
        match &self {
            Self::Move { actions, .. } => {
                let (_, color, actions) = try_actions(node, actions)?;
                if !actions.is_empty() && is_after_the_game(place, &record, node) {
                    (record, index) = close_after(&record, node)?;
                }
                index = record.add_move(index, color, &actions)?;
            }
            Self::Comment { text, .. } => record.set_remark(index, text)?,
            Self::EndGame { .. } => (record, index) = close_after(&record, node)?,
        }
        let (review, node) = Review::of(&record, record.node(index).unwrap_or(record.root()))?;
        limits::EDITED_BYTES.check(review.sgf.len())?;
        Ok(Edited { review, node })
    }
}

fn is_after_the_game(place: &Place, record: &Record, node: Node<'_>) -> bool {
    let continues_game = place.node.is_none() && record.info().result.is_none();
    node.index() == record.last().index() && !continues_game
}

fn check_points(points: &[Point]) -> Result<(), Problem> {
    if points.len() > MAX_POINTS {
        return Err(Problem::illegal("bad-request", "a move names more points than any board has"));
    }
    Ok(())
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
            TrialAction::Play { points } => {
                check_points(points)?;
                Action::Play(points.clone())
            }
            TrialAction::Free {} => Action::Free,
            TrialAction::Block { first } => {
                Action::Block(if *first { Blocked::First } else { Blocked::Last })
            }
        });
    }
    let mut moves = 0;
    for action in &actions {
        moves += usize::from(game.apply(color, action.clone())?.completed.is_some());
        if moves > MAX_MOVES {
            return Err(Problem::illegal("bad-request", "the actions are more than one turn"));
        }
    }
    Ok((game, color, actions))
}
