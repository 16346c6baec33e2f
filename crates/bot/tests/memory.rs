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
        let game = dango(9, deck);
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

/// A game in which Black has drawn Place 3.
fn dango(lines: u8, deck: &str) -> Game {
    let mut settings = Settings::dango(Size::new(lines).unwrap());
    settings.cards.as_mut().unwrap().deck = deck.parse().unwrap();
    let mut game = Game::new(settings).unwrap();
    game.apply(Color::Black, Action::Draw(Card::Place3)).unwrap();
    game
}

fn options(threads: usize) -> Options {
    let mut options = Options::default();
    options.threads = threads;
    options
}

#[test]
fn a_kept_bot_builds_its_dango_tables_and_buffers_once() {
    let game = dango(9, "standard");
    // The first search reads the weights, which stay.
    Bot::new(options(1)).decide(&game, Color::Black, Budget::playouts(1));
    for threads in [1, 2] {
        let mut bot = Bot::new(options(1));
        let mut decide = || {
            bot.set_options(options(threads));
            measure(|| drop(bot.decide(&game, Color::Black, Budget::playouts(2000))))
        };
        let [first, second] = [decide(), decide()];
        assert!(first.bytes_current > 300_000 * threads as i64, "{threads}: {first:?}");
        // Starting a thread takes a few bytes that the other thread frees, uncounted.
        assert!(second.bytes_current < 4096, "{threads}: {second:?}");
        assert!(second.bytes_max < first.bytes_max / 5, "{threads}: {first:?}, then {second:?}");
    }
}

#[test]
fn what_a_bot_has_kept_from_other_games_changes_no_analysis() {
    let (game, budget) = (dango(9, "standard"), Budget::playouts(600));
    let mut played_on = game.clone();
    let points = ["C3", "E5", "G7"].map(|point| point.parse().unwrap());
    played_on.apply(Color::Black, Action::Play(points.into())).unwrap();
    // Each Dango search takes one number from the bot's generator, so the seeds stay in step.
    let after = |earlier: &Game| {
        let mut bot = Bot::new(options(1));
        bot.analyze(earlier, earlier.turn(), budget);
        bot.analyze(&game, Color::Black, budget)
    };
    let with_new_buffers = after(&dango(7, "standard"));
    for earlier in [&game, &played_on, &dango(9, "place-3,keima")] {
        assert_eq!(after(earlier), with_new_buffers);
    }
}
