//! What happens when a player stays away, and what the other may claim.
//!
//! Nobody loses by a deadline that they weren't shown. So a player who is connected is never claimed
//! against, and one who was gone before the game began, or before play was resumed, does not forfeit.

use dango_rules::Color;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Event, Table};
use crate::Error;

/// The right to end a game that the opponent has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct Claim {
    by: Color,
    /// The server time from which the action `claim` is accepted.
    from: i64,
    outcome: AbsenceOutcome,
}

/// How a game ends when the player to move stays away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AbsenceOutcome {
    /// The absent player loses.
    Forfeit,
    /// The player left before both had moved, so nobody wins.
    Annulment,
    /// The player left during a count, and play was resumed without them, so the computer counts.
    Count,
}

impl AbsenceOutcome {
    /// The entry that ends the game, given the one that stands for a forfeit.
    pub(super) fn event(self, forfeit: Event) -> Event {
        match self {
            Self::Forfeit => forfeit,
            Self::Annulment => Event::Annul,
            Self::Count => Event::AutomaticCount { dead: None },
        }
    }
}

impl Table {
    /// How long the player to move may be away before the other may claim, where that is possible.
    pub(crate) fn absence_limit_ms(&self) -> Option<i64> {
        let setup = &self.header.setup;
        (!setup.is_casual() && !self.takes_days()).then_some(setup.private.timeouts.claim_ms)
    }

    /// Who may claim the game, and from when, as things stand.
    pub(crate) fn claim(&self) -> Option<Claim> {
        let awaited = self.game.turn();
        let is_away = self.is_playing() && !self.activity.connected[awaited];
        let limit = self.absence_limit_ms().filter(|_| is_away)?;
        Some(Claim {
            by: awaited.opponent(),
            from: self.at.max(self.activity.left[awaited]) + limit,
            outcome: self.absence_outcome(),
        })
    }

    pub(super) fn claiming(&self, by: Color, now: i64) -> Result<Event, Error> {
        let allowed = self.claim().filter(|claim| claim.by == by && claim.from <= now);
        allowed.map(|claim| claim.outcome.event(Event::Claim)).ok_or_else(|| {
            Error::illegal("cannot-claim", "the opponent has not been gone long enough")
        })
    }

    /// Whether either player may still call the game off, with no winner.
    pub(crate) fn can_annul(&self) -> bool {
        self.is_playing() && self.started_at.is_none() && !self.header.setup.is_casual()
    }

    pub(super) fn absence_outcome(&self) -> AbsenceOutcome {
        let awaited = self.game.turn();
        let missed = |moment| self.left_before(awaited, moment);
        if self.header.setup.is_casual() {
            AbsenceOutcome::Forfeit
        } else if self.started_at.is_none_or(missed) {
            AbsenceOutcome::Annulment
        } else if self.resumed_at.is_some_and(missed) {
            AbsenceOutcome::Count
        } else {
            AbsenceOutcome::Forfeit
        }
    }

    /// Whether a player closed the game before this moment and has not been back. A program that
    /// plays without a socket never closes it.
    fn left_before(&self, color: Color, moment: i64) -> bool {
        let left = self.activity.left[color];
        !self.activity.connected[color] && left > 0 && left.max(self.acted_at[color]) < moment
    }
}
