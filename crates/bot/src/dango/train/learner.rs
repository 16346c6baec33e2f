//! Losses, and gradient descent by Adam.

use super::selfplay::{Sample, SelfPlay, TriedMove};
use crate::dango::net::{Backward, GAIN_UNIT, Head, OUTPUTS, PointOutputs, Weights};
use crate::rng::Rng;

/// The weight of the error in the total lead, relative to the errors at single points.
const LEAD_WEIGHT: f32 = 6.0;
const RANKING_WEIGHT: f32 = 0.6;
/// A move's ranking error is clipped to this many gain units, so that outliers don't dominate.
const RANKING_CLIP: f32 = 2.0;
const MOMENTUM: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.995;

/// Sums of squared errors, in points.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Errors {
    pub(super) samples: f32,
    pub(super) lead: f32,
    pub(super) owner: f32,
    pub(super) tried_moves: f32,
    pub(super) ranking: f32,
}

pub(super) struct Learner {
    pub(super) weights: Box<Weights>,
    pub(super) errors: Errors,
    momentum: Box<Weights>,
    variance: Box<Weights>,
    steps: i32,
}

/// Random initial weights, scaled so that no layer's output swamps the one before.
pub(super) fn random_weights(rng: &mut Rng) -> Box<Weights> {
    let mut weights = Weights::zero();
    let matrices = weights.matrices().count();
    for (index, matrix) in weights.matrices().enumerate() {
        let scale = if index == 0 {
            0.8
        } else if index + 1 == matrices {
            0.05
        } else {
            0.2
        };
        matrix.iter_mut().for_each(|weight| *weight = scale * (rng.unit() - 0.5));
    }
    weights
}

impl Learner {
    pub(super) fn new(weights: Box<Weights>) -> Self {
        let (momentum, variance) = (Weights::zero(), Weights::zero());
        Self { weights, errors: Errors::default(), momentum, variance, steps: 0 }
    }

    /// One step of gradient descent on a batch of samples, each with the index of the board that it
    /// was played on.
    pub(super) fn learn(&mut self, boards: &mut [SelfPlay], batch: &[&(usize, Sample)], rate: f32) {
        let (backward, mut slopes) = (Backward::new(&self.weights), Weights::zero());
        for (board_index, sample) in batch {
            let SelfPlay { setup, evaluator, .. } = &mut boards[*board_index];
            evaluator.evaluate(setup, &self.weights, &sample.position);
            let outputs = evaluator.outputs(setup);
            let mut errors = vec![[0.0; OUTPUTS]; outputs.len()];
            self.add_value_errors(sample, outputs, &mut errors);
            self.add_policy_errors(sample, outputs, &mut errors);
            backward.propagate(setup, evaluator, &errors, &mut slopes);
        }
        self.descend(&mut slopes, rate);
    }

    fn add_value_errors(
        &mut self,
        sample: &Sample,
        outputs: &[PointOutputs],
        errors: &mut [PointOutputs],
    ) {
        let (owner, spending) = (Head::Owner as usize, Head::Spending as usize);
        let (side, area, mut lead_error) = (sample.position.turn.sign(), outputs.len() as f32, 0.0);
        for ((error, output), label) in errors.iter_mut().zip(outputs).zip(&sample.labels) {
            error[owner] = output[owner] - side * label[0];
            error[spending] = output[spending] - side * label[1];
            lead_error += error[owner] - error[spending];
            self.errors.owner += error[owner].powi(2) / area;
        }
        let shared = LEAD_WEIGHT * lead_error / area;
        for (error, output) in errors.iter_mut().zip(outputs) {
            let squashing = 1.0 - output[owner].powi(2);
            error[owner] += shared * squashing * squashing.sqrt();
            error[spending] -= shared;
        }
        self.errors.samples += 1.0;
        self.errors.lead += lead_error.powi(2);
    }

    /// The policy's loss. Only the differences between the moves tried for one card are learnt.
    fn add_policy_errors(
        &mut self,
        sample: &Sample,
        outputs: &[PointOutputs],
        errors: &mut [PointOutputs],
    ) {
        let miss = |tried| {
            let score: f32 = terms(sample, tried).map(|(spot, head)| outputs[spot][head]).sum();
            score - tried.lead / GAIN_UNIT
        };
        let centred = |values: Vec<f32>| {
            let mean = values.iter().sum::<f32>() / values.len() as f32;
            values.into_iter().map(move |value| value - mean)
        };
        let misses: Vec<f32> = centred(sample.tried_moves.iter().map(miss).collect()).collect();
        self.errors.tried_moves += misses.len() as f32;
        self.errors.ranking += misses.iter().map(|miss| (miss * GAIN_UNIT).powi(2)).sum::<f32>();
        let clipped = misses.iter().map(|miss| miss.clamp(-RANKING_CLIP, RANKING_CLIP));
        for (tried, miss) in sample.tried_moves.iter().zip(centred(clipped.collect())) {
            let slope = RANKING_WEIGHT * miss / (1.0 + 0.1 * tried.captured.len() as f32);
            terms(sample, tried).for_each(|(spot, head)| errors[spot][head] += slope);
        }
    }

    fn descend(&mut self, slopes: &mut Weights, rate: f32) {
        self.steps += 1;
        let warm_up = (self.steps as f32 / 100.0).min(1.0);
        let rate = warm_up * rate * (1.0 - VARIANCE_DECAY.powi(self.steps)).sqrt();
        let history = self.momentum.matrices().zip(self.variance.matrices());
        for ((weights, slopes), (momenta, variances)) in
            self.weights.matrices().zip(slopes.matrices()).zip(history)
        {
            for ((weight, slope), (momentum, variance)) in
                weights.iter_mut().zip(slopes).zip(momenta.iter_mut().zip(variances))
            {
                // The small constants keep unused weights' history clear of slow subnormal floats.
                *momentum += (1.0 - MOMENTUM) * (*slope + 1e-12 - *momentum);
                *variance += (1.0 - VARIANCE_DECAY) * (*slope * *slope + 1e-6 - *variance);
                *weight -= rate * *momentum / variance.sqrt();
            }
        }
    }
}

/// The outputs whose sum is a move's score, as spot and head.
fn terms<'a>(sample: &Sample, tried: &'a TriedMove) -> impl Iterator<Item = (usize, usize)> + 'a {
    let head = sample.head as usize;
    let stones = tried.stones.iter().map(move |&spot| (spot.into(), head));
    stones.chain(tried.captured.iter().map(|&spot| (spot.into(), Head::Capture as usize)))
}
