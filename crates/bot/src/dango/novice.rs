//! The weakest levels, which pick a few moves at random and play the best of them.

use super::moves::Request;
use super::position::{Position, Step};
use super::search::Worker;

/// Random pieces come only from this top share of the ranking, since worse ones would look absurd.
const SENSIBLE_SHARE: f32 = 0.5;

/// The best of `tries` random moves, by the network alone.
pub(super) fn choose(worker: &mut Worker, position: &Position, tries: usize) -> Step {
    let setup = worker.setup;
    worker.evaluate(&position.undrawn());
    let outputs = worker.evaluator.outputs(setup).to_vec();
    let request = Request::new(setup, position, &outputs);
    let mut moves = worker.proposer.propose(&request, 1, &mut worker.rng).to_vec();
    let among = (worker.proposer.places() as f32 * SENSIBLE_SHARE).ceil() as usize;
    moves.retain(|stones| stones.is_empty());
    for _ in 0..tries {
        moves.push(worker.proposer.random_move(&request, among, &mut worker.rng));
        if worker.proposer.timer.is_up() {
            break;
        }
    }
    let rated = moves
        .into_iter()
        .map(Step::Play)
        .map(|step| (step, position.turn.sign() * worker.evaluate(&position.after(setup, &step))));
    rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Step::Play(Default::default()), |best| best.0)
}
