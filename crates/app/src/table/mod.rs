//! A game between players: the rules' game, with its seats, the dealer, clocks, counting and the result.
//!
//! [`Table::after`] judges an action and gives its entry. [`SavedGame::replay`] folds stored entries,
//! and judges nothing but the rules of the game.

mod absence;
mod clock;
mod club;
mod counting;
mod entry;
mod even;
mod fold;
mod new_game;
mod odds;
mod rating;
mod record;
mod rematch;
mod request;
mod saved;
mod setup;
mod takeback;
#[cfg(test)]
mod tests;
mod timing;

use std::sync::Arc;

pub(crate) use absence::Claim;
pub(crate) use clock::{Reading, TimeControl};
pub use club::{ClubTie, Entrant, Lineup, Outcome};
use counting::Counting;
pub use counting::StonesToJudge;
use dango_record::Deal;
use dango_rules::{ByColor, Color, Decision, Game, Margin, PointSet};
use entry::Event;
pub use entry::{Entry, Header};
pub use new_game::{Created, NewGame, Seats};
pub use odds::Odds;
pub use rating::{RatingAfter, RatingBefore};
use rematch::Rematch;
pub use request::{Action, Submission};
pub use saved::{Export, Import, Imported, SavedGame};
use setup::Dealer;
pub(crate) use setup::with_handicap;
pub use setup::{Opponent, Setup, Timeouts};
pub(crate) use takeback::TakebackEnd;
use takeback::Takebacks;
pub use timing::Listing;

use crate::log::LogEntry;
use crate::{Context, Error, secret};

/// Several times the longest game on record, and still quick to replay.
pub(crate) const MAX_ENTRIES: u32 = 10_000;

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
pub struct Activity {
    /// Grows with every entry, and with every change of the rest.
    pub revision: i64,
    /// Whether each seat has a socket open.
    pub connected: ByColor<bool>,
    /// When a socket of each seat last closed.
    pub left: ByColor<i64>,
    /// How many lines of chat there have been.
    pub chat_lines: i64,
    /// How often a player has erased theirs.
    pub chat_erasures: i64,
    /// How often a seat has been taken back from other devices.
    pub token_changes: i64,
    /// Why the computer could not move, as a refusal's code.
    pub trouble: Option<String>,
}

/// A game as it stands after its entries.
#[derive(Clone, Debug)]
pub struct Table {
    /// What was fixed when it was made.
    pub header: Header,
    /// What is known besides its entries.
    pub activity: Activity,
    /// The number of its entries.
    pub seq: u32,
    /// The server time of the last entry.
    pub(crate) at: i64,
    /// The stones and the cards.
    pub game: Game,
    pub(crate) moves: u32,
    /// Its entries, like those of `history`, are shared with the tables before it.
    pub(crate) log: Vec<Arc<LogEntry>>,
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
    history: Vec<(u32, Arc<Entry>)>,
    /// The `seq` at which a person last had a choice to make, and made it.
    last_choice: Option<u32>,
}

/// An entry that is not stored yet, and the table after it.
pub struct Change {
    /// The table after the entry.
    pub next: Table,
    /// The entry to store.
    pub entry: Entry,
}

impl Table {
    /// A game without entries, with a seed of its own.
    fn new(
        id: String,
        setup: Setup,
        token_hashes: ByColor<Option<String>>,
        context: &mut Context,
    ) -> Result<Self, Error> {
        let (created_ms, start_ms, seed) =
            (context.wall_ms, context.now, secret::new_seed(context));
        let header = Header { id, created_ms, start_ms, setup, seed, token_hashes };
        Self::replay(header, Vec::new(), Activity::default())
    }

    /// The seat whose first token has this hash.
    pub fn seat(&self, hash: &str) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.token_hashes[color].as_deref() == Some(hash))
    }

    /// The seat that an open invitation offers.
    pub(crate) fn waiting(&self) -> Option<Color> {
        self.free_seat.filter(|_| self.ending.is_none())
    }

    /// Gives the free seat to a token.
    pub fn join(&self, name: Option<String>, token: &str, now: i64) -> Result<Change, Error> {
        let seat = self.waiting().ok_or_else(Error::seat_taken)?;
        self.change(seat, Event::Join { name, token_hash: secret::hash(token) }, now)
    }

    /// Refuses a request that was made for another moment of the game.
    pub fn check_seq(&self, seq: u64) -> Result<(), Error> {
        if seq == u64::from(self.seq) { Ok(()) } else { Err(Error::stale()) }
    }

    /// Judges an action. The caller has made sure that the game is not [overdue](Self::overdue).
    pub fn after(&self, by: Color, action: Action, context: &mut Context) -> Result<Change, Error> {
        let event = self.event(by, action, context)?;
        let ends_game = matches!(
            event,
            Event::Decision(Decision::Resign {})
                | Event::Claim
                | Event::Annul
                | Event::AutomaticCount { .. }
        );
        let is_full = self.seq as usize + self.opening_steps >= MAX_ENTRIES as usize;
        if is_full && self.ending.is_none() && !ends_game {
            return Err(Error::illegal(
                "game-too-long",
                format_args!("a game has at most {MAX_ENTRIES} actions"),
            ));
        }
        self.change(by, event, context.now)
    }

    fn change(&self, by: Color, event: Event, now: i64) -> Result<Change, Error> {
        // Server time may step back a little when the server comes up again.
        let at = now.max(self.at);
        let mut entry = Entry { by, at, event, suggested: Vec::new(), clocks: None };
        let mut next = self.with(entry.clone())?;
        let clocks = match entry.event {
            Event::Undo { to } => self.clocks_after_undo(&next, to, at),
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

    /// Whether the game has a result.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.ending.is_none() && self.free_seat.is_none() && !self.game.is_over()
    }

    /// Whether the computer is to act. After trouble, it tries again only when it is asked to.
    pub fn awaits_computer(&self) -> bool {
        let is_its_turn = self.header.setup.computer == Some(self.game.turn());
        self.is_playing() && is_its_turn && self.activity.trouble.is_none()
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

    /// The count of a game that has ended by one.
    fn margin(&self) -> Option<Margin> {
        self.ending?.is_by_count().then(|| self.game.count(&self.counting.dead).margin())
    }

    /// Who won, and the count if there was one.
    pub(crate) fn winner_and_margin(&self) -> (Option<Color>, Option<Margin>) {
        let margin = self.margin();
        let winner = match self.ending {
            Some(Ending::Resigned(loser) | Ending::TimedOut(loser) | Ending::Abandoned(loser)) => {
                Some(loser.opponent())
            }
            _ => margin.and_then(|margin| margin.winner()),
        };
        (winner, margin)
    }

    /// The result as SGF writes it, such as `B+3.5` or `W+R`.
    pub(crate) fn result(&self) -> Option<String> {
        let loss = |loser: Color, cause| format!("{}+{cause}", &loser.opponent().name()[..1]);
        Some(match self.ending? {
            Ending::Counted | Ending::CountedAutomatically => self.margin()?.to_string(),
            Ending::Resigned(loser) => loss(loser, 'R'),
            Ending::TimedOut(loser) => loss(loser, 'T'),
            Ending::Abandoned(loser) => loss(loser, 'F'),
            Ending::Cancelled | Ending::Annulled => "Void".to_owned(),
        })
    }
}
