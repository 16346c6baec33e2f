//! The bot at plain Go, through its public interface.

mod habits;
mod levels;
mod network;

use dango_bot::Decision;
use dango_rules::{Action, Board, Color, Game, Komi, Point, RuleSet, Settings};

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
