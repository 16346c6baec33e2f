//! What the searches have found out about one node.

use dango_rules::{Color, Decision, Point, PointSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::outlook::Outlook;
use super::reasons::Reason;

/// How closely a node is analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Look {
    First,
    Second,
    Deep,
}

/// The raw results for a node. A client only keeps it, and sends it back as it is.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Finding {
    /// The closest look so far.
    pub(super) look: Look,
    /// Black's lead at the first look, so that all nodes' leads compare. Null for a position that
    /// the rules don't allow.
    pub(crate) lead: Option<f32>,
    /// Black's lead after a Free card was announced in this node, before its draw.
    pub(crate) announced: Option<f32>,
    /// The best next move at the first look.
    pub(super) next: Option<Advice>,
    pub(super) played: Option<Played>,
    /// At most one for each look, the closest last.
    pub(super) comparisons: Vec<Comparison>,
}

/// The move that a node makes.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Played {
    pub(super) color: Color,
    pub(super) number: usize,
    /// The last thing that the player did in it.
    pub(super) action: Decision,
    /// What they did before that, such as drawing a card.
    pub(super) earlier: Vec<Decision>,
    pub(super) has_drawn: bool,
    /// Whether the player had a choice, and the search is reliable enough to judge it.
    pub(super) is_graded: bool,
    /// Whether the change in the lead since the node before is this move's doing. It isn't after
    /// set-up stones, out of turn, or when another evaluator has taken over.
    pub(super) explains_swing: bool,
}

/// The move that was played beside the best one, each searched equally.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Comparison {
    pub(super) look: Look,
    pub(super) best: Advice,
    /// The points that the best move gains for the player. Below zero if theirs proved better.
    pub(super) cost: f32,
    pub(super) reasons: Vec<Reason>,
}

/// A move that the search recommends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Advice {
    /// The move; in Dango, with the same card.
    pub action: Decision,
    /// The expected play, from this move up to the first pass. Empty while there are cards.
    pub line: Vec<Point>,
}

/// A node with its finding.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Found {
    pub(super) node: usize,
    pub(super) finding: Finding,
}

/// The result of a look at a node.
#[derive(Debug, Serialize, ToSchema)]
pub struct Examined {
    /// The node's index.
    pub node: usize,
    pub(crate) finding: Finding,
    /// The position after the node, unless the rules don't allow it.
    pub outlook: Option<Outlook>,
}

impl Examined {
    pub(super) fn blank(node: usize, look: Look) -> Self {
        let (lead, announced, next, played) = (None, None, None, None);
        let finding = Finding { look, lead, announced, next, played, comparisons: Vec::new() };
        Self { node, finding, outlook: None }
    }
}

impl Finding {
    pub(super) fn deepened_by(mut self, closer: &Self) -> Self {
        self.look = closer.look;
        self.comparisons.extend_from_slice(&closer.comparisons);
        self
    }

    pub(super) fn comparison(&self, look: Look) -> Option<&Comparison> {
        self.comparisons.iter().find(|comparison| comparison.look == look)
    }

    /// What the node's move did to the lead, in points for its player.
    pub(super) fn swing(&self, before: Option<&Self>) -> Option<f32> {
        let played = self.played.as_ref().filter(|played| played.explains_swing)?;
        Some(played.color.sign() * (self.lead? - before?.lead?))
    }

    /// What the player's choice seemed to lose at the first look.
    pub(super) fn first_loss(&self, before: Option<&Self>) -> Option<f32> {
        let played = self.played.as_ref().filter(|played| played.is_graded)?;
        match self.comparison(Look::First) {
            Some(comparison) => Some(comparison.cost),
            // The swing includes the luck of the draw.
            None if played.has_drawn => None,
            None => self.swing(before).map(|swing| -swing),
        }
    }

    /// The best move of the closest comparison, and Black's lead after it on the scale of `lead`.
    pub(crate) fn alternative(&self) -> Option<(Decision, f32)> {
        let (comparison, played) = (self.comparisons.last()?, self.played.as_ref()?);
        Some((comparison.best.action.clone(), self.lead? + played.color.sign() * comparison.cost))
    }
}

impl Advice {
    /// Whether it is this very move, with the points in any order.
    pub(super) fn is(&self, action: &Decision) -> bool {
        match (&self.action, action) {
            (Decision::Play { points: one }, Decision::Play { points: other }) => {
                PointSet::from_iter(one.clone()) == PointSet::from_iter(other.clone())
            }
            (one, other) => one == other,
        }
    }
}
