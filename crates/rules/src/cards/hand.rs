use crate::{Card, CardRules, Color, Deck};

/// One player's cards. The deck's cards that are neither in the pile nor held are the discards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hand {
    /// The undrawn cards, sorted by id so that they reveal nothing about the order of the draws.
    pub(crate) pile: Vec<Card>,
    /// The Free cards and Free blocks that the player keeps, sorted by id.
    pub(crate) held: Vec<Card>,
    /// This round's draws, in order.
    pub(crate) dealt: Vec<Card>,
    pub(crate) round: u32,
}

impl Hand {
    pub(crate) fn new(deck: Option<&Deck>) -> Self {
        let mut hand = Self { pile: Vec::new(), held: Vec::new(), dealt: Vec::new(), round: 1 };
        if let Some(deck) = deck {
            hand.gather_discards(deck);
        }
        hand
    }

    /// Takes a card out of the pile, and says whether it was there.
    pub(crate) fn draw(&mut self, card: &Card) -> bool {
        let found = take(&mut self.pile, card);
        self.dealt.extend(found.then(|| card.clone()));
        found
    }

    pub(crate) fn keep(&mut self, card: Card) {
        self.held.push(card);
        self.held.sort_by(|a, b| a.id().cmp(b.id()));
    }

    /// Discards a held card.
    pub(crate) fn spend(&mut self, card: &Card) {
        take(&mut self.held, card);
    }

    /// Whether the pile is used up and a round remains.
    pub(crate) fn is_due_a_round(&self, rules: &CardRules) -> bool {
        self.pile.is_empty() && self.round < rules.rounds
    }

    /// Starts the next round that has cards.
    pub(crate) fn reshuffle(&mut self, rules: &CardRules, owner: Color) {
        while self.is_due_a_round(rules) {
            self.round += 1;
            self.gather_discards(rules.deck_of(owner));
        }
    }

    fn gather_discards(&mut self, deck: &Deck) {
        self.dealt.clear();
        self.pile = deck.cards().to_vec();
        self.pile.sort_by(|a, b| a.id().cmp(b.id()));
        for card in &self.held {
            take(&mut self.pile, card);
        }
    }
}

fn take(cards: &mut Vec<Card>, card: &Card) -> bool {
    cards.iter().position(|other| other == card).map(|index| cards.remove(index)).is_some()
}
