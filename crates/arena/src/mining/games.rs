//! The games that are mined.

use dango_bot::{Bot, Budget, Decision, Level, Options};
use dango_rules::{Action, Board, Game, Settings, Size};
use rand::Rng;
use rand::seq::IndexedRandom;

/// Enough for good shape. The mistakes that remain are what makes puzzles.
const PLAYOUTS: u64 = 60;
const MOST_ACTIONS: usize = 260;

/// One game in five is of Dango. Half of the others are on 7×7, for their small groups and short endgames.
pub(super) fn self_play(number: u32, rng: &mut impl Rng) -> Game {
    let size = |lines| Size::new(lines).expect("a usual size");
    let settings = match number % 5 {
        0 => Settings::dango(size(9)),
        1 | 2 => Settings::go(size(7)),
        _ => Settings::go(size(9)),
    };
    let mut options = Options::default();
    options.level = Level::new(if settings.cards.is_some() { 3 } else { 5 }).expect("a level");
    (options.threads, options.seed, options.may_resign, options.memory) =
        (1, rng.random(), false, 8 << 20);
    let (mut bot, mut game) = (Bot::new(options), Game::new(settings).expect("the usual settings"));
    while !game.is_over() && game.steps().len() < MOST_ACTIONS {
        let color = game.turn();
        let action = match bot.decide(&game, color, Budget::playouts(PLAYOUTS)) {
            Decision::Draw { .. } => game.pile(color).choose(rng).cloned().map(Action::Draw),
            decision => decision.action(&game),
        };
        if action.is_none_or(|action| game.apply(color, action).is_err()) {
            break;
        }
    }
    game
}

/// The board at the start and after each change.
pub(super) fn boards_of(game: &Game) -> Vec<Board> {
    let mut replay = game.rewound_to(0);
    let mut boards = vec![*replay.board()];
    for step in game.steps() {
        if replay.apply(step.color, step.action.clone()).is_ok() {
            boards.push(*replay.board());
        }
    }
    boards.dedup();
    boards
}
