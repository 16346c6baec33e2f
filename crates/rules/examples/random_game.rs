//! Deals and plays a whole random game of Dango, and prints its moves and its count.

use dango_rules::{Action, Game, PointSet, Settings, Size};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1996);
    let mut game = Game::new(Settings::dango(Size::new(13)?))?;

    while !game.is_over() {
        let player = game.turn();
        let action = if game.drawn_card().is_some() {
            let mut chosen = PointSet::new();
            while let Some(&piece) = game.placements_beside(chosen).choose(&mut dice) {
                chosen = chosen | piece;
            }
            Action::Play(chosen.iter().collect())
        } else {
            // The rules have no randomness: the dealer names the card.
            game.pile(player).choose(&mut dice).cloned().map_or(Action::pass(), Action::Draw)
        };
        if let Some(made) = &game.apply(player, action)?.completed {
            println!(
                "{player} {:18} {:?}",
                made.card.as_ref().map_or("", |card| card.id()),
                made.effect
            );
        }
    }

    println!("{}\n{}", game.board(), game.count(&PointSet::new()).margin());
    Ok(())
}
