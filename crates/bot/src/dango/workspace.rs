//! What the Dango search keeps from one decision to the next.

use dango_rules::{CardRules, Settings, Size};

use super::search::Buffers;
use super::setup::Setup;

/// The placement tables and the threads' buffers for games with one board size and one set of cards.
pub(super) struct Workspace {
    size: Size,
    cards: Option<CardRules>,
    pub(super) setup: Setup,
    /// For the thread that asks for the decision.
    pub(super) buffers: Buffers,
    /// For the other threads. They are added when a search first uses that many.
    pub(super) helper_buffers: Vec<Buffers>,
}

impl Workspace {
    pub(super) fn new(settings: &Settings) -> Self {
        let setup = Setup::new(settings);
        Self {
            size: settings.size(),
            cards: settings.cards.clone(),
            buffers: Buffers::new(&setup),
            helper_buffers: Vec::new(),
            setup,
        }
    }

    /// Whether it can be used for a game with these settings. Komi, the starting stones and who moves
    /// first make no difference to it.
    pub(super) fn fits(&self, settings: &Settings) -> bool {
        self.size == settings.size() && self.cards == settings.cards
    }
}
