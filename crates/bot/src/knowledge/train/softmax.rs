//! A log-linear model of a choice, fitted by AdaGrad.

const LEARNING_RATE: f32 = 0.16;
/// The initial sum of squared gradients. It damps the first steps of a rare feature, and so acts as
/// regularisation.
const FIRST_SQUARES: f32 = 0.3;

struct Alternative {
    /// Where its features end in [`Choice::features`].
    end: usize,
    /// How many alternatives it stands for, when the others were left out by sampling.
    stands_for: f32,
    chosen: bool,
    odds: f32,
}

/// Alternatives, each a list of features. Several may be marked as chosen if they mean one move.
#[derive(Default)]
pub(super) struct Choice {
    features: Vec<u32>,
    alternatives: Vec<Alternative>,
}

impl Choice {
    pub(super) fn add_feature(&mut self, feature: usize) {
        self.features.push(feature as u32);
    }

    /// Makes an alternative of the features added since the last.
    pub(super) fn close(&mut self, chosen: bool, stands_for: f32) {
        let end = self.features.len();
        self.alternatives.push(Alternative { end, stands_for, chosen, odds: 0.0 });
    }

    pub(super) fn has_chosen(&self) -> bool {
        self.alternatives.iter().any(|alternative| alternative.chosen)
    }

    pub(super) fn clear(&mut self) {
        self.features.clear();
        self.alternatives.clear();
    }
}

/// How well a model predicted a choice, before it learnt from it.
pub(super) struct Fit {
    /// Whether no alternative had better odds than the chosen.
    pub(super) guessed: bool,
    pub(super) log_likelihood: f32,
    pub(super) mean_odds: f32,
}

pub(super) struct Model {
    /// Each feature's weight, and the sum of its squared gradients.
    parameters: Vec<[f32; 2]>,
    /// Each feature's gradient in the present choice.
    gradients: Vec<f32>,
}

impl Model {
    pub(super) fn new(features: usize) -> Self {
        Self { parameters: vec![[0.0, FIRST_SQUARES]; features], gradients: vec![0.0; features] }
    }

    pub(super) fn weight(&self, feature: usize) -> f32 {
        self.parameters[feature][0]
    }

    /// Evaluates the model on a choice, in which at least one alternative must be marked as chosen.
    pub(super) fn evaluate(&self, choice: &mut Choice) -> Fit {
        let (mut start, mut total, mut chosen, mut count, mut best) = (0, 0.0, 0.0, 0.0, 0.0_f32);
        for alternative in &mut choice.alternatives {
            let features = &choice.features[start..alternative.end];
            let odds = features.iter().map(|&f| self.weight(f as usize)).sum::<f32>().exp();
            (start, best) = (alternative.end, best.max(odds));
            alternative.odds = odds * alternative.stands_for;
            total += alternative.odds;
            count += alternative.stands_for;
            chosen += if alternative.chosen { odds } else { 0.0 };
        }
        Fit {
            guessed: chosen >= best,
            log_likelihood: (chosen / total).ln(),
            mean_odds: total / count,
        }
    }

    /// Takes one step towards making the chosen alternatives likelier.
    pub(super) fn learn(&mut self, choice: &mut Choice) -> Fit {
        let fit = self.evaluate(choice);
        let total: f32 = choice.alternatives.iter().map(|alternative| alternative.odds).sum();
        let chosen = total * fit.log_likelihood.exp();
        let mut start = 0;
        for &Alternative { end, chosen: is_chosen, odds, .. } in &choice.alternatives {
            let gradient = f32::from(is_chosen) * odds / chosen - odds / total;
            for &feature in &choice.features[start..end] {
                self.gradients[feature as usize] += gradient;
            }
            start = end;
        }
        for &feature in &choice.features {
            let gradient = std::mem::take(&mut self.gradients[feature as usize]);
            let [weight, squares] = &mut self.parameters[feature as usize];
            *squares += gradient * gradient;
            *weight += LEARNING_RATE * gradient / squares.sqrt();
        }
        fit
    }
}
