//! Dango's cards without the board.

use super::turns::{Drawn, Turns};
use crate::{ByColor, Card, CardRules, Color, Doubling, Idle, Refusal, SettingsError};

/// The cards of a game whose stones are on a real board.
///
/// It follows piles, held cards, Double and the rounds as a [`Game`](crate::Game) does, and takes
/// each card as carried out once it is drawn. Since it can't see the board, it refuses only what
/// would be illegal on any board. A refusal changes nothing.
///
/// ```
/// use dango_rules::{Card, CardRules, Color, Dealing, Doubling, Size};
///
/// let mut dealing = Dealing::new(CardRules::usual_for(Size::new(13)?))?;
/// dealing.draw(&Card::Double)?;
/// assert_eq!(dealing.turn(), Color::Black);
/// assert_eq!(dealing.draw(&Card::Replace)?.doubling, Some(Doubling::Used));
/// assert_eq!(dealing.turn(), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealing {
    rules: CardRules,
    turns: Turns,
    /// Whether a move of the last turn may have changed the board.
    may_have_changed: bool,
    /// Whether each player's last move may have put stones down.
    may_have_put_down: ByColor<bool>,
}

/// The result of a draw, as far as it is known without the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealt {
    /// What became of a Double drawn just before it.
    pub doubling: Option<Doubling>,
    /// Why the board stays as it is, where that is certain.
    pub idle: Option<Idle>,
}

/// What a move may have done to the board, judging by its card alone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PossibleEffect {
    Nothing,
    TookAway,
    PutDown,
}

impl Dealing {
    /// Starts with full piles, and Black to move.
    pub fn new(rules: CardRules) -> Result<Self, SettingsError> {
        rules.check()?;
        Ok(Self {
            turns: Turns::new(Some(&rules), Color::Black),
            rules,
            may_have_changed: false,
            may_have_put_down: ByColor::default(),
        })
    }

    /// The player to move draws this card. That ends the move, unless it is a Double with a card
    /// left to follow it.
    pub fn draw(&mut self, card: &Card) -> Result<Dealt, Refusal> {
        let doubled = self.turns.doubled;
        let lost = doubled.then_some(Doubling::Lost);
        let (doubling, idle) = match self.turns.draw(card)? {
            Drawn::DrawAgain => return Ok(Dealt { doubling: lost, idle: None }),
            Drawn::Idle(why) => (lost, Some(why)),
            Drawn::Alternative if self.may_have_put_down[self.turn().opponent()] => (lost, None),
            Drawn::Alternative => (lost, Some(Idle::NothingPutDown)),
            Drawn::Task => (doubled.then_some(Doubling::Used), None),
        };
        self.end_move(match card {
            _ if idle.is_some() => PossibleEffect::Nothing,
            Card::RemoveOwn3 | Card::RemoveOpponent3 => PossibleEffect::TookAway,
            _ => PossibleEffect::PutDown,
        });
        Ok(Dealt { doubling, idle })
    }

    /// The player to move, who has no cards left, plays a stone or passes.
    pub fn play(&mut self) -> Result<(), Refusal> {
        if self.turns.must_draw() {
            return Err(Refusal::MustDraw);
        }
        self.end_move(PossibleEffect::PutDown);
        Ok(())
    }

    /// The player to move announces a held Free card.
    pub fn free(&mut self) -> Result<(), Refusal> {
        self.turns.spend(&Card::FreeCard)
    }

    /// The player to move spends a held Free block, which is the whole turn.
    pub fn block(&mut self) -> Result<(), Refusal> {
        self.turns.check_held(&Card::FreeBlock)?;
        if !self.may_have_changed {
            return Err(Refusal::NothingToBlock);
        }
        self.turns.spend(&Card::FreeBlock)?;
        self.end_move(PossibleEffect::TookAway);
        Ok(())
    }

    fn end_move(&mut self, effect: PossibleEffect) {
        let first_may_have = self.turns.is_second_move() && self.may_have_changed;
        self.may_have_changed = first_may_have || effect != PossibleEffect::Nothing;
        self.may_have_put_down[self.turns.mover] = effect == PossibleEffect::PutDown;
        self.turns.end_move(Some(&self.rules));
    }

    /// The deck and the rounds.
    pub fn rules(&self) -> &CardRules {
        &self.rules
    }

    /// Who is to act.
    pub fn turn(&self) -> Color {
        self.turns.mover
    }

    /// Whether a Double waits for its card.
    pub fn is_doubled(&self) -> bool {
        self.turns.doubled
    }

    /// The moves still to make under an announced Free card: 2, 1, or 0 in any other turn.
    pub fn free_moves_left(&self) -> u8 {
        self.turns.free_moves_left
    }

    /// A player's undrawn cards of this round, sorted by id.
    pub fn pile(&self, color: Color) -> &[Card] {
        &self.turns.hands[color].pile
    }

    /// The cards that a player has drawn in this round, in order.
    pub fn dealt(&self, color: Color) -> &[Card] {
        &self.turns.hands[color].dealt
    }

    /// The Free cards and Free blocks that a player keeps, sorted by id.
    pub fn held(&self, color: Color) -> &[Card] {
        &self.turns.hands[color].held
    }

    /// The round that a player is in, from 1.
    pub fn round(&self, color: Color) -> u32 {
        self.turns.hands[color].round
    }
}
