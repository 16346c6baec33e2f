//! A bot that is kept reuses its Go tree, whatever happens between its moves.

use dango_rules::{Action, Game, Settings, Size};

use crate::{Bot, Budget, Options};

const PLAYOUTS: u64 = 4000;

fn options(threads: usize) -> Options {
    Options { threads, may_resign: false, ..Options::default() }
}

/// A bot that has searched the empty board, and the game after the two moves that it expects.
fn two_moves_after_a_search() -> (Bot, Game) {
    let mut game = Game::new(Settings::go(Size::new(7).unwrap())).unwrap();
    let mut bot = Bot::new(options(1));
    let analysis = bot.analyze(&game, game.turn(), Budget::playouts(PLAYOUTS));
    for point in &analysis.candidates[0].line[..2] {
        game.apply(game.turn(), Action::stone(point.unwrap())).unwrap();
    }
    (bot, game)
}

/// Asks for a move as the application does, and returns the visits that the search inherited.
fn inherited(bot: &mut Bot, game: &Game, options: Options) -> u64 {
    bot.set_options(options);
    bot.decide(game, game.turn(), Budget::playouts(400));
    bot.go.inherited_visits()
}

#[test]
fn the_tree_is_inherited_after_new_options_with_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let (mut bot, game) = two_moves_after_a_search();
        inherited(&mut bot, &game, Options { seed: 99, ..options(threads) })
    });
    assert!(one > 100 && one == three, "{one} on one thread, {three} on three");
}

#[test]
fn a_cancelled_search_hands_the_tree_on_to_the_next() {
    let (mut bot, game) = two_moves_after_a_search();
    let cancelled = options(1);
    cancelled.cancel.cancel();
    let visits = inherited(&mut bot, &game, cancelled);
    assert!(visits > 100, "{visits}");
    assert_eq!(inherited(&mut bot, &game, options(1)), visits);
}

#[test]
fn after_an_undo_the_tree_is_inherited_unless_the_game_is_back_before_its_root() {
    let (mut bot, mut game) = two_moves_after_a_search();
    let visits = inherited(&mut bot, &game, options(1));
    game.apply(game.turn(), Action::pass()).unwrap();
    game.undo();
    assert!(inherited(&mut bot, &game, options(1)) > visits);
    game.undo();
    assert_eq!(inherited(&mut bot, &game, options(1)), 0);
}
