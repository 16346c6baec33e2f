//! Whole games of Dango through the public interface.

use std::time::Duration;

use dango_bot::{Bot, Budget, Decision, Level, Options};
use dango_rules::{Action, Color, Deck, Game, Settings, Size};

fn bot(level: u8, threads: usize, memory: usize) -> Bot {
    let mut options = Options::default();
    (options.level, options.threads) = (Level::new(level).unwrap(), threads);
    (options.memory, options.may_resign) = (memory, false);
    Bot::new(options)
}

fn settings(lines: u8, deck: &str, rounds: u32) -> Settings {
    let mut settings = Settings::dango(Size::new(lines).unwrap());
    let rules = settings.cards.as_mut().unwrap();
    rules.deck = deck.parse().or_else(|_| Deck::from_toml(deck)).unwrap();
    rules.rounds = rounds;
    settings
}

/// Carries out one decision, dealing by a fixed rule.
fn act(game: &mut Game, bot: &mut Bot, budget: Budget) {
    let color = game.turn();
    let action = match bot.decide(game, color, budget) {
        Decision::Draw { card: None } => {
            let (pile, dealt) = (game.pile(color), game.steps().len());
            Action::Draw(pile[(dealt * dealt * 7 + 3) % pile.len()].clone())
        }
        other => other.action(game).expect("it may not resign"),
    };
    if let Err(refusal) = game.apply(color, action.clone()) {
        panic!("{action:?}: {refusal}\n{:?}", game.snapshot());
    }
}

fn play(settings: Settings, bot: &mut Bot, budget: Budget) -> Game {
    let rules = settings.cards.as_ref().unwrap();
    let cards = 2 * rules.deck.cards().len() * rules.rounds as usize;
    let longest = 3 * cards + 2 * settings.size().points().len();
    let mut game = Game::new(settings).unwrap();
    while !game.is_over() {
        act(&mut game, bot, budget);
        assert!(game.steps().len() < longest, "the game drags on: {:?}", game.snapshot());
    }
    game
}

const HUGE_SHAPES: &str = r#"
name = "huge"
actions = ["double", "double", "replace", "free-card"]
[shapes]
wide = { en = "Wide", ru = "Широкая", picture = ["X..X..X", ".......", ".......", "X..X..X", ".......", ".......", "X..X..X"] }
nine = { en = "Nine", ru = "Девятка", picture = ["XXX", "XXX", "XXX"] }
"#;

#[test]
fn every_level_plays_a_whole_game_legally() {
    for level in Level::all() {
        play(settings(9, "short", 1), &mut bot(level.get(), 1, 1 << 24), Budget::playouts(100));
    }
}

#[test]
fn odd_decks_and_house_rules_are_played_legally_to_the_end() {
    let decks = [
        "free-card",
        "free-block",
        "double",
        "replace",
        "mouth",
        "place-opponent-3",
        "double,double,place-3,place-3,remove-own-3,remove-opponent-3,place-opponent-3",
        "free-card,free-card,free-block,free-block,alternative,dango,double,replace",
        "standard",
        HUGE_SHAPES,
    ];
    for (index, deck) in decks.into_iter().enumerate() {
        for lines in [5, 7] {
            let mut settings = settings(lines, deck, 1 + index as u32 % 3);
            let rules = settings.cards.as_mut().unwrap();
            (rules.mirror, rules.passing) = (index % 2 == 0, (index + usize::from(lines)) % 3 == 0);
            let settings =
                settings.clone().with_fixed_handicap(index as u8 % 4).unwrap_or(settings);
            play(settings, &mut bot(8, 1 + index % 3, 1 << 24), Budget::playouts(150));
        }
    }
}

#[test]
fn the_largest_board_is_played_legally_while_the_cards_last() {
    let (mut game, mut bot) =
        (Game::new(settings(25, HUGE_SHAPES, 3)).unwrap(), bot(8, 2, 1 << 24));
    while !game.pile(Color::White).is_empty() {
        act(&mut game, &mut bot, Budget::playouts(60));
    }
    assert!(game.board().stones(Color::Black).len() > 20);
}

#[test]
fn no_time_no_playouts_or_no_memory_still_give_legal_moves() {
    let starved = [
        (Budget::time(Duration::ZERO), 1 << 24),
        (Budget::playouts(0), 1 << 24),
        (Budget { time: Some(Duration::MAX), playouts: Some(200) }, usize::MAX),
        (Budget::playouts(200), 0),
    ];
    for (budget, memory) in starved {
        play(settings(7, "short", 1), &mut bot(8, 2, memory), budget);
    }
}

#[test]
fn the_same_seed_and_playouts_give_the_same_game() {
    let game = || play(settings(7, "short", 1), &mut bot(8, 1, 1 << 24), Budget::playouts(250));
    assert_eq!(game(), game());
}

#[test]
fn a_search_uses_its_playouts_and_no_more_on_any_number_of_threads() {
    let mut game = Game::new(settings(9, "short", 1)).unwrap();
    game.apply(Color::Black, Action::Draw(Deck::standard().card("keima").unwrap())).unwrap();
    for threads in [1, 2, 64] {
        let analysis = bot(8, threads, 0).analyze(&game, Color::Black, Budget::playouts(2000));
        assert!((1900..=2000).contains(&analysis.playouts), "{threads}: {}", analysis.playouts);
        assert!(analysis.candidates[0].visits > 20, "{threads}: {:?}", analysis.candidates[0]);
        assert!(analysis.candidates.is_sorted_by(|a, b| a.lead >= b.lead), "{threads}");
    }
}
