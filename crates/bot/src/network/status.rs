//! The network's view of which stones are dead.

use dango_net::{Evaluator, Network, Position, Symmetry};
use dango_rules::{Board, Color, PointSet, Terms};

use super::ending::mean_share;

/// The network overrules the playouts on a chain if it is this sure of it, whoever moves first.
const SURE: f32 = 0.9;

/// `dead` without the chains that the network is sure live, and with those that it is sure die.
pub(crate) fn correct_dead_stones(
    network: &Network,
    board: &Board,
    terms: &Terms,
    mut dead: PointSet,
) -> PointSet {
    let mut evaluator = Evaluator::new(network);
    let ownership = Color::BOTH.map(|turn| {
        let evaluation =
            evaluator.evaluate(&Position::set_up(*board, *terms, turn), Symmetry::IDENTITY);
        Vec::from_iter(evaluation.ownership.iter().map(|own| turn.sign() * own))
    });
    for color in Color::BOTH {
        for chain in board.stones(color).components() {
            let shares = ownership.each_ref().map(|it| color.sign() * mean_share(board, chain, it));
            if shares.iter().all(|&share| share > SURE) && !board.liberties(&chain).is_empty() {
                dead = dead - chain;
            } else if shares.iter().all(|&share| share < -SURE) {
                dead = dead | chain;
            }
        }
    }
    dead
}
