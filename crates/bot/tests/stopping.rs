//! Searches end when they are cancelled or out of time, whatever the deck. A search that failed to
//! stop would run for ever, so nothing here is timed.

use std::fmt::Write;
use std::time::Duration;

use dango_bot::{Bot, Budget, Cancel, Decision, Level, Options};
use dango_rules::{Action, Card, Color, Deck, Game, Point, Settings, Size};

const ENDLESS: Budget = Budget::playouts(u64::MAX);

fn bot(level: Level, threads: usize, cancel: &Cancel) -> Bot {
    let mut options = Options::default();
    (options.level, options.threads, options.may_resign) = (level, threads, false);
    options.cancel = cancel.clone();
    Bot::new(options)
}

/// A Double and 199 shapes of nine stones, which stand on every other point of a 7×7 square.
fn heaviest_deck() -> Deck {
    let mut file = String::from("name = \"heavy\"\nactions = [\"double\"]\n[shapes]\n");
    let corners = 1 | 1 << 15;
    let masks = (0..=u16::MAX).filter(|mask| mask.count_ones() == 9 && mask & corners == corners);
    for mask in masks.step_by(17).take(Deck::MAX_CARDS - 1) {
        let mark = |x: u16, y: u16| {
            if (x | y) & 1 == 0 && mask >> (2 * y + x / 2) & 1 == 1 { 'X' } else { '.' }
        };
        let rows: Vec<String> = (0..7).map(|y| (0..7).map(|x| mark(x, y)).collect()).collect();
        writeln!(file, r#"s{mask} = {{ en = "{mask}", ru = "{mask}", picture = {rows:?} }}"#)
            .unwrap();
    }
    Deck::from_toml(&file).unwrap()
}

/// Black has drawn a Double and a shape on 25×25, where White has a stone at each chosen point.
fn heavy_game(has_stone: fn(u8, u8) -> bool) -> Game {
    let mut settings = Settings::dango(Size::new(25).unwrap());
    settings.cards.as_mut().unwrap().deck = heaviest_deck();
    let points = settings.size().points();
    let stones = points.iter().filter(|point: &Point| has_stone(point.column(), point.row()));
    settings.start.set(stones.collect::<dango_rules::PointSet>(), Some(Color::White));
    let mut game = Game::new(settings).unwrap();
    game.apply(Color::Black, Action::Draw(Card::Double)).unwrap();
    let shape = game.pile(Color::Black)[0].clone();
    game.apply(Color::Black, Action::Draw(shape)).unwrap();
    game
}

fn games() -> Vec<Game> {
    let mut dango = Game::new(Settings::dango(Size::new(13).unwrap())).unwrap();
    let undrawn = dango.clone();
    dango.apply(Color::Black, Action::Draw(Card::Place3)).unwrap();
    vec![
        Game::new(Settings::go(Size::new(25).unwrap())).unwrap(),
        undrawn,
        dango,
        heavy_game(|_, _| false),
        // Many chains for the shapes to threaten.
        heavy_game(|x, y| (x + 2 * y) % 5 == 0),
        // A thousand places fit, and each is suicide.
        heavy_game(|x, y| (x | y) & 1 == 1),
    ]
}

#[track_caller]
fn assert_legal(game: &Game, decision: &Decision) {
    match decision {
        Decision::Play { points } => {
            game.preview(Color::Black, &Action::Play(points.clone())).unwrap();
        }
        other => assert_eq!((other, game.task()), (&Decision::Draw { card: None }, None)),
    }
}

#[test]
fn a_cancelled_bot_answers_legally_without_searching() {
    let cancel = Cancel::new();
    cancel.clone().cancel();
    assert!(cancel.is_cancelled());
    for game in games() {
        for level in Level::all() {
            assert_legal(&game, &bot(level, 2, &cancel).decide(&game, Color::Black, ENDLESS));
        }
        let analysis = bot(Level::MAX, 2, &cancel).analyze(&game, Color::Black, ENDLESS);
        assert_legal(&game, &analysis.candidates[0].decision);
        assert!(analysis.playouts <= 1 && analysis.lead.is_finite(), "{analysis:?}");
    }
}

#[test]
fn a_search_under_way_ends_when_it_is_cancelled() {
    for game in games() {
        let cancel = Cancel::new();
        let mut bot = bot(Level::MAX, 2, &cancel);
        let analysis = std::thread::scope(|scope| {
            let search = scope.spawn(|| bot.analyze(&game, Color::Black, ENDLESS));
            std::thread::sleep(Duration::from_millis(100));
            cancel.cancel();
            search.join().unwrap()
        });
        assert_legal(&game, &analysis.candidates[0].decision);
    }
}

#[test]
fn time_ends_a_search_that_has_playouts_left() {
    let budget = ENDLESS.within(Duration::from_millis(50));
    for game in games() {
        let decision = bot(Level::MAX, 1, &Cancel::new()).decide(&game, Color::Black, budget);
        assert_legal(&game, &decision);
    }
}

#[test]
fn ample_time_does_not_change_what_the_playouts_find() {
    for game in &games()[..3] {
        let analyze =
            |budget| bot(Level::MAX, 1, &Cancel::new()).analyze(game, Color::Black, budget);
        let counted = Budget::playouts(200);
        assert_eq!(analyze(counted.within(Duration::from_secs(36_000))), analyze(counted));
    }
}
