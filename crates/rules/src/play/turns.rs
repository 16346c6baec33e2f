//! The part of a turn that needs no board: drawing, Double, held cards and rounds.

use std::sync::Arc;

use crate::cards::hand::Hand;
use crate::{ByColor, Card, CardRules, Color, Idle, Refusal};

/// Both players' cards, and where the turn stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turns {
    /// Shared between states, since every action copies the state and few change a hand.
    pub(crate) hands: ByColor<Arc<Hand>>,
    pub(crate) mover: Color,
    pub(crate) doubled: bool,
    /// The moves still to finish under an announced Free card.
    pub(crate) free_moves_left: u8,
}

/// What has to follow a draw.
pub(crate) enum Drawn {
    /// Another draw, after a Double.
    DrawAgain,
    /// Nothing: the move is over.
    Idle(Idle),
    /// The opponent's last stones change colour.
    Alternative,
    /// The player carries out the card.
    Task,
}

impl Turns {
    pub(crate) fn new(rules: Option<&CardRules>, first: Color) -> Self {
        let hand = |color| Arc::new(Hand::new(rules.map(|rules| rules.deck_of(color))));
        let hands = ByColor::from_fn(hand);
        Self { hands, mover: first, doubled: false, free_moves_left: 0 }
    }

    pub(crate) fn must_draw(&self) -> bool {
        !self.hands[self.mover].pile.is_empty()
    }

    /// Whether the move under way is the second of two under a Free card.
    pub(crate) fn is_second_move(&self) -> bool {
        self.free_moves_left == 1
    }

    pub(crate) fn draw(&mut self, card: &Card) -> Result<Drawn, Refusal> {
        let hand = Arc::make_mut(&mut self.hands[self.mover]);
        if hand.pile.is_empty() {
            return Err(Refusal::NoCardsLeft);
        } else if !hand.draw(card) {
            return Err(Refusal::NotInPile(card.clone()));
        }
        Ok(match card {
            Card::MissTurn => Drawn::Idle(Idle::MissedTurn),
            Card::FreeCard | Card::FreeBlock => {
                hand.keep(card.clone());
                Drawn::Idle(Idle::Kept)
            }
            Card::Double if hand.pile.is_empty() => Drawn::Idle(Idle::DoubleExpired),
            Card::Double => {
                self.doubled = true;
                Drawn::DrawAgain
            }
            Card::Alternative => Drawn::Alternative,
            _ => Drawn::Task,
        })
    }

    /// Whether the mover may use this held card, ignoring the board.
    pub(crate) fn check_held(&self, card: &Card) -> Result<(), Refusal> {
        if !self.hands[self.mover].held.contains(card) {
            Err(Refusal::NotHeld(card.clone()))
        } else if self.doubled || self.free_moves_left > 0 {
            Err(Refusal::TurnUnderWay)
        } else {
            Ok(())
        }
    }

    /// Discards a held card. A Free card gives two moves.
    pub(crate) fn spend(&mut self, card: &Card) -> Result<(), Refusal> {
        self.check_held(card)?;
        Arc::make_mut(&mut self.hands[self.mover]).spend(card);
        if *card == Card::FreeCard {
            self.free_moves_left = 2;
        }
        Ok(())
    }

    pub(crate) fn end_move(&mut self, rules: Option<&CardRules>) {
        self.doubled = false;
        let hand = &mut self.hands[self.mover];
        if let Some(rules) = rules.filter(|rules| hand.is_due_a_round(rules)) {
            Arc::make_mut(hand).reshuffle(rules, self.mover);
        }
        self.free_moves_left = self.free_moves_left.saturating_sub(1);
        if self.free_moves_left == 0 {
            self.mover = self.mover.opponent();
        }
    }
}
