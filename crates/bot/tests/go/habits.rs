//! What every opponent must do, whether it is a level or a rank.

use std::fmt;

use dango_bot::{Bot, Budget, Options};
use dango_rules::{Color, Game, PointSet, RuleSet, Settings, Size};

use super::{FINISHED, PASS, act, point, position};

pub(super) struct Player {
    pub(super) options: Options,
    pub(super) budget: Budget,
}

impl Player {
    pub(super) fn bot(&self, seed: u64) -> Bot {
        let mut options = self.options.clone();
        (options.seed, options.threads, options.may_resign) = (seed, 1, false);
        Bot::new(options)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "level {}, rank {:?}", self.options.level, self.options.rank)
    }
}

pub(super) fn pass_a_finished_game_whether_they_win_or_lose(players: &[Player]) {
    for player in players {
        for rules in [RuleSet::Simple, RuleSet::Japanese, RuleSet::Chinese] {
            for color in Color::BOTH {
                let mut game = position(FINISHED, rules, 0.5);
                let first = player.bot(1).decide(&game, color, player.budget);
                act(&mut game, color.opponent(), PASS);
                let second = player.bot(1).decide(&game, color, player.budget);
                assert_eq!([first, second], [PASS; 2], "{player}, {rules}, {color}");
            }
        }
    }
}

pub(super) fn close_their_border_before_they_pass(players: &[Player]) {
    let open = ". X . X O . .
                . X . X O O O
                X X X X O . .
                . . X X O O O
                X X X X O . .
                . . . X O O O
                . . . . O . .";
    for player in players {
        let mut game = position(open, RuleSet::Simple, 0.5);
        act(&mut game, Color::White, PASS);
        let mut bot = player.bot(2);
        while !game.is_over() {
            let decision = bot.decide(&game, Color::Black, player.budget);
            act(&mut game, Color::Black, decision);
            if !game.is_over() {
                act(&mut game, Color::White, PASS);
            }
        }
        let territory = game.count(&PointSet::new()).territory.black;
        assert!(territory.contains(point("A1")), "{player}\n{}", game.board());
    }
}

pub(super) fn capture_dead_stones_in_cleanup_and_where_the_rules_remove_none(players: &[Player]) {
    for (rules, cleanup) in [(RuleSet::Chinese, true), (RuleSet::TrompTaylor, false)] {
        for player in players {
            let (mut game, mut bot) = (position(FINISHED, rules, 0.5), player.bot(3));
            let decide = if cleanup { Bot::decide_cleanup } else { Bot::decide };
            for _ in 0..10 {
                act(&mut game, Color::White, PASS);
                let decision = decide(&mut bot, &game, Color::Black, player.budget);
                if decision == PASS {
                    break;
                }
                act(&mut game, Color::Black, decision);
            }
            assert_ne!(game.board().get(point("B8")), Some(Color::White), "{rules}, {player}");
        }
    }
}

pub(super) fn leave_a_seki_alone(players: &[Player]) {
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
    for (player, color) in players.iter().zip(Color::BOTH.into_iter().cycle()) {
        assert_eq!(player.bot(5).decide(&game, color, player.budget), PASS, "{player}");
    }
}

pub(super) fn play_legal_games_to_the_end_under_every_rule_set(players: &[Player]) {
    let mut in_turn = players.iter().cycle();
    for (seed, &rules) in (0..).zip(RuleSet::ALL.iter().cycle().take(18)) {
        let mut settings = Settings::go(Size::new(5 + seed % 3).unwrap());
        if seed % 6 == 2 {
            settings = settings.with_fixed_handicap(2).unwrap();
        }
        settings.rules = rules;
        let mut game = Game::new(settings).unwrap();
        let mut bots = [0, 1].map(|_| in_turn.next().unwrap().bot(seed));
        while !game.is_over() {
            let color = game.turn();
            let bot = &mut bots[usize::from(color == Color::White)];
            let decision = bot.decide(
                &game,
                color,
                Budget { playouts: players[0].budget.playouts.map(|all| all / 7), time: None },
            );
            act(&mut game, color, decision);
            assert!(game.steps().len() < 150, "{rules} drags on\n{}", game.board());
        }
    }
}
