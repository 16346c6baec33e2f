//! The levels, which search by playouts.

use std::time::Duration;

use dango_bot::{Bot, Budget, Decision, Level, Options};
use dango_rules::{Color, Game, RuleSet, Settings, Size};

use super::habits::{self, Player};
use super::{FINISHED, PASS, act, point, position, stone};

const QUICK: Budget = Budget::playouts(1500);

fn player(level: Level) -> Player {
    let mut options = Options::default();
    options.level = level;
    Player { options, budget: QUICK }
}

fn bot(level: Level, seed: u64) -> Bot {
    player(level).bot(seed)
}

fn levels() -> Vec<Player> {
    Level::all().map(player).collect()
}

#[test]
fn levels_pass_a_finished_game_whether_they_win_or_lose() {
    habits::pass_a_finished_game_whether_they_win_or_lose(&levels());
}

#[test]
fn levels_close_their_border_before_they_pass() {
    habits::close_their_border_before_they_pass(&levels());
}

#[test]
fn levels_capture_dead_stones_in_cleanup_and_where_the_rules_remove_none() {
    habits::capture_dead_stones_in_cleanup_and_where_the_rules_remove_none(
        &[Level::MIN, Level::MAX].map(player),
    );
}

#[test]
fn levels_leave_a_seki_alone() {
    habits::leave_a_seki_alone(&levels());
}

#[test]
fn levels_play_legal_games_to_the_end_under_every_rule_set() {
    habits::play_legal_games_to_the_end_under_every_rule_set(&levels());
}

#[test]
fn either_side_takes_the_vital_point() {
    let game = position(
        ". . . O X . .
         O O O O X . .
         X X X X X X X
         . . . X O O O
         X X X X O . .
         O O O O O . .
         . . . . . . .",
        RuleSet::Chinese,
        0.5,
    );
    for color in Color::BOTH {
        assert_eq!(bot(Level::MAX, 4).decide(&game, color, QUICK), stone("B7"), "{color}");
    }
}

#[test]
fn a_ko_is_not_retaken_at_once_even_to_win() {
    for &rules in RuleSet::ALL {
        let diagram = ". X O . O
                       X . X O O
                       X X O O O
                       X X X O O
                       . X X O O";
        let mut game = position(diagram, rules, 0.5);
        act(&mut game, Color::White, stone("B4"));
        let decision = bot(Level::MAX, 6).decide(&game, Color::Black, QUICK);
        assert_ne!(decision, stone("C4"));
        act(&mut game, Color::Black, decision);
    }
}

#[test]
fn no_time_no_playouts_and_no_memory_still_give_a_stone_on_the_largest_board() {
    let game = Game::new(Settings::go(Size::new(25).unwrap())).unwrap();
    let mut options = Options::default();
    (options.memory, options.threads) = (0, 0);
    let endless = Budget { time: Some(Duration::MAX), playouts: Some(1) };
    for budget in [Budget::time(Duration::ZERO), Budget::playouts(0), endless] {
        for level in [Level::MIN, Level::MAX] {
            options.level = level;
            let decision = Bot::new(options.clone()).decide(&game, Color::Black, budget);
            assert!(matches!(&decision, Decision::Play { points } if points.len() == 1));
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_game_and_another_seed_another() {
    let play = |seed| {
        let mut game = Game::new(Settings::go(Size::new(9).unwrap())).unwrap();
        let mut bot = bot(Level::MAX, seed);
        for color in Color::BOTH.repeat(6) {
            let decision = bot.decide(&game, color, Budget::playouts(500));
            act(&mut game, color, decision);
        }
        game
    };
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn only_high_levels_resign_and_only_when_allowed_and_hopeless() {
    let unfinished = FINISHED.replacen("X X X . X O . . .", "X X X . . O . . .", 1);
    let game = position(&unfinished, RuleSet::Chinese, -20.5);
    let resigns = |level, may_resign, color| {
        let mut options = Options::default();
        (options.level, options.threads, options.may_resign) = (level, 1, may_resign);
        Bot::new(options).decide(&game, color, QUICK) == Decision::Resign {}
    };
    assert!(resigns(Level::MAX, true, Color::White));
    assert!(!resigns(Level::MAX, true, Color::Black));
    assert!(!resigns(Level::MAX, false, Color::White));
    assert!(!resigns(Level::new(6).unwrap(), true, Color::White));
}

#[test]
fn an_analysis_counts_as_the_rule_set_does() {
    for rules in [RuleSet::Simple, RuleSet::Chinese] {
        let game = position(FINISHED, rules, 0.5);
        let margin = game.count(&point("B8").into()).margin().lead_of(Color::White) as f32;
        let analysis = bot(Level::MIN, 9).analyze(&game, Color::White, QUICK);
        assert!((analysis.lead - margin).abs() < 1.2, "{rules}: {} for {margin}", analysis.lead);
        assert!(analysis.win_rate < 0.05);
        assert_eq!(analysis.candidates[0].point, None);
        let owner = |name| analysis.ownership.iter().find(|(at, _)| *at == point(name)).unwrap().1;
        assert!(owner("B8") > 0.9 && owner("J9") < -0.9);
    }
}

#[test]
fn a_bot_can_move_to_another_thread() {
    let (game, mut bot) = (position(FINISHED, RuleSet::Simple, 0.5), bot(Level::MAX, 10));
    let thread = std::thread::spawn(move || bot.decide(&game, Color::Black, QUICK));
    assert_eq!(thread.join().unwrap(), PASS);
}

#[test]
fn a_level_is_a_number_from_one_to_eight() {
    assert_eq!("8".parse(), Ok(Level::MAX));
    for text in ["0", "9", "-1", "256", "", "top"] {
        let error = text.parse::<Level>().unwrap_err();
        assert_eq!(error.to_string(), "a level is a whole number from 1 to 8");
    }
}
