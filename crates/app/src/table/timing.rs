//! What time does to a game: whose clock runs, and what falls due.

use dango_rules::{ByColor, Color};

use super::clock::DAY_MS;
use super::{Change, Ending, Event, Reading, Table, TimeControl};
use crate::Error;

const INVITATION_MS: i64 = 7 * DAY_MS;
/// How long a game that was never played is kept, so that its players can see what became of it.
const UNPLAYED_KEPT_MS: i64 = DAY_MS;
/// How long the lobby lists a game after its last entry, when no player is connected.
const LISTED_MS: i64 = 60_000;

/// A list of the lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Invitations that anyone may accept.
    Challenges,
    /// Games to watch.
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

    /// When the running clock runs out.
    pub fn flag_falls_at(&self) -> Option<i64> {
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

    /// The clocks when the game goes back to `seq`, where `rewound` is the game there.
    ///
    /// The other side gets back what it had then. The side that moves again keeps what it had when
    /// it made the move, or has now if that is less, so no increment outlives its move.
    pub(super) fn clocks_after_undo(
        &self,
        rewound: &Self,
        seq: u32,
        at: i64,
    ) -> Option<ByColor<Reading>> {
        let (control, now) = (self.header.setup.clock?, self.clocks_at(at, false)?);
        let mut clocks = rewound.clocks;
        if let Some(mover) = rewound.running() {
            let (kept, undone) =
                self.history.split_at(self.history.partition_point(|(at, _)| *at <= seq));
            let began = kept.last().map_or(self.header.start_ms, |(_, entry)| entry.at);
            let spent = undone.first().map_or(0, |(_, entry)| entry.at - began);
            let [then, now] = [control.after_thinking(clocks[mover], spent), now[mover]]
                .map(|reading| control.for_new_position(reading));
            clocks[mover] = std::cmp::min_by_key(then, now, |&reading| control.left_ms(reading));
        }
        Some(clocks)
    }

    /// When a game that was never played is erased.
    pub fn erased_at(&self) -> Option<i64> {
        matches!(self.ending, Some(Ending::Cancelled | Ending::Annulled))
            .then_some(self.at + UNPLAYED_KEPT_MS)
    }

    /// When the game must be looked at, if nobody acts first. The computer's turn counts as due once
    /// it has had `turn_ms`.
    pub fn due(&self, turn_ms: i64) -> Option<i64> {
        let computers_turn = self.awaits_computer().then_some(self.at + turn_ms);
        self.deadline().map(|(at, _)| at).or(computers_turn).or(self.erased_at())
    }

    /// The ending that has fallen due, if one has.
    pub fn overdue(&self, now: i64) -> Result<Option<Change>, Error> {
        let due = self.deadline().filter(|(at, _)| *at <= now);
        due.map(|(at, event)| self.change(self.game.turn(), event, at)).transpose()
    }

    /// When and how the game ends, if nobody acts first.
    fn deadline(&self) -> Option<(i64, Event)> {
        let expiry = self.waiting().map(|_| (self.at + INVITATION_MS, Event::Cancel));
        let counted_at = self.settles_at().or(self.idle_resumption_ends_at());
        expiry
            .or(counted_at.map(|at| (at, Event::AutomaticCount { dead: None })))
            .or(self.flag_falls_at().map(|at| (at, self.absence_outcome().event(Event::Timeout))))
    }

    /// The lobby's list for the game, and until when it stays there with no player connected.
    pub fn listing(&self) -> Option<(Listing, i64)> {
        if !self.header.setup.public || self.ending.is_some() {
            return None;
        }
        Some(match self.waiting() {
            Some(_) if self.takes_days() => (Listing::Challenges, self.at + INVITATION_MS),
            Some(_) => (Listing::Challenges, self.at + LISTED_MS),
            None => (Listing::Games, self.at + LISTED_MS),
        })
    }

    pub(super) fn takes_days(&self) -> bool {
        matches!(self.header.setup.clock, Some(TimeControl::Days { .. }))
    }
}
