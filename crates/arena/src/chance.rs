//! The randomness of a match, all derived from its seed: the players' seeds and the order of the
//! cards.

use dango_rules::{ByColor, Card, Color, Game};
use rand::seq::SliceRandom;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// What a stream of random numbers is used for.
#[derive(Clone, Copy)]
enum Purpose {
    Player,
    Shuffle,
}

fn stream(seed: u64, purpose: Purpose, number: u32, color: Color, round: u32) -> ChaCha8Rng {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let parts = u64::from(number) << 32 | u64::from(round) << 2 | (color as u64) << 1;
    chance.set_stream(parts | purpose as u64);
    chance
}

/// A seed for one player of one game. It is small enough for any engine's flag.
pub(crate) fn player_seed(seed: u64, game: u32, color: Color) -> u32 {
    stream(seed, Purpose::Player, game, color, 0).next_u32() >> 1
}

/// Both players' shuffled decks for one game. The two games of a pair get the same order.
pub(crate) struct ShuffledDecks {
    seed: u64,
    pair: u32,
    /// Each player's undrawn cards of this round, with the next one last.
    stacks: ByColor<Vec<Card>>,
}

impl ShuffledDecks {
    pub(crate) fn new(seed: u64, pair: u32) -> Self {
        Self { seed, pair, stacks: ByColor::default() }
    }

    /// The card that this player draws next, unless the pile is empty.
    pub(crate) fn deal(&mut self, game: &Game, color: Color) -> Option<Card> {
        if self.stacks[color].is_empty() {
            self.stacks[color] = self.shuffle(game, color)?;
        }
        self.stacks[color].pop()
    }

    /// Shuffles the whole deck, and only then takes out the cards that are held. Those differ
    /// between the games of a pair, and the other cards still come in the same order.
    fn shuffle(&self, game: &Game, color: Color) -> Option<Vec<Card>> {
        let deck = game.settings().cards.as_ref()?.deck_of(color);
        let copies =
            deck.kinds().flat_map(|(card, count)| (0..count).map(move |copy| (card, copy)));
        let mut order: Vec<_> = copies.collect();
        order.shuffle(&mut stream(
            self.seed,
            Purpose::Shuffle,
            self.pair,
            color,
            game.round(color),
        ));
        let in_pile = |card| game.pile(color).iter().filter(|&other| other == card).count();
        order.retain(|&(card, copy)| copy < in_pile(card));
        Some(order.into_iter().map(|(card, _)| card.clone()).collect())
    }
}
