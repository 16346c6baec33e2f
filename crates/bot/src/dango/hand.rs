//! One player's cards, as counts, so that a position is copied without allocating.

use dango_rules::{Card, Color, Deck};

use super::setup::{KindId, Setup};

/// A side's own deck may add actions to the game's deck.
const MOST_KINDS: usize = Deck::MAX_CARDS + Card::ACTIONS.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hand {
    /// The pile: for each kind of card, the copies still to be drawn in this round.
    pile: [u8; MOST_KINDS],
    pub(super) pile_size: u8,
    pub(super) free_cards: u8,
    pub(super) blocks: u8,
    pub(super) round: u32,
    owner: Color,
}

impl Hand {
    pub(super) fn new(setup: &Setup, owner: Color) -> Self {
        let mut hand = Self { round: 0, ..Self::spent(setup, owner) };
        hand.reshuffle_if_due(setup);
        hand
    }

    /// A hand with no cards left, neither in the pile nor held.
    pub(super) fn spent(setup: &Setup, owner: Color) -> Self {
        let pile = [0; MOST_KINDS];
        Self { pile, pile_size: 0, free_cards: 0, blocks: 0, round: setup.rounds, owner }
    }

    pub(super) fn copies(&self, kind: KindId) -> u8 {
        self.pile[usize::from(kind)]
    }

    /// The kinds in the pile, each with its number of copies.
    pub(super) fn kinds(&self, setup: &Setup) -> impl Iterator<Item = (KindId, u8)> {
        (0..).zip(self.pile[..setup.kinds.len()].iter().copied()).filter(|&(_, copies)| copies > 0)
    }

    /// A card of the pile, each as likely as any other.
    #[cfg(any(test, feature = "train"))]
    pub(super) fn random_card(&self, setup: &Setup, rng: &mut crate::rng::Rng) -> Option<KindId> {
        self.nth_card(setup, rng.below(self.pile_size.into()))
    }

    /// The card at index `wanted` when the pile is sorted by kind.
    pub(super) fn nth_card(&self, setup: &Setup, wanted: usize) -> Option<KindId> {
        let mut passed = 0;
        self.kinds(setup).find_map(|(kind, copies)| {
            passed += usize::from(copies);
            (passed > wanted).then_some(kind)
        })
    }

    pub(super) fn take(&mut self, kind: KindId) {
        self.pile[usize::from(kind)] -= 1;
        self.pile_size -= 1;
    }

    pub(super) fn put_back(&mut self, kind: KindId) {
        self.pile[usize::from(kind)] += 1;
        self.pile_size += 1;
    }

    /// The draws to come, later rounds included.
    pub(super) fn cards_left(&self, setup: &Setup) -> usize {
        usize::from(self.pile_size)
            + (setup.rounds - self.round) as usize * setup.deck_sizes[self.owner]
    }

    pub(super) fn is_spent(&self) -> bool {
        self.pile_size == 0 && self.free_cards == 0 && self.blocks == 0
    }

    pub(super) fn reshuffle_if_due(&mut self, setup: &Setup) {
        while self.pile_size == 0 && self.round < setup.rounds {
            self.round += 1;
            for (copies, kind) in self.pile.iter_mut().zip(&setup.kinds) {
                *copies = match kind.card {
                    Card::FreeCard => kind.copies[self.owner] - self.free_cards,
                    Card::FreeBlock => kind.copies[self.owner] - self.blocks,
                    _ => kind.copies[self.owner],
                };
                self.pile_size += *copies;
            }
        }
    }
}
