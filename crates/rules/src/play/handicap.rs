//! Dango's handicap, which is our addition to the rules.
//!
//! Stored games name only their number of steps, so what a step does must never change.

use std::cmp::Reverse;

use crate::{ByColor, Card, CardRules, Deck, SettingsError};

/// The actions that White loses first: the strongest, by the lab's study of the cards.
const FIRST_TO_GO: [Card; 6] = [
    Card::Replace,
    Card::RemoveOpponent3,
    Card::FreeBlock,
    Card::Double,
    Card::Place3,
    Card::Alternative,
];

impl Deck {
    /// The cards that a handicap can turn into Miss a turn, in order: six actions, and then the
    /// shapes from the largest, equal ones by id. They are always fewer than half of the deck.
    pub fn handicap_cards(&self) -> Vec<Card> {
        let place = |card: &Card| match card {
            Card::Shape(shape) => Some((FIRST_TO_GO.len(), Reverse(shape.stones().len()))),
            action => Some((FIRST_TO_GO.iter().position(|first| first == action)?, Reverse(0))),
        };
        let mut cards = Vec::from_iter(self.cards().iter().filter(|card| place(card).is_some()));
        cards.sort_by_key(|&card| (place(card), card.id()));
        cards.into_iter().take((self.cards().len() - 1) / 2).cloned().collect()
    }

    /// The largest handicap that the deck can carry.
    pub fn most_handicap_steps(&self) -> u32 {
        (self.handicap_cards().len() as u32 + 1) * CardRules::STEPS_FOR_A_CARD - 1
    }
}

impl CardRules {
    /// So many steps of a handicap turn one of White's cards into Miss a turn.
    pub const STEPS_FOR_A_CARD: u32 = 3;
    /// What each step that is left over takes off komi.
    pub const POINTS_FOR_A_STEP: u32 = 3;

    /// Gives Black a handicap of so many steps, in place of any own decks. Choose the deck first,
    /// and take the komi from [`Settings::default_komi`](crate::Settings::default_komi) afterwards.
    ///
    /// ```
    /// use dango_rules::{Card, CardRules, Color, Size};
    ///
    /// let cards = CardRules::usual_for(Size::new(13)?).with_handicap(7)?;
    /// assert_eq!(cards.missed_cards(), [Card::Replace, Card::RemoveOpponent3]);
    /// assert_eq!(cards.deck_of(Color::White).copies(&Card::MissTurn), 3);
    /// assert_eq!(cards.points_off_komi(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_handicap(mut self, steps: u32) -> Result<Self, SettingsError> {
        let most = self.deck.most_handicap_steps();
        if steps > most {
            return Err(SettingsError::HandicapSteps { most });
        }
        self.handicap_steps = steps;
        let (mut cards, missed) = (self.deck.cards().to_vec(), self.missed_cards());
        for gone in &missed {
            cards
                .iter_mut()
                .filter(|card| *card == gone)
                .take(1)
                .for_each(|it| *it = Card::MissTurn);
        }
        let white = self.deck.with_cards(cards).ok().filter(|_| !missed.is_empty());
        Ok(Self { own_decks: ByColor { black: None, white }, ..self })
    }

    /// White's cards that the handicap has turned into Miss a turn.
    pub fn missed_cards(&self) -> Vec<Card> {
        let mut cards = self.deck.handicap_cards();
        cards.truncate((self.handicap_steps / Self::STEPS_FOR_A_CARD) as usize);
        cards
    }

    /// What the handicap takes off the usual komi: 0, 3 or 6 points.
    pub fn points_off_komi(&self) -> u32 {
        self.handicap_steps % Self::STEPS_FOR_A_CARD * Self::POINTS_FOR_A_STEP
    }
}
