//! The time, and who is connected.

use dango_rules::ByColor;
use serde::Serialize;
use utoipa::ToSchema;

use crate::table::{Claim, Table};

/// The time, and who is there.
#[derive(Serialize, ToSchema)]
pub struct Pulse {
    /// The server time, which stands still while the server is down.
    now: i64,
    connected: Connected,
    claim: Option<Claim>,
}

/// Whether each seat has a socket open. Kept only between two people.
#[derive(Serialize, ToSchema)]
struct Connected {
    b: bool,
    w: bool,
}

/// Who is connected, and who may claim the game.
#[derive(Clone, Copy, PartialEq)]
pub struct Presence {
    connected: ByColor<bool>,
    claim: Option<Claim>,
}

impl Presence {
    /// As the table last heard.
    pub fn of(table: &Table) -> Self {
        Self { connected: table.activity.connected, claim: table.claim() }
    }

    /// The same, with the time.
    pub fn at(self, now: i64) -> Pulse {
        let connected = Connected { b: self.connected.black, w: self.connected.white };
        Pulse { now, connected, claim: self.claim }
    }
}
