//! A deal: one possible order of the cards to come. All candidates are rolled out with the same
//! deals.

use dango_rules::{ByColor, Color};

use crate::dango::hand::Hand;
use crate::dango::setup::{KindId, Setup};
use crate::rng::Rng;

/// From one deal to the next, the position of a side's nth draw in its pile advances by the
/// fractional part of the square root of its nth number here. This low-discrepancy sequence spreads
/// the first few cards more evenly than random draws would.
const STRIDES: ByColor<[f64; 4]> =
    ByColor { black: [2.0, 7.0, 19.0, 29.0], white: [3.0, 13.0, 11.0, 31.0] };

#[derive(Clone, Debug)]
pub(super) struct Deal {
    number: u64,
    /// Where in the pile each of the first draws starts. The same in all deals of a search.
    offsets: ByColor<Rng>,
    /// Random numbers for the draws after the first few.
    chance: ByColor<Rng>,
    draws: ByColor<usize>,
    /// Random numbers for the rollout's choices of moves.
    pub(super) move_rng: Rng,
}

impl Deal {
    /// The deal with this number in the series that `seed` names.
    pub(super) fn new(seed: u64, number: u64) -> Self {
        let mut series = Rng::new(seed);
        let offsets = ByColor::from_fn(|_| series.fork());
        let mut move_rng = Rng::new(series.next_u64() ^ number);
        let chance = ByColor::from_fn(|_| move_rng.fork());
        Self { number, offsets, chance, draws: ByColor::default(), move_rng }
    }

    pub(super) fn cards_drawn(&self) -> usize {
        self.draws.black + self.draws.white
    }

    /// The next card of a pile, unless it is empty.
    pub(super) fn draw(&mut self, setup: &Setup, color: Color, hand: &Hand) -> Option<KindId> {
        let share = match STRIDES[color].get(self.draws[color]) {
            Some(square) => {
                (f64::from(self.offsets[color].unit()) + self.number as f64 * square.sqrt()).fract()
            }
            None => self.chance[color].unit().into(),
        };
        let kind = hand.nth_card(setup, (share * f64::from(hand.pile_size)) as usize)?;
        self.draws[color] += 1;
        Some(kind)
    }
}

#[cfg(test)]
mod tests {
    use dango_rules::{Settings, Size};

    use super::*;

    #[test]
    fn a_deal_draws_each_card_of_the_pile_once() {
        let setup = Setup::new(&Settings::dango(Size::new(13).unwrap()));
        for number in 0..50 {
            let (mut deal, mut hand) = (Deal::new(7, number), Hand::new(&setup, Color::White));
            while let Some(kind) = deal.draw(&setup, Color::White, &hand) {
                assert!(hand.copies(kind) > 0);
                hand.take(kind);
            }
            assert_eq!((hand.pile_size, deal.cards_drawn()), (0, 36));
        }
    }

    #[test]
    fn the_next_card_is_spread_evenly_over_a_series() {
        let setup = Setup::new(&Settings::dango(Size::new(13).unwrap()));
        let hand = Hand::new(&setup, Color::White);
        for (seed, color) in (0..10).zip(Color::BOTH.into_iter().cycle()) {
            let firsts: Vec<_> =
                (0..360).map(|n| Deal::new(seed, n).draw(&setup, color, &hand).unwrap()).collect();
            for (kind, copies) in hand.kinds(&setup) {
                let drawn = firsts.iter().filter(|&&first| first == kind).count();
                assert!(drawn.abs_diff(10 * usize::from(copies)) <= 3, "{kind}: {drawn}");
            }
        }
    }
}
