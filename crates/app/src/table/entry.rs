//! The stored form of what happens at a table. Old rows must keep reading: only add to these types.

use dango_rules::{ByColor, Color, Decision, Point};
use serde::{Deserialize, Serialize};

use super::{Reading, Setup};

/// All that is fixed when a game is made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    /// The game's id.
    pub id: String,
    /// Milliseconds since 1970.
    pub created_ms: i64,
    /// The same moment in server time.
    pub start_ms: i64,
    /// The settings.
    pub setup: Setup,
    /// The dealer's secret.
    pub seed: String,
    /// Of each seat's first token; none for the computer's or a free seat.
    pub token_hashes: ByColor<Option<String>>,
}

/// One accepted action, or a deadline that passed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub(super) by: Color,
    /// In server time.
    pub(super) at: i64,
    #[serde(flatten)]
    pub(super) event: Event,
    /// The dead stones that the computer suggested, on the pass that ended play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) suggested: Vec<Point>,
    /// The clocks after it. They are kept whole, so that replay needs no rule for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) clocks: Option<ByColor<StoredReading>>,
}

/// The main time, the periods, and what is left of the present one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct StoredReading(i64, i64, i64);

impl From<Reading> for StoredReading {
    fn from(reading: Reading) -> Self {
        Self(reading.main_ms, reading.periods, reading.period_ms)
    }
}

impl From<StoredReading> for Reading {
    fn from(StoredReading(main_ms, periods, period_ms): StoredReading) -> Self {
        Self { main_ms, periods, period_ms }
    }
}

/// An action with all that the server decided about it, so that replay decides nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Event {
    Join {
        name: Option<String>,
        token_hash: String,
    },
    /// The invitation was withdrawn, or expired.
    Cancel,
    /// The game was left or called off before both had moved.
    Annul,
    Resume,
    Mark {
        dead: Vec<Point>,
    },
    Accept,
    /// The table returns to how it stood at this `seq`, by an undo or a granted takeback.
    Undo {
        to: u32,
    },
    AskTakeback,
    DeclineTakeback,
    /// The opponent had left.
    Claim,
    /// This player's flag fell.
    Timeout,
    /// The players did not agree in time, and the computer counted.
    AutomaticCount {
        /// Its verdict; without one, the suggested marking stands.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        dead: Option<Vec<Point>>,
    },
    OfferRematch,
    DeclineRematch,
    Rematch {
        game: String,
    },
    /// A draw names the card that was dealt.
    #[serde(untagged)]
    Decision(Decision),
}
