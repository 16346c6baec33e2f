//! What a socket sends.

use axum::extract::ws::Utf8Bytes;
use dango_rules::ByColor;
use serde::Serialize;
use utoipa::ToSchema;

use super::View;
use crate::store::ChatLine;
use crate::table::{Claim, Table};

/// A message of the socket.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Update<'a> {
    /// First of all, on every change, and every ten seconds.
    Pulse(Pulse),
    /// At once, and on every change.
    View(&'a View),
    /// Only to a seat: all lines after its hello, and then the new ones.
    Chat {
        lines: Vec<ChatLine>,
        /// Whether these are all the lines there are, as at first and after some were erased.
        whole: bool,
    },
}

/// The time, and who is there.
#[derive(Serialize, ToSchema)]
pub(crate) struct Pulse {
    /// The server time, which stands still while the server is down.
    now: i64,
    connected: Connected,
    claim: Option<Claim>,
}

/// Whether each seat has a socket open. Kept only between two people.
#[derive(Serialize, ToSchema)]
pub(crate) struct Connected {
    b: bool,
    w: bool,
}

/// A pulse without its time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Company {
    connected: ByColor<bool>,
    claim: Option<Claim>,
}

impl Company {
    pub(crate) fn of(table: &Table) -> Self {
        Self { connected: table.aside.connected, claim: table.claim() }
    }

    pub(crate) fn at(self, now: i64) -> Pulse {
        let connected = Connected { b: self.connected.black, w: self.connected.white };
        Pulse { now, connected, claim: self.claim }
    }
}

impl Update<'_> {
    pub(crate) fn to_text(&self) -> Utf8Bytes {
        let mut text = serde_json::to_string(self).expect("an update is plain data");
        // The hub keeps one for every watched game.
        text.shrink_to_fit();
        text.into()
    }
}
