use dango_rules::Color;
use serde::Serialize;
use utoipa::ToSchema;

use crate::table::{Ending, Table};

/// How a game ended.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct GameResult {
    /// As in SGF: `B+3.5`, `0`, `W+R`, `W+T`, `W+F` or `Void`.
    text: String,
    reason: Reason,
    /// Null in a tie, and in a game that was cancelled or annulled.
    winner: Option<Color>,
    /// In points; null unless the game was counted.
    margin: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    Count,
    AutomaticCount,
    Resignation,
    Time,
    Abandonment,
    Cancelled,
    Annulled,
}

impl GameResult {
    pub(super) fn of(table: &Table) -> Option<Self> {
        let ending = table.ending?;
        let (reason, loser) = match ending {
            Ending::Counted => (Reason::Count, None),
            Ending::CountedAutomatically => (Reason::AutomaticCount, None),
            Ending::Resigned(loser) => (Reason::Resignation, Some(loser)),
            Ending::TimedOut(loser) => (Reason::Time, Some(loser)),
            Ending::Abandoned(loser) => (Reason::Abandonment, Some(loser)),
            Ending::Cancelled => (Reason::Cancelled, None),
            Ending::Annulled => (Reason::Annulled, None),
        };
        let margin = ending.is_by_count().then(|| table.game.count(&table.counting.dead).margin());
        Some(Self {
            text: table.result()?,
            reason,
            winner: margin.map_or(loser.map(Color::opponent), |margin| margin.winner()),
            margin: margin.map(|margin| margin.lead_of(Color::Black).abs()),
        })
    }
}
