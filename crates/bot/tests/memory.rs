//! How much memory a search allocates, on one thread.

use allocation_counter::{AllocationInfo, measure};
use dango_bot::{Bot, Budget, Options};
use dango_rules::{Action, Card, Color, Game, Settings, Size};

fn search(game: &Game, playouts: u64, memory: usize) -> AllocationInfo {
    let mut options = Options::default();
    (options.threads, options.memory) = (1, memory);
    // The first search reads the weights, which stay.
    Bot::new(options.clone()).analyze(game, game.turn(), Budget::playouts(1));
    measure(|| {
        let analysis = Bot::new(options).analyze(game, game.turn(), Budget::playouts(playouts));
        assert!(analysis.playouts > playouts / 2, "the search stopped at {}", analysis.playouts);
    })
}

#[test]
fn a_longer_dango_search_allocates_no_more() {
    for deck in ["standard", "place-3,replace,free-card"] {
        let mut settings = Settings::dango(Size::new(9).unwrap());
        settings.cards.as_mut().unwrap().deck = deck.parse().unwrap();
        let mut game = Game::new(settings).unwrap();
        game.apply(Color::Black, Action::Draw(Card::Place3)).unwrap();
        let [short, long] = [8_000, 32_000].map(|playouts| search(&game, playouts, 256 << 20));
        assert!(long.count_total < short.count_total + 100, "{short:?}, then {long:?}");
        assert!(long.bytes_max < 2 << 20, "{long:?}");
    }
}

#[test]
fn a_go_search_stays_under_a_cap_that_it_would_outgrow() {
    let (game, cap) = (Game::new(Settings::go(Size::new(9).unwrap())).unwrap(), 1 << 20);
    let [capped, free] = [cap, 256 << 20].map(|memory| search(&game, 20_000, memory).bytes_max);
    assert!(capped <= cap as u64 && free > cap as u64, "{capped} with the cap, {free} without");
}
