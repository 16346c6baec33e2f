//! Who reviews, and how long they search.

use std::time::Duration;

use dango_bot::{Bot, Budget, Cancel, Network, Options};
use dango_record::Record;
use dango_rules::{Color, Game};

use super::finding::Look;
use crate::review::classical_search_is_reliable;

/// Each thread has a search of its own, so this bounds a review's memory.
const MAX_THREADS: usize = 8;
const SEARCH_BYTES: usize = 16_000_000;
/// Cuts short a search that is slow, as with a huge deck or network.
const SEARCH_TIME: Duration = Duration::from_secs(10);
/// Up to this size a search is so cheap that it is made twice as long.
const SMALL_BOARD: u8 = 9;
const FEWEST_SECOND_LOOKS: usize = 12;

/// What a review may use. Start from the default and set the fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reviewer {
    /// Judges Go on boards up to 19×19, and Dango once the cards are gone.
    pub network: Option<Network>,
    /// How long it searches.
    pub effort: Effort,
    /// How many nodes are analysed at once. The results don't depend on it.
    pub threads: usize,
    /// Stops the review.
    pub cancel: Cancel,
    /// Lets the classical search give advice where it is not reliable, so that it can be measured.
    pub trusts_classical_search: bool,
}

/// How long a review searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// Suits two native threads.
    #[default]
    Full,
    /// A fifth of the network's work, which suits one thread of WebAssembly.
    Quick,
}

/// What judges a position. Each has its own bias, so the leads of two are never compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Evaluator {
    Network,
    Classical,
    Cards,
}

impl Reviewer {
    /// A reviewer with the full effort and one thread.
    pub fn new(network: Option<Network>, cancel: Cancel) -> Self {
        Self { network, cancel, ..Self::default() }
    }

    /// The network, if it can serve on this record's board.
    pub fn network_for(&self, record: &Record) -> Option<&Network> {
        self.network.as_ref().filter(|_| Network::supports(record.size()))
    }

    pub(super) fn threads(&self) -> usize {
        self.threads.clamp(1, MAX_THREADS)
    }

    pub(super) fn evaluator(&self, game: &Game) -> Evaluator {
        // Held cards count after two passes too, since such a game is searched as if it went on.
        let holds_cards = Color::BOTH.into_iter().any(|color| !game.held(color).is_empty());
        if has_cards_to_draw(game) || holds_cards || game.free_moves_left() > 0 {
            Evaluator::Cards
        } else if self.network.is_some() && Network::supports(game.board().size()) {
            Evaluator::Network
        } else {
            Evaluator::Classical
        }
    }

    /// Whether moves in this position may be graded and advised.
    pub(super) fn gives_advice(&self, game: &Game) -> bool {
        self.evaluator(game) == Evaluator::Network
            || has_cards_to_draw(game)
            || classical_search_is_reliable(game.board().size())
            || self.trusts_classical_search
    }

    pub(super) fn search(&self, game: &Game, color: Color, look: Look) -> dango_bot::Analysis {
        let evaluator = self.evaluator(game);
        // For the first, the second and the deep look.
        let playouts = match (evaluator, self.effort) {
            (Evaluator::Network, Effort::Full) => [6, 16, 64],
            (Evaluator::Network, Effort::Quick) => [1, 10, 32],
            (_, Effort::Full) => [1_500, 3_000, 8_000],
            (_, Effort::Quick) => [1_000, 2_000, 5_000],
        }[look as usize];
        let is_cheap = evaluator != Evaluator::Cards && game.board().size().lines() <= SMALL_BOARD;
        let budget = Budget::playouts(if is_cheap { 2 * playouts } else { playouts });
        Bot::new(self.options()).analyze(game, color, budget.within(SEARCH_TIME))
    }

    /// The most moves among this many nodes that get a second look.
    pub(super) fn second_looks(&self, record: &Record, nodes: usize) -> usize {
        let is_cheap = self.network_for(record).is_some() && record.cards().is_none();
        let share = if is_cheap && self.effort == Effort::Full { 4 } else { 20 };
        (nodes / share).max(FEWEST_SECOND_LOOKS)
    }

    /// The most moves that get a deep look.
    pub(super) fn deep_looks(&self) -> usize {
        match self.effort {
            Effort::Full => 6,
            Effort::Quick => 4,
        }
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        (options.threads, options.memory) = (1, SEARCH_BYTES);
        (options.network, options.cancel) = (self.network.clone(), self.cancel.clone());
        options
    }
}

/// A card that has been drawn and not yet played counts too.
fn has_cards_to_draw(game: &Game) -> bool {
    game.drawn_card().is_some() || Color::BOTH.into_iter().any(|color| !game.pile(color).is_empty())
}
