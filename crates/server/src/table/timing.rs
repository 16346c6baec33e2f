//! What time does to a game: whose clock runs, what falls due, and when a player counts as gone.

use dango_rules::{ByColor, Color};
use serde::Serialize;
use utoipa::ToSchema;

use super::clock::DAY_MS;
use super::{Change, Deed, Reading, Table, TimeControl};
use crate::error::Problem;

/// How long one node has for what it has taken up, before another may try.
pub(crate) const LEASE_MS: i64 = 10_000;
const INVITATION_MS: i64 = 7 * DAY_MS;
/// How long the lobby lists a game after its last entry, when no player is connected.
const LISTED_MS: i64 = 60_000;

/// The right to win against a player who has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct Claim {
    by: Color,
    /// The server time from which the action `claim` is accepted.
    from: i64,
}

/// A list of the lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listing {
    Challenges,
    Games,
}

impl Table {
    /// Whose clock runs. A first move is free, since its player may not have opened the game yet.
    pub(crate) fn running(&self) -> Option<Color> {
        let (setup, turn) = (&self.header.setup, self.game.turn());
        let has_begun = self.has_moved[turn] || self.takes_days();
        let is_timed = setup.clock.is_some() && setup.computer != Some(turn);
        (is_timed && has_begun && self.is_playing()).then_some(turn)
    }

    pub(crate) fn flag_falls_at(&self) -> Option<i64> {
        Some(self.at + self.header.setup.clock?.left_ms(self.clocks[self.running()?]))
    }

    /// The clocks after an entry at this time, which may have completed a move.
    pub(super) fn clocks_at(&self, at: i64, moved: bool) -> Option<ByColor<Reading>> {
        let (control, mut clocks) = (self.header.setup.clock?, self.clocks);
        if let Some(color) = self.running() {
            let left = control.after_thinking(clocks[color], at - self.at);
            clocks[color] = if moved { control.after_move(left) } else { left };
        }
        Some(clocks)
    }

    /// When some node must look at the game, if nobody acts first.
    pub(crate) fn due(&self) -> Option<i64> {
        self.fate().map(|(at, _)| at).or(self.awaits_computer().then_some(self.at + LEASE_MS))
    }

    /// The ending that has fallen due, if one has.
    pub(crate) fn overdue(&self, now: i64) -> Result<Option<Change>, Problem> {
        let due = self.fate().filter(|(at, _)| *at <= now);
        due.map(|(at, deed)| self.change(self.game.turn(), deed, at)).transpose()
    }

    /// When and how the server ends the game.
    fn fate(&self) -> Option<(i64, Deed)> {
        let expiry = self.waiting().map(|_| (self.at + INVITATION_MS, Deed::Cancel));
        expiry
            .or(self.settles_at().map(|at| (at, Deed::AutomaticCount)))
            .or(self.flag_falls_at().map(|at| (at, Deed::Timeout)))
    }

    /// Who may claim the game, and from when, as things stand.
    pub(crate) fn claim(&self) -> Option<Claim> {
        let (setup, awaited) = (&self.header.setup, self.game.turn());
        if setup.is_casual() || self.takes_days() || !self.is_playing() {
            return None;
        }
        // A free first move, or play resumed without a clock, could be sat out while connected.
        let was_resumed = self.resumptions != ByColor::default();
        let is_stalling = self.running().is_none() && (setup.clock.is_some() || was_resumed);
        let since = if is_stalling {
            self.at
        } else if self.aside.connected[awaited] {
            return None;
        } else {
            self.at.max(self.aside.left[awaited])
        };
        Some(Claim { by: awaited.opponent(), from: since + setup.private.patience.claim_ms })
    }

    pub(super) fn claiming(&self, by: Color, now: i64) -> Result<Deed, Problem> {
        let allowed = self.claim().filter(|claim| claim.by == by && claim.from <= now);
        allowed.map(|_| Deed::Claim).ok_or_else(|| {
            Problem::illegal("cannot-claim", "the opponent has not been gone long enough")
        })
    }

    /// The lobby's list for the game, and until when it stays there with no player connected.
    pub(crate) fn listing(&self) -> Option<(Listing, i64)> {
        if !self.header.setup.public || self.ending.is_some() {
            return None;
        }
        Some(match self.waiting() {
            Some(_) if self.takes_days() => (Listing::Challenges, self.at + INVITATION_MS),
            Some(_) => (Listing::Challenges, self.at + LISTED_MS),
            None => (Listing::Games, self.at + LISTED_MS),
        })
    }

    fn takes_days(&self) -> bool {
        matches!(self.header.setup.clock, Some(TimeControl::Days { .. }))
    }
}
