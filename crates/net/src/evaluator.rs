//! Asking a network about positions.

use dango_rules::Size;

use crate::engine::{Buffers, Forward, Outputs, tiles};
use crate::inputs::Inputs;
use crate::{Move, Network, Position, Symmetry};

/// The network gives scores in units of this many points.
const SCORE_UNIT: f32 = 20.0;
/// With about this many tiles in a batch, arithmetic limits the speed rather than memory.
const TILES_IN_A_BATCH: usize = 32;

/// What the network thinks of a position, for the player to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// Every legal move with its probability, the pass last.
    pub policy: Vec<(Move, f32)>,
    /// The chance of winning. A game without a result counts as half a win.
    pub win_rate: f32,
    /// By how many points komi would have to change to make the game even.
    pub lead: f32,
    /// The mean final margin if the network played on for both sides.
    pub score: f32,
    /// The standard deviation of the final margin, in points.
    pub score_deviation: f32,
    /// For each point in the order of [`Size::points`]: from 1, surely the mover's in the end, to
    /// −1, surely the opponent's.
    pub ownership: Vec<f32>,
}

/// Runs a network on the calling thread. Keep one for each thread: it holds a few megabytes of
/// working memory, and shares the weights.
pub struct Evaluator {
    network: Network,
    buffers: Buffers,
}

impl Evaluator {
    /// It allocates on first use.
    pub fn new(network: &Network) -> Self {
        Self { network: network.clone(), buffers: Buffers::default() }
    }

    /// The fewest positions that a batch needs to run at full speed.
    pub fn batch_size(size: Size) -> usize {
        TILES_IN_A_BATCH.div_ceil(tiles(size.lines().into()))
    }

    /// Evaluates one position. The answer means little on a board that the network doesn't
    /// [support](Network::supports).
    pub fn evaluate(&mut self, position: &Position, symmetry: Symmetry) -> Evaluation {
        self.evaluate_all(&[(position.clone(), symmetry)]).swap_remove(0)
    }

    /// Evaluates positions in batches, which is faster. Each gets the answer that it would alone.
    pub fn evaluate_all(&mut self, positions: &[(Position, Symmetry)]) -> Vec<Evaluation> {
        let size_of = |(position, _): &(Position, Symmetry)| position.board().size();
        let mut evaluations = Vec::with_capacity(positions.len());
        for same_size in positions.chunk_by(|one, next| size_of(one) == size_of(next)) {
            let size = size_of(&same_size[0]);
            for positions in same_size.chunks(Self::batch_size(size)) {
                let batch =
                    Vec::from_iter(positions.iter().map(|(it, way)| (Inputs::new(it), *way)));
                let model = &*self.network.0;
                let forward = Forward { model, size, batch: &batch, buffers: &mut self.buffers };
                for (outputs, (position, symmetry)) in
                    model.arch.dispatch(forward).iter().zip(positions)
                {
                    evaluations.push(Evaluation::new(outputs, position, *symmetry));
                }
            }
        }
        evaluations
    }
}

impl Evaluation {
    fn new(outputs: &Outputs, position: &Position, symmetry: Symmetry) -> Self {
        let size = position.board().size();
        let index = |point| symmetry.index(size, point);

        let moves = Vec::from_iter(position.legal_points().iter().map(Some).chain([None]));
        let logit = |it: &Move| it.map_or(outputs.pass_logit, |it| outputs.stone_logits[index(it)]);
        let chances = softmax(moves.iter().map(logit));

        // Only a cycle that plain ko allows can leave a game without a result.
        let outcomes = if position.terms().rules.counts_area() { 2 } else { 3 };
        let outcome = softmax(outputs.outcome_logits[..outcomes].iter().copied());
        let has_result = outcome[0] + outcome[1];
        let ownership = size.points().iter().map(|point| finite(outputs.ownership[index(point)]));
        Self {
            policy: moves.into_iter().zip(chances).collect(),
            win_rate: (1.0 + outcome[0] - outcome[1]) / 2.0,
            lead: SCORE_UNIT * finite(outputs.score[2]) * has_result,
            score: SCORE_UNIT * finite(outputs.score[0]) * has_result,
            score_deviation: SCORE_UNIT * finite(outputs.score[1]).min(50.0).exp().ln_1p(),
            ownership: ownership.map(f32::tanh).collect(),
        }
    }
}

/// A file can hold weights that overflow, and nothing that uses the answers should have to care.
fn finite(output: f32) -> f32 {
    if output.is_nan() { 0.0 } else { output.clamp(-1e4, 1e4) }
}

fn softmax(logits: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut chances = Vec::from_iter(logits.map(finite));
    let highest = chances.iter().copied().fold(f32::MIN, f32::max);
    chances.iter_mut().for_each(|chance| *chance = (*chance - highest).exp());
    let sum: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= sum);
    chances
}
