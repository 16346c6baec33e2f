//! Losses, and gradient descent by Adam.

use super::selfplay::{Sample, Trial, Venue};
use crate::dango::net::{Backward, GAIN_UNIT, Head, OUTPUTS, Outlook, Weights};
use crate::dango::position::sign;
use crate::rng::Rng;

/// The weight of the error in the total lead, relative to the errors at single points.
const LEAD_WEIGHT: f32 = 6.0;
const RANKING_WEIGHT: f32 = 0.6;
/// A move's ranking error is clipped to this many gain units, so that outliers don't dominate.
const RANKING_CLIP: f32 = 2.0;
const MOMENTUM: f32 = 0.9;
const SPREAD_MEMORY: f32 = 0.995;

/// Sums of squared errors, in points.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Errors {
    pub(super) samples: f32,
    pub(super) lead: f32,
    pub(super) owner: f32,
    pub(super) trials: f32,
    pub(super) ranking: f32,
}

pub(super) struct Learner {
    pub(super) weights: Box<Weights>,
    pub(super) errors: Errors,
    momentum: Box<Weights>,
    spread: Box<Weights>,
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
        let (momentum, spread) = (Weights::zero(), Weights::zero());
        Self { weights, errors: Errors::default(), momentum, spread, steps: 0 }
    }

    /// One step of gradient descent on a batch of samples, each with the index of the board that it
    /// was played on.
    pub(super) fn learn(&mut self, venues: &mut [Venue], batch: &[&(usize, Sample)], rate: f32) {
        let (backward, mut slopes) = (Backward::new(&self.weights), Weights::zero());
        for (venue, sample) in batch {
            let Venue { setup, judge, .. } = &mut venues[*venue];
            judge.judge(setup, &self.weights, &sample.position);
            let outlooks = judge.outlooks(setup);
            let mut errors = vec![[0.0; OUTPUTS]; outlooks.len()];
            self.blame_fates(sample, outlooks, &mut errors);
            self.blame_ranking(sample, outlooks, &mut errors);
            backward.propagate(setup, judge, &errors, &mut slopes);
        }
        self.descend(&mut slopes, rate);
    }

    fn blame_fates(&mut self, sample: &Sample, outlooks: &[Outlook], errors: &mut [Outlook]) {
        let (owner, spending) = (Head::Owner as usize, Head::Spending as usize);
        let (side, area, mut lead_error) = (sign(sample.position.turn), outlooks.len() as f32, 0.0);
        for ((error, outlook), fate) in errors.iter_mut().zip(outlooks).zip(&sample.fates) {
            error[owner] = outlook[owner] - side * fate[0];
            error[spending] = outlook[spending] - side * fate[1];
            lead_error += error[owner] - error[spending];
            self.errors.owner += error[owner].powi(2) / area;
        }
        let shared = LEAD_WEIGHT * lead_error / area;
        for (error, outlook) in errors.iter_mut().zip(outlooks) {
            let squashing = 1.0 - outlook[owner].powi(2);
            error[owner] += shared * squashing * squashing.sqrt();
            error[spending] -= shared;
        }
        self.errors.samples += 1.0;
        self.errors.lead += lead_error.powi(2);
    }

    /// The policy's loss. Only the differences between the moves tried for one card are learnt.
    fn blame_ranking(&mut self, sample: &Sample, outlooks: &[Outlook], errors: &mut [Outlook]) {
        let miss = |trial| {
            let score: f32 = terms(sample, trial).map(|(spot, head)| outlooks[spot][head]).sum();
            score - trial.lead / GAIN_UNIT
        };
        let centred = |values: Vec<f32>| {
            let mean = values.iter().sum::<f32>() / values.len() as f32;
            values.into_iter().map(move |value| value - mean)
        };
        let misses: Vec<f32> = centred(sample.trials.iter().map(miss).collect()).collect();
        self.errors.trials += misses.len() as f32;
        self.errors.ranking += misses.iter().map(|miss| (miss * GAIN_UNIT).powi(2)).sum::<f32>();
        let clipped = misses.iter().map(|miss| miss.clamp(-RANKING_CLIP, RANKING_CLIP));
        for (trial, miss) in sample.trials.iter().zip(centred(clipped.collect())) {
            let slope = RANKING_WEIGHT * miss / (1.0 + 0.1 * trial.captured.len() as f32);
            terms(sample, trial).for_each(|(spot, head)| errors[spot][head] += slope);
        }
    }

    fn descend(&mut self, slopes: &mut Weights, rate: f32) {
        self.steps += 1;
        let warm_up = (self.steps as f32 / 100.0).min(1.0);
        let rate = warm_up * rate * (1.0 - SPREAD_MEMORY.powi(self.steps)).sqrt();
        let history = self.momentum.matrices().zip(self.spread.matrices());
        for ((weights, slopes), (momenta, spreads)) in
            self.weights.matrices().zip(slopes.matrices()).zip(history)
        {
            for ((weight, slope), (momentum, spread)) in
                weights.iter_mut().zip(slopes).zip(momenta.iter_mut().zip(spreads))
            {
                // The small constants keep unused weights' history clear of slow subnormal floats.
                *momentum += (1.0 - MOMENTUM) * (*slope + 1e-12 - *momentum);
                *spread += (1.0 - SPREAD_MEMORY) * (*slope * *slope + 1e-6 - *spread);
                *weight -= rate * *momentum / spread.sqrt();
            }
        }
    }
}

/// The outputs whose sum is a move's score, as spot and head.
fn terms<'a>(sample: &Sample, trial: &'a Trial) -> impl Iterator<Item = (usize, usize)> + 'a {
    let head = sample.head as usize;
    let stones = trial.stones.iter().map(move |&spot| (spot.into(), head));
    stones.chain(trial.captured.iter().map(|&spot| (spot.into(), Head::Capture as usize)))
}
