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
        let reason = match table.ending? {
            Ending::Counted => Reason::Count,
            Ending::CountedAutomatically => Reason::AutomaticCount,
            Ending::Resigned(_) => Reason::Resignation,
            Ending::TimedOut(_) => Reason::Time,
            Ending::Abandoned(_) => Reason::Abandonment,
            Ending::Cancelled => Reason::Cancelled,
            Ending::Annulled => Reason::Annulled,
        };
        let (winner, margin) = table.winner_and_margin();
        Some(Self {
            text: table.result()?,
            reason,
            winner,
            margin: margin.map(|margin| margin.lead_of(Color::Black).abs()),
        })
    }
}
