//! Dealing from a secret seed, and checking afterwards that a game was so dealt.

use dango_rules::{Action, Card, Color, Game};
use sha2::{Digest, Sha256};

/// What binds a dealer: the hash of a seed, shown before the first card, and the seed, shown after
/// the last.
///
/// Each copy of a card gets a rank from the seed, the player and the round, and the lowest rank is
/// dealt first. The order depends on nothing that the players do, so no takeback can change it.
///
/// ```
/// use dango_record::Deal;
/// use dango_rules::{Action, Color, Game, Settings, Size};
///
/// let mut game = Game::new(Settings::dango(Size::new(9)?))?;
/// let deal = Deal::new("a long random secret", 0);
/// game.apply(Color::Black, Action::Draw(deal.next_card(&game, Color::Black).unwrap()))?;
/// assert_eq!(deal.check(&game)?, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The SHA-256 of the seed's text, in hex.
    pub hash: String,
    /// The seed, or `None` while it is secret.
    pub seed: Option<String>,
    /// How many actions the game already had when this deal began, if it was continued from a
    /// record.
    pub from: usize,
}

/// Why a game can't be shown to have been dealt fairly.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The record was saved before the game ended.
    #[error("the seed is still secret: save the record again when the game has ended")]
    Secret,
    /// The seed doesn't match the hash that was shown at the start.
    #[error("the seed does not have the hash that the record names")]
    WrongSeed,
    /// A card is not the one that the seed puts on top.
    #[error("in move {number}, {} drew {drawn}, but the seed deals {due}", color.name())]
    #[non_exhaustive]
    WrongCard {
        /// The move's number, from 1.
        number: usize,
        /// Who drew.
        color: Color,
        /// The card in the record.
        drawn: Card,
        /// The card on top of the pile.
        due: Card,
    },
}

impl Deal {
    /// The deal from a seed, for the actions after the first `from`.
    pub fn new(seed: &str, from: usize) -> Self {
        Self { hash: hex::encode(Sha256::digest(seed)), seed: Some(seed.to_owned()), from }
    }

    /// The same deal, without its seed.
    pub fn sealed(self) -> Self {
        Self { seed: None, ..self }
    }

    /// The card on top of a player's pile; `None` if the pile is empty or the seed is secret.
    pub fn next_card(&self, game: &Game, color: Color) -> Option<Card> {
        let ours = game.steps().iter().skip(self.from).rev();
        let ours = ours.filter(|step| step.color == color && is_draw(&step.action));
        let dealt = game.dealt(color);
        let dealt = &dealt[dealt.len() - ours.take(dealt.len()).count()..];
        self.top_card(color, game.round(color), game.pile(color), dealt)
    }

    /// Like [`Self::next_card`], without a game. In `pile`, copies of a card must be side by side.
    /// `dealt` is what this deal has given the player in this round.
    pub fn top_card(
        &self,
        color: Color,
        round: u32,
        pile: &[Card],
        dealt: &[Card],
    ) -> Option<Card> {
        let seed = self.seed.as_ref()?;
        let tops = pile.chunk_by(PartialEq::eq).map(|left| {
            let card = &left[0];
            let gone = dealt.iter().filter(|other| *other == card).count();
            let rank = |copy| Sha256::digest(format!("{seed}/{color}/{round}/{card}/{copy}"));
            let mut ranks: Vec<_> = (0..gone + left.len()).map(rank).collect();
            ranks.sort_unstable();
            (ranks[gone], card)
        });
        tops.min_by_key(|(rank, _)| *rank).map(|(_, card)| card.clone())
    }

    /// Checks the seed against the hash and each card against the seed, and says how many it checked.
    pub fn check(&self, game: &Game) -> Result<usize, DealError> {
        let seed = self.seed.as_ref().ok_or(DealError::Secret)?;
        if !Self::new(seed, 0).hash.eq_ignore_ascii_case(&self.hash) {
            return Err(DealError::WrongSeed);
        }
        let mut replay = game.rewound_to(self.from);
        let mut checked = 0;
        for step in game.steps().iter().skip(self.from) {
            if let Action::Draw(drawn) = &step.action {
                let color = step.color;
                if let Some(due) = self.next_card(&replay, color).filter(|due| due != drawn) {
                    let moves = replay.steps().iter().filter(|step| step.completed.is_some());
                    let number = moves.count() + 1;
                    return Err(DealError::WrongCard { number, color, drawn: drawn.clone(), due });
                }
                checked += 1;
            }
            replay.apply(step.color, step.action.clone()).expect("replay is exact");
        }
        Ok(checked)
    }
}

fn is_draw(action: &Action) -> bool {
    matches!(action, Action::Draw(_))
}
