use dango_rules::{Action, Color, Game, Settings, Size};

use super::*;

const ONE_THREAD: Resources = Resources { threads: 1, memory: 256 << 20 };

fn searched(game: &Game, resources: Resources, playouts: u64) -> Search {
    let position = Position::new(game, game.turn());
    let mut search = Search::new(position, Utility::close(), resources, &mut Rng::new(8));
    search.run(Limit { playouts, timer: Timer::unlimited() });
    search
}

fn new_game() -> Game {
    Game::new(Settings::go(Size::new(7).unwrap())).unwrap()
}

fn true_bytes(node: &Node) -> usize {
    let children = node.edges.iter().filter_map(|edge| edge.child.get());
    node.bytes() + children.map(|child| true_bytes(child)).sum::<usize>()
}

#[test]
fn threads_run_exactly_the_playouts_asked_for() {
    let search = searched(&new_game(), Resources { threads: 3, ..ONE_THREAD }, 3000);
    assert_eq!((search.playouts(), search.totals().overall.playouts()), (3000, 3000));
    assert_eq!(search.tree_bytes(), true_bytes(&search.tree.root));
}

#[test]
fn a_full_tree_stops_growing_and_the_search_goes_on() {
    let memory = 1 << 20;
    assert!(true_bytes(&searched(&new_game(), ONE_THREAD, 10_000).tree.root) > memory);
    let capped = searched(&new_game(), Resources { threads: 1, memory }, 10_000);
    assert!(true_bytes(&capped.tree.root) + WORKER_BYTES <= memory);
    assert_eq!(capped.playouts(), 10_000);
}

#[test]
fn the_tree_is_kept_along_the_moves_played_and_dropped_when_komi_changes() {
    for komi_changes in [false, true] {
        let mut game = new_game();
        let earlier = searched(&game, ONE_THREAD, 4000);
        let line = earlier.line(earlier.ranking()[0].vertex);
        for (color, (vertex, _)) in Color::BOTH.into_iter().zip(line) {
            game.apply(color, Action::stone(vertex.point().unwrap())).unwrap();
        }
        if komi_changes {
            game.set_komi(dango_rules::Komi::DANGO);
        }
        let mut later = searched(&game, ONE_THREAD, 0);
        later.inherit(earlier);
        assert_eq!(later.tree.root.visits() > 100, !komi_changes);
        assert!(later.tree_bytes() >= true_bytes(&later.tree.root));
    }
}
