//! Ways to give a handicap in Dango, for the lab to compare.

use std::fmt;

use dango_rules::{Card, CardRules, Color, Point, Settings};
use serde::{Deserialize, Serialize};

/// What the steps of a handicap do. Only the first is part of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Design {
    /// Every third step turns one of White's cards into Miss a turn.
    #[default]
    Misses,
    /// The same cards leave White's deck, so White starts on ordinary Go sooner.
    FewerCards,
    /// Every third step adds a Free card to Black's deck.
    FreeCards,
    /// Every step puts a black stone on the board.
    Stones,
}

impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Design {
    /// The game with a handicap of so many steps, unless the deck can't carry it. Any difference of
    /// the game's komi from the usual one stays.
    pub(super) fn apply(self, game: &Settings, steps: u32) -> Option<Settings> {
        let mut settings = game.clone();
        if self == Self::Stones {
            (0..steps).map_while(|_| place_stone(&mut settings)).for_each(drop);
            return Some(settings);
        }
        let cards = settings.cards.insert(game.cards.clone()?.with_handicap(steps).ok()?);
        let (missed, mut deck) = (cards.missed_cards(), cards.deck.cards().to_vec());
        if self == Self::FewerCards {
            for card in missed {
                deck.remove(deck.iter().position(|other| *other == card)?);
            }
            cards.own_decks.white = Some(cards.deck.with_cards(deck).ok()?);
        } else if self == Self::FreeCards {
            deck.extend((0..steps / CardRules::STEPS_FOR_A_CARD).map(|_| Card::FreeCard));
            (cards.own_decks.black, cards.own_decks.white) =
                (cards.deck.with_cards(deck).ok(), None);
        }
        settings.komi = game.komi.less(cards.points_off_komi());
        Some(settings)
    }
}

/// Adds a black stone from the third line inwards, as far from the others as it can be.
fn place_stone(settings: &mut Settings) -> Option<()> {
    let (board, inner) = (settings.start, 2..settings.size().lines() - 2);
    let crowding = |point: Point| {
        let nearness = |stone: Point| {
            let [across, up] =
                [stone.column().abs_diff(point.column()), stone.row().abs_diff(point.row())];
            f64::from(across).hypot(up.into()).powi(-4)
        };
        board.stones(Color::Black).iter().map(nearness).sum::<f64>()
    };
    let is_inner = |point: &Point| inner.contains(&point.column()) && inner.contains(&point.row());
    let free = board.empty_points().iter().filter(is_inner);
    let point = free.min_by(|&one, &other| crowding(one).total_cmp(&crowding(other)))?;
    settings.start.set(point, Some(Color::Black));
    Some(())
}

#[cfg(test)]
mod tests {
    use dango_rules::{Game, Size};

    use super::*;

    #[test]
    fn each_design_gives_what_it_says() {
        let usual = Settings::dango(Size::new(13).unwrap());
        let given = |design: Design| {
            let game = Game::new(design.apply(&usual, 7).unwrap()).unwrap();
            let piles = Color::BOTH.map(|color| game.pile(color).len());
            (piles, game.board().stones(Color::Black).len(), game.settings().komi.points())
        };
        assert_eq!(Design::Misses.apply(&usual, 7), usual.clone().with_handicap_steps(7).ok());
        assert_eq!(given(Design::FewerCards), ([36, 34], 0, 7.5));
        assert_eq!(given(Design::FreeCards), ([38, 36], 0, 7.5));
        assert_eq!(given(Design::Stones), ([36, 36], 7, 10.5));
    }
}
