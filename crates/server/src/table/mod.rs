//! A game on the server: the rules' game, with its seats, the dealer, clocks, counting and the result.
//!
//! A table reads no clock and no database. [`Table::after`] judges an action and gives its entry;
//! [`Table::replay`] folds entries, and judges nothing but the rules of the game.

mod absence;
mod clock;
mod counting;
mod entry;
mod fold;
mod opening;
mod record;
mod rematch;
mod request;
mod setup;
mod takeback;
#[cfg(test)]
mod tests;
mod timing;
mod wishes;

pub(crate) use absence::Claim;
pub(crate) use clock::{Reading, TimeControl};
use counting::Counting;
pub(crate) use counting::StonesToJudge;
use dango_record::Deal;
use dango_rules::{ByColor, Color, Game, PointSet};
use entry::Deed;
pub(crate) use entry::{Entry, Header};
use rematch::Rematch;
pub(crate) use request::Action;
use setup::Dealer;
pub(crate) use setup::{Opponent, Patience, Setup, checked_level};
pub(crate) use takeback::TakebackEnd;
use takeback::Takebacks;
pub(crate) use timing::{LEASE_MS, Listing};
pub(crate) use wishes::{NewGame, PlayOn};

use crate::error::Problem;
use crate::{secret, uptime};

/// Several times the longest game on record, and still quick to replay.
const MAX_ENTRIES: u32 = 10_000;

/// How a game ended. A colour is the loser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Counted,
    CountedAutomatically,
    Resigned(Color),
    TimedOut(Color),
    Abandoned(Color),
    /// The invitation was withdrawn, or expired.
    Cancelled,
    /// The game was left or called off before both had moved.
    Annulled,
}

impl Ending {
    pub(crate) fn is_by_count(self) -> bool {
        matches!(self, Self::Counted | Self::CountedAutomatically)
    }
}

/// What is known of a game besides its entries. It changes without a new `seq`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Aside {
    /// Grows with every entry, and with every change of the rest.
    pub(crate) revision: i64,
    pub(crate) connected: ByColor<bool>,
    /// When a socket of each seat last closed.
    pub(crate) left: ByColor<i64>,
    pub(crate) chat_lines: i64,
    pub(crate) chat_erasures: i64,
    /// How often a seat has been taken back from other devices.
    pub(crate) token_changes: i64,
    /// Why the computer could not move, as a refusal's code.
    pub(crate) trouble: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) header: Header,
    pub(crate) aside: Aside,
    pub(crate) seq: u32,
    /// The server time of the last entry.
    pub(crate) at: i64,
    pub(crate) game: Game,
    pub(crate) moves: u32,
    pub(crate) names: ByColor<Option<String>>,
    /// The seat that nobody has taken yet.
    free_seat: Option<Color>,
    token_hashes: ByColor<Option<String>>,
    /// As they stood at the last entry.
    pub(crate) clocks: ByColor<Reading>,
    has_moved: ByColor<bool>,
    /// When each player last did something.
    acted_at: ByColor<i64>,
    /// When both players had made a move.
    started_at: Option<i64>,
    /// When play was last resumed from a count.
    resumed_at: Option<i64>,
    /// Whether play was resumed, and nothing has been played since but passes.
    is_resumed_idly: bool,
    /// The stones on which a player has ever differed from the suggested marking.
    disputed: PointSet,
    pub(crate) counting: Counting,
    resumptions: ByColor<u32>,
    takebacks: Takebacks,
    pub(crate) rematch: Rematch,
    pub(crate) ending: Option<Ending>,
    /// How many actions came from the record that the game started from.
    opening_steps: usize,
    /// The entries that no undo has taken back, each with its `seq`.
    standing: Vec<(u32, Entry)>,
    /// The `seq` at which a person last had a choice to make, and made it.
    last_choice: Option<u32>,
}

/// An entry that is not stored yet, and the table after it.
pub(crate) struct Change {
    pub(crate) next: Table,
    pub(crate) entry: Entry,
}

impl Table {
    /// A game without entries, with a seed of its own.
    pub(crate) fn new(
        id: String,
        setup: Setup,
        token_hashes: ByColor<Option<String>>,
        start_ms: i64,
    ) -> Result<Self, Problem> {
        let (created_ms, seed) = (uptime::wall_ms(), secret::random_hex::<32>()?);
        let header = Header { id, created_ms, start_ms, setup, seed, token_hashes };
        Self::replay(header, Vec::new(), Aside::default())
    }

    /// The seat whose first token has this hash.
    pub(crate) fn seat(&self, hash: &str) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.token_hashes[color].as_deref() == Some(hash))
    }

    /// The seat that an open invitation offers.
    pub(crate) fn waiting(&self) -> Option<Color> {
        self.free_seat.filter(|_| self.ending.is_none())
    }

    pub(crate) fn join(
        &self,
        name: Option<String>,
        token: &str,
        now: i64,
    ) -> Result<Change, Problem> {
        let seat = self.waiting().ok_or_else(Problem::seat_taken)?;
        self.change(seat, Deed::Join { name, token_hash: secret::hash(token) }, now)
    }

    /// Judges an action at a moment of server time.
    pub(crate) fn after(&self, by: Color, action: Action, now: i64) -> Result<Change, Problem> {
        let deed = self.deed(by, action, now)?;
        let ends_game =
            matches!(deed, Deed::Resign | Deed::Claim | Deed::Annul | Deed::AutomaticCount { .. });
        let is_full = self.seq as usize + self.opening_steps >= MAX_ENTRIES as usize;
        if is_full && self.ending.is_none() && !ends_game {
            return Err(Problem::illegal(
                "game-too-long",
                format_args!("a game has at most {MAX_ENTRIES} actions"),
            ));
        }
        self.change(by, deed, now)
    }

    fn change(&self, by: Color, deed: Deed, now: i64) -> Result<Change, Problem> {
        // Server time may step back a little when the server comes up again.
        let at = now.max(self.at);
        let mut entry = Entry { by, at, deed, suggested: Vec::new(), clocks: None };
        let mut next = self.with(entry.clone())?;
        let clocks = match entry.deed {
            Deed::Undo { to } => self.clocks_after_undo(&next, to, at),
            _ => self.clocks_at(at, next.moves > self.moves),
        };
        if let Some(clocks) = clocks {
            next.clocks = clocks;
            entry.clocks = Some(ByColor::from_fn(|color| clocks[color].into()));
        }
        Ok(Change { next, entry })
    }

    /// The `seq` that an undo would return to, if the game allows one.
    pub(crate) fn undo_target(&self) -> Option<u32> {
        self.last_choice.filter(|_| self.header.setup.is_casual() && self.ending.is_none())
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.ending.is_none() && self.free_seat.is_none() && !self.game.is_over()
    }

    /// After trouble, the computer tries again only when it is asked to.
    pub(crate) fn awaits_computer(&self) -> bool {
        let is_its_turn = self.header.setup.computer == Some(self.game.turn());
        self.is_playing() && is_its_turn && self.aside.trouble.is_none()
    }

    /// What binds the dealer, with the seed only once nothing more can be drawn or undone.
    pub(crate) fn public_deal(&self) -> Option<Deal> {
        let setup = &self.header.setup;
        let deal = if self.ending.is_some() { self.deal() } else { self.deal().sealed() };
        (setup.cards.is_some() && setup.dealer == Dealer::Server).then_some(deal)
    }

    fn deal(&self) -> Deal {
        Deal::new(&self.header.seed, self.opening_steps)
    }

    /// The result as SGF writes it, such as `B+3.5` or `W+R`.
    pub(crate) fn result(&self) -> Option<String> {
        let loss = |loser: Color, cause| format!("{}+{cause}", &loser.opponent().name()[..1]);
        Some(match self.ending? {
            Ending::Counted | Ending::CountedAutomatically => {
                self.game.count(&self.counting.dead).margin().to_string()
            }
            Ending::Resigned(loser) => loss(loser, 'R'),
            Ending::TimedOut(loser) => loss(loser, 'T'),
            Ending::Abandoned(loser) => loss(loser, 'F'),
            Ending::Cancelled | Ending::Annulled => "Void".to_owned(),
        })
    }
}
