//! The opinion of one node, and of the move that led to it.

use dango_rules::Decision;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::analysis::{Advice, Examined, Look, Outlook, Reviewer, Verdict, examine};
use super::{Place, Records};
use crate::Error;

/// Asks for the evaluation of a node.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    place: Place,
    /// Searches longer, and compares the move with the bot's in Go too, as is always done in Dango.
    #[serde(default)]
    thorough: bool,
    /// When a mistake is tried again: the `best` of its verdict, which then counts as right.
    advice: Option<Advice>,
}

/// Every lead is Black's expected margin in points, with komi.
#[derive(Debug, Serialize, ToSchema)]
pub struct Evaluation {
    #[serde(flatten)]
    outlook: Outlook,
    /// The lead after a Free card was announced in this node, before its draw.
    announced: Option<f32>,
    /// What the bot would have done in place of the node's last choice, with the same cards. Null
    /// where its search is too weak to advise.
    best: Option<BestMove>,
    /// The node's move, which has a grade if it was compared with the bot's.
    verdict: Option<Verdict>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct BestMove {
    action: Decision,
    /// The lead after it, judged as `lead` is, so that their difference is what the choice cost.
    lead: f32,
}

impl Question {
    /// Searches for up to a few seconds, or until it is cancelled.
    pub fn answer(&self, records: &Records, reviewer: &Reviewer) -> Result<Evaluation, Error> {
        let record = self.place.record(records)?;
        let look = if self.thorough { Look::Deep } else { Look::First };
        let Examined { node, finding, outlook } =
            examine(reviewer, self.place.node_in(&record)?, look)?;
        Ok(Evaluation {
            outlook: outlook.ok_or_else(|| Error::internal("a legal position was not searched"))?,
            announced: finding.announced,
            best: finding.alternative().map(|(action, lead)| BestMove { action, lead }),
            verdict: Verdict::of(node, &finding, None).map(|it| it.crediting(self.advice.clone())),
        })
    }
}
