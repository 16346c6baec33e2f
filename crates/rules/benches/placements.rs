//! How long it takes to list a shape's legal placements on 19×19.
#![allow(missing_docs)]

use criterion::{Criterion, criterion_group, criterion_main};
use dango_rules::{Action, Color, Deck, Game, Settings, Size};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

/// A game in which Black has drawn `card` on the board left by that many random Go moves.
fn position(card: &str, moves: usize) -> Game {
    let size = Size::new(19).unwrap();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut go = Game::new(Settings::go(size)).unwrap();
    for _ in 0..moves {
        let stone = *go.placements().choose(&mut dice).unwrap();
        go.apply(go.turn(), Action::Play(stone.iter().collect())).unwrap();
    }
    let mut settings = Settings::dango(size);
    settings.start = *go.board();
    let mut game = Game::new(settings).unwrap();
    game.apply(Color::Black, Action::Draw(Deck::standard().card(card).unwrap())).unwrap();
    game
}

fn placements(criterion: &mut Criterion) {
    // `table` and `half-table` have eight orientations, the most that a shape can have.
    for card in ["stretch", "half-table", "table"] {
        for moves in [0, 60, 200] {
            let game = position(card, moves);
            criterion.bench_function(&format!("{card} after {moves} moves"), |run| {
                run.iter(|| game.placements())
            });
        }
    }
}

criterion_group!(benches, placements);
criterion_main!(benches);
