//! The built-in bot as an opponent, and as the giver of hints.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use dango_bot::{Bot, Budget, Cancel, Level, Network, Options, Rank};
use dango_rules::{Action, Decision, Game};

use crate::Context;
use crate::table::Table;

/// The usual least time between the computer's actions, so that a person can follow its cards.
pub const PAUSE: Duration = Duration::from_millis(600);
/// With the pause between its actions, the bot's whole turn stays near two seconds.
const MOVE_TIME: Duration = Duration::from_millis(1300);
/// For the choice between drawing and using a held card, which a move follows.
const HELD_CARD_TIME: Duration = Duration::from_millis(600);

/// How long the computer waits before its next action. A card that acted when it was drawn needs
/// longer in view than one that its player has read.
pub fn pause_after(table: &Table, usual: Duration) -> Duration {
    let last = table.game.steps().last();
    let acted_at_once =
        last.is_some_and(|step| matches!(step.action, Action::Draw(_)) && step.completed.is_some());
    if acted_at_once { usual * 2 } else { usual }
}

/// What the bot is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Its own action, as an opponent of this level.
    Turn(Level),
    /// Its own action, as an opponent of this rank. Without a network it plays at the nearest level.
    RankedTurn(Rank),
    /// The best action for a person.
    Hint,
}

impl Purpose {
    /// Whether the search uses all the time and threads that it is given.
    pub fn is_full_strength(self) -> bool {
        matches!(self, Self::Turn(Level::MAX) | Self::RankedTurn(Rank::TOP) | Self::Hint)
    }

    fn options(self, game: &Game, network: Option<Network>) -> Options {
        let mut options = Options::default();
        (options.level, options.may_resign) = (Level::MAX, self != Self::Hint);
        match self {
            Self::Turn(level) => options.level = level,
            Self::RankedTurn(rank) => (options.rank, options.network) = (Some(rank), network),
            Self::Hint => {
                options.network = network;
                options.rank = options.uses_network(game).then_some(Rank::TOP);
            }
        }
        options
    }
}

/// The bots of the games that were played last. Each keeps its search tree for its next move.
pub struct Bots {
    /// By game and purpose, the least recently used first.
    idle: Mutex<VecDeque<((String, Purpose), Bot)>>,
    most_idle: usize,
}

impl Bots {
    /// Keeps this many between moves.
    pub fn new(most_idle: usize) -> Self {
        Self { idle: Mutex::default(), most_idle }
    }

    /// Searches for the player to move, for a second or so, or until it is cancelled.
    pub fn decide(
        &self,
        table: &Table,
        purpose: Purpose,
        network: Option<Network>,
        (threads, cancel): (usize, Cancel),
        context: &mut Context,
    ) -> Decision {
        let mut options = purpose.options(&table.game, network);
        (options.threads, options.cancel) = (threads, cancel);
        options.seed = u64::from_le_bytes(context.random());

        let key = (table.header.id.clone(), purpose);
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = {
            let mut idle = idle();
            let place = idle.iter().position(|(kept, _)| *kept == key);
            place.and_then(|place| idle.remove(place))
        };
        let mut bot = kept.map_or_else(|| Bot::new(options.clone()), |(_, bot)| bot);
        bot.set_options(options);

        let game = &table.game;
        let time = if game.task().is_some() { MOVE_TIME } else { HELD_CARD_TIME };
        let decision = bot.decide(game, game.turn(), Budget::time(time));
        let evicted = {
            let mut idle = idle();
            idle.push_back((key, bot));
            (idle.len() > self.most_idle).then(|| idle.pop_front())
        };
        // Freeing a tree takes a while, so it is not done under the lock.
        drop(evicted);
        decision
    }
}
