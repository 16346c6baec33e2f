//! The bot at plain Go, through its public interface.

use std::time::Duration;

use dango_bot::{Bot, Budget, Decision, Level, Options};
use dango_rules::{Action, Board, Color, Game, Komi, Point, PointSet, RuleSet, Settings, Size};

const QUICK: Budget = Budget::playouts(1500);

fn bot(level: Level, seed: u64) -> Bot {
    let mut options = Options::default();
    (options.level, options.seed, options.threads, options.may_resign) = (level, seed, 1, false);
    Bot::new(options)
}

fn position(diagram: &str, rules: RuleSet, komi: f64) -> Game {
    let start: Board = diagram.parse().unwrap();
    let mut settings = Settings::go(start.size());
    (settings.start, settings.rules, settings.free_order) = (start, rules, true);
    settings.komi = Komi::new(komi).unwrap();
    Game::new(settings).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn stone(name: &str) -> Decision {
    Decision::Play { points: vec![point(name)] }
}

const PASS: Decision = Decision::Play { points: Vec::new() };

fn act(game: &mut Game, color: Color, decision: Decision) {
    let Decision::Play { points } = decision else { panic!("{decision:?} is no move of Go") };
    let board = *game.board();
    game.apply(color, Action::Play(points)).unwrap_or_else(|why| panic!("{why}\n{board}"));
}

/// Black is well ahead, and the white stone on the left is dead.
const FINISHED: &str = ". . X . X O . O .
                        . O X . X O . O .
                        . . X . X O O O O
                        X X X . X O . . .
                        . . . X X O O O O
                        X X X . X O . . .
                        . . X . X O O O O
                        . . X . X O . O .
                        . . X . X O . O .";

#[test]
fn every_level_passes_a_finished_game_whether_it_wins_or_loses() {
    for level in Level::all() {
        for rules in [RuleSet::Simple, RuleSet::Japanese, RuleSet::Chinese] {
            for color in Color::BOTH {
                let mut game = position(FINISHED, rules, 0.5);
                let first = bot(level, 1).decide(&game, color, QUICK);
                act(&mut game, color.opponent(), PASS);
                let second = bot(level, 1).decide(&game, color, QUICK);
                assert_eq!([first, second], [PASS; 2], "level {level}, {rules}, {color}");
            }
        }
    }
}

#[test]
fn every_level_closes_its_border_before_it_passes() {
    let open = ". X . X O . .
                . X . X O O O
                X X X X O . .
                . . X X O O O
                X X X X O . .
                . . . X O O O
                . . . . O . .";
    for level in Level::all() {
        let mut game = position(open, RuleSet::Simple, 0.5);
        act(&mut game, Color::White, PASS);
        let mut bot = bot(level, 2);
        while !game.is_over() {
            let decision = bot.decide(&game, Color::Black, QUICK);
            act(&mut game, Color::Black, decision);
            if !game.is_over() {
                act(&mut game, Color::White, PASS);
            }
        }
        let territory = game.count(&PointSet::new()).territory.black;
        assert!(territory.contains(point("A1")), "level {level}\n{}", game.board());
    }
}

#[test]
fn dead_stones_are_captured_in_cleanup_and_where_the_rules_remove_none() {
    for (rules, cleanup) in [(RuleSet::Chinese, true), (RuleSet::TrompTaylor, false)] {
        for level in [Level::MIN, Level::MAX] {
            let (mut game, mut bot) = (position(FINISHED, rules, 0.5), bot(level, 3));
            let decide = if cleanup { Bot::decide_cleanup } else { Bot::decide };
            for _ in 0..10 {
                act(&mut game, Color::White, PASS);
                let decision = decide(&mut bot, &game, Color::Black, QUICK);
                if decision == PASS {
                    break;
                }
                act(&mut game, Color::Black, decision);
            }
            assert_ne!(game.board().get(point("B8")), Some(Color::White), "{rules}, {level}");
        }
    }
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
fn nobody_breaks_a_seki() {
    let game = position(
        ". O O O . X O
         X X X X X X O
         O O O O O O O
         O . O . O O .
         O O O O O O O
         X X X X X X X
         . X . X . X .",
        RuleSet::Chinese,
        0.5,
    );
    for (level, color) in Level::all().zip(Color::BOTH.into_iter().cycle()) {
        assert_eq!(bot(level, 5).decide(&game, color, QUICK), PASS, "level {level}");
    }
}

#[test]
fn whole_games_are_legal_and_end_under_every_rule_set_and_level() {
    let mut levels = Level::all().collect::<Vec<_>>().into_iter().cycle();
    for (seed, &rules) in (0..).zip(RuleSet::ALL.iter().cycle().take(18)) {
        let mut settings = Settings::go(Size::new(5 + seed % 3).unwrap());
        if seed % 6 == 2 {
            settings = settings.with_fixed_handicap(2).unwrap();
        }
        settings.rules = rules;
        let mut game = Game::new(settings).unwrap();
        let mut bots = [0, 1].map(|_| bot(levels.next().unwrap(), seed));
        while !game.is_over() {
            let color = game.turn();
            let bot = &mut bots[usize::from(color == Color::White)];
            let decision = bot.decide(&game, color, Budget::playouts(200));
            act(&mut game, color, decision);
            assert!(game.steps().len() < 150, "{rules} drags on\n{}", game.board());
        }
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
