//! The draws of a finished game, with the value that the bot's network gives each.

use dango_bot::Prospect;
use dango_rules::{Action, Card, Color, Game, Step};

use super::trial::for_color;

/// One card drawn. Points are for the player who drew it.
pub(super) struct Draw {
    pub(super) color: Color,
    pub(super) card: Card,
    /// Whether it came in the first half of all that this player draws.
    pub(super) is_early: bool,
    /// Whether it followed a Double.
    pub(super) is_doubled: bool,
    /// The points that it gains when played well, compared with a move in which nothing happens.
    pub(super) worth: f64,
    /// The points that it gains over the mean card of the pile. Since the deal is fair, this is
    /// zero on average, however wrong the network is.
    pub(super) luck: f64,
}

/// Calls `visit` for each step of a game, with the game as it stood before that step.
pub(super) fn replay(game: &Game, mut visit: impl FnMut(&Game, &Step)) {
    let mut before = game.rewound_to(0);
    for step in game.steps() {
        visit(&before, step);
        before.apply(step.color, step.action.clone()).expect("replay is exact");
    }
}

pub(super) fn draws(game: &Game) -> Vec<Draw> {
    let mut draws = Vec::new();
    replay(game, |before, step| {
        if let Action::Draw(card) = &step.action {
            draws.extend(judge(before, card));
        }
    });
    draws
}

/// The luck of a whole game for one player: their own, less the opponent's.
pub(super) fn luck_of(color: Color, draws: &[Draw]) -> f64 {
    draws.iter().map(|draw| if draw.color == color { draw.luck } else { -draw.luck }).sum()
}

fn judge(before: &Game, card: &Card) -> Option<Draw> {
    let (color, prospects) = (before.turn(), dango_bot::prospects(before));
    let drawn = prospects.iter().find(|prospect| prospect.card == *card)?;
    let weighed = |prospect: &Prospect| f64::from(prospect.copies) * f64::from(prospect.played);
    let pile = before.pile(color).len();
    let mean = prospects.iter().map(weighed).sum::<f64>() / pile as f64;
    let cards = before.settings().cards.as_ref()?;
    let (deck, rounds) = (cards.deck_of(color).cards().len(), cards.rounds as usize);
    let to_come = pile + deck * (rounds - before.round(color) as usize);
    Some(Draw {
        color,
        card: card.clone(),
        is_early: 2 * to_come > deck * rounds,
        is_doubled: before.is_doubled(),
        worth: for_color(color, f64::from(drawn.played - drawn.wasted)),
        luck: for_color(color, f64::from(drawn.played) - mean),
    })
}

#[cfg(test)]
mod tests {
    use dango_rules::{Settings, Size};

    use super::*;

    #[test]
    fn the_luck_of_a_pile_sums_to_zero_and_a_missed_turn_is_worth_nothing() {
        let mut settings = Settings::dango(Size::new(9).unwrap());
        let deck = &mut settings.cards.as_mut().unwrap().deck;
        let ids = Vec::from_iter(deck.cards().iter().map(Card::id).chain(["ponnuki"]));
        *deck = ids.join(",").parse().unwrap();
        for color in Color::BOTH {
            settings.first = color;
            let game = Game::new(settings.clone()).unwrap();
            let pile: Vec<_> = game.pile(color).iter().filter_map(|c| judge(&game, c)).collect();
            let worth = |id| pile.iter().find(|draw| draw.card.id() == id).unwrap().worth;
            assert!(luck_of(color, &pile).abs() < 1e-6);
            assert_eq!(worth("miss-turn"), 0.0);
            assert!(worth("ponnuki") > 5.0);
        }
    }
}
