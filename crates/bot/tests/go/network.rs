//! The ranks and the analysis, which use KataGo's network.

use std::sync::LazyLock;
use std::time::Duration;

use dango_bot::{Bot, Budget, Decision, Level, Network, Options};
use dango_rules::{Action, Card, Color, Game, PointSet, RuleSet, Settings, Size};
use dango_test_inputs::{needs, path_to};

use super::habits::{self, Player};
use super::{FINISHED, PASS, act, point, position, stone};

const QUICK: Budget = Budget::playouts(40);

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let file = path_to!(networks).join("g170-b6c96-s175395328-d26788732.bin.gz");
    Network::from_bytes(&std::fs::read(file).unwrap()).unwrap()
});

fn player(rank: &str) -> Player {
    let mut options = Options::default();
    (options.network, options.rank) = (Some(NETWORK.clone()), Some(rank.parse().unwrap()));
    Player { options, budget: QUICK }
}

fn ranks() -> [Player; 3] {
    ["20k", "3d", "top"].map(player)
}

fn empty(lines: u8) -> Game {
    Game::new(Settings::go(Size::new(lines).unwrap())).unwrap()
}

/// White's corner lives or dies by who plays B7.
const VITAL_POINT: &str = ". . . O X . .
                           O O O O X . .
                           X X X X X X X
                           . . . X O O O
                           X X X X O . .
                           O O O O O . .
                           . . . . . . .";

#[needs(networks)]
#[test]
fn ranks_pass_a_finished_game_whether_they_win_or_lose() {
    habits::pass_a_finished_game_whether_they_win_or_lose(&ranks());
}

#[needs(networks)]
#[test]
fn ranks_close_their_border_before_they_pass() {
    habits::close_their_border_before_they_pass(&ranks());
}

#[needs(networks)]
#[test]
fn ranks_capture_dead_stones_in_cleanup_and_where_the_rules_remove_none() {
    habits::capture_dead_stones_in_cleanup_and_where_the_rules_remove_none(&ranks());
}

#[needs(networks)]
#[test]
fn ranks_leave_a_seki_alone() {
    habits::leave_a_seki_alone(&ranks());
}

#[needs(networks)]
#[test]
fn ranks_play_legal_games_to_the_end_under_every_rule_set() {
    habits::play_legal_games_to_the_end_under_every_rule_set(&ranks());
}

#[needs(networks)]
#[test]
fn an_analysis_finds_the_vital_point_and_what_it_is_worth() {
    let game = position(VITAL_POINT, RuleSet::Chinese, 0.5);
    let [black, white] = Color::BOTH.map(|color| player("top").bot(1).analyze(&game, color, QUICK));
    for (analysis, owner) in [(&black, 1.0), (&white, -1.0)] {
        assert_eq!(analysis.candidates[0].line[0], Some(point("B7")));
        let corner = analysis.ownership.iter().find(|(at, _)| *at == point("A6")).unwrap().1;
        assert!(corner * owner > 0.5, "{corner}");
    }
    assert!(black.lead + white.lead > 8.0, "{} and {}", black.lead, white.lead);
}

#[needs(networks)]
#[test]
fn an_analysis_goes_on_with_its_tree_also_two_moves_later() {
    let (mut game, mut bot) = (empty(7), player("top").bot(1));
    let raw = bot.analyze(&game, Color::Black, Budget::playouts(1));
    assert!(raw.candidates.is_sorted_by(|one, next| one.prior >= next.prior));
    assert_eq!((raw.playouts, raw.candidates[0].visits), (1, 0));
    let longer = bot.analyze(&game, Color::Black, Budget::playouts(99));
    assert_eq!(longer.playouts, 100);
    for (color, &played) in Color::BOTH.into_iter().zip(&longer.candidates[0].line) {
        act(&mut game, color, Decision::Play { points: Vec::from_iter(played) });
    }
    assert!(bot.analyze(&game, Color::Black, Budget::playouts(1)).playouts > 5);
    // Another komi is another game.
    game.set_komi(dango_rules::Komi::HANDICAP);
    assert_eq!(bot.analyze(&game, Color::Black, Budget::playouts(1)).playouts, 1);
}

#[needs(networks)]
#[test]
fn several_threads_make_exactly_the_visits_asked_for() {
    let mut options = player("top").options;
    options.threads = 4;
    assert_eq!(Bot::new(options).analyze(&empty(9), Color::Black, QUICK).playouts, 40);
}

#[needs(networks)]
#[test]
fn no_time_no_memory_or_a_cancelled_search_still_give_a_stone() {
    let endless = Budget::playouts(u64::MAX);
    let [usual, mut cramped, cancelled] = [0; 3].map(|_| player("top").options);
    cramped.memory = 50_000;
    cancelled.cancel.cancel();
    let cases = [(usual, Budget::time(Duration::ZERO)), (cramped, endless), (cancelled, endless)];
    for (options, budget) in cases {
        let decision = Bot::new(options).decide(&empty(9), Color::Black, budget);
        assert!(matches!(&decision, Decision::Play { points } if points.len() == 1));
    }
}

#[needs(networks)]
#[test]
fn levels_and_boards_above_19_lines_play_as_if_there_were_no_network() {
    let mut with_level = player("top").options;
    (with_level.rank, with_level.level) = (None, Level::MAX);
    for (mut options, lines) in [(with_level, 9), (player("top").options, 21)] {
        options.threads = 1;
        let decide = |options| Bot::new(options).decide(&empty(lines), Color::Black, QUICK);
        let with_network = decide(options.clone());
        (options.network, options.rank) = (None, None);
        assert_eq!(with_network, decide(options));
    }
}

#[needs(networks)]
#[test]
fn a_higher_rank_keeps_to_fewer_openings_and_takes_a_vital_point() {
    let moves = |rank, game: &Game| {
        let mut bot = player(rank).bot(1);
        Vec::from_iter((0..100).map(|_| bot.decide(game, Color::Black, QUICK)))
    };
    let [weak, strong] = ["20k", "3d"].map(|rank| {
        let openings = moves(rank, &empty(9)).into_iter().map(|it| format!("{it:?}"));
        std::collections::HashSet::<_>::from_iter(openings).len()
    });
    assert!(weak > strong * 3 / 2, "{weak} and {strong} openings");
    let answers = moves("3d", &position(VITAL_POINT, RuleSet::Chinese, 0.5));
    assert!(answers.iter().filter(|&it| *it == stone("B7")).count() > 90);
}

#[needs(networks)]
#[test]
fn only_the_top_rank_resigns() {
    let unfinished = FINISHED.replacen("X X X . X O . . .", "X X X . . O . . .", 1);
    let game = position(&unfinished, RuleSet::Chinese, -20.5);
    let resigns = |rank, color| {
        Bot::new(player(rank).options).decide(&game, color, Budget::playouts(100))
            == Decision::Resign {}
    };
    assert!(resigns("top", Color::White));
    assert!(!resigns("top", Color::Black) && !resigns("3d", Color::White));
}

#[needs(networks)]
#[test]
fn the_top_rank_plays_the_last_card_of_dango_and_the_game_out() {
    let board: dango_rules::Board = VITAL_POINT.parse().unwrap();
    let mut settings = Settings::dango(board.size());
    (settings.start, settings.first) = (board, Color::White);
    settings.cards.as_mut().unwrap().deck = "any-move".parse().unwrap();
    let mut game = Game::new(settings).unwrap();
    game.apply(Color::White, Action::Draw(Card::AnyMove)).unwrap();
    act(&mut game, Color::White, stone("G1"));
    game.apply(Color::Black, Action::Draw(Card::AnyMove)).unwrap();
    let mut bot = player("top").bot(1);
    assert_eq!(bot.decide(&game, Color::Black, Budget::playouts(3000)), stone("B7"));
    act(&mut game, Color::Black, stone("B7"));
    while !game.is_over() {
        let (color, before) = (game.turn(), game.steps().len());
        let decision = bot.decide(&game, color, QUICK);
        assert!(before < 60 || decision == PASS, "the game drags on\n{}", game.board());
        act(&mut game, color, decision);
    }
    let dead = dango_bot::dead_stones_with(Some(&NETWORK), &game);
    assert!(!(game.board().stones(Color::White) - dead).contains(point("A6")));
}

#[needs(networks)]
#[test]
fn the_count_with_a_network_takes_off_the_dead_stone_unless_the_rules_remove_none() {
    let dead = |rules| dango_bot::dead_stones_with(Some(&NETWORK), &position(FINISHED, rules, 0.5));
    assert_eq!(dead(RuleSet::Japanese), point("B8").into());
    assert_eq!(dead(RuleSet::TrompTaylor), PointSet::new());
}

#[needs(networks)]
#[test]
fn a_lopsided_lead_is_given_in_full() {
    let mut settings = Settings::go(dango_rules::Size::new(19).unwrap());
    let wall = |row| (0..19).filter_map(move |column| dango_rules::Point::new(column, row));
    settings.start.set(
        [3, 7, 11, 15].into_iter().flat_map(wall).collect::<dango_rules::PointSet>(),
        Some(Color::Black),
    );
    let game = Game::new(settings).unwrap();
    let lead = player("top").bot(1).analyze(&game, Color::Black, Budget::playouts(1)).lead;
    assert!(lead > 150.0, "{lead}");
}
