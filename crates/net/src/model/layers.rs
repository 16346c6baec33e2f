//! The small layers, which take too little time to need tuning.

use crate::engine::{Floats, padded, zeros};

/// A matrix with a row for each input, and a bias for each output.
pub(crate) struct Dense {
    weights: Vec<f32>,
    pub(super) bias: Vec<f32>,
}

impl Dense {
    pub(crate) fn new(weights: Vec<f32>, outputs: usize) -> Self {
        Self { weights, bias: vec![0.0; outputs] }
    }

    /// One matrix with the outputs of all these, which must take the same inputs and have no bias.
    pub(super) fn side_by_side(parts: &[&Self]) -> Self {
        let rows =
            (0..parts[0].inputs()).flat_map(|input| parts.iter().map(move |it| it.row(input)));
        Self::new(rows.flatten().copied().collect(), parts.iter().map(|it| it.outputs()).sum())
    }

    pub(crate) fn inputs(&self) -> usize {
        self.weights.len() / self.outputs()
    }

    pub(crate) fn outputs(&self) -> usize {
        self.bias.len()
    }

    /// What one input adds to each output.
    #[inline(always)]
    pub(crate) fn row(&self, input: usize) -> &[f32] {
        &self.weights[input * self.outputs()..][..self.outputs()]
    }

    #[inline(always)]
    pub(crate) fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut outputs = self.bias.clone();
        for (input, row) in inputs.iter().zip(self.weights.chunks_exact(self.outputs())) {
            for (output, weight) in outputs.iter_mut().zip(row) {
                *output += input * weight;
            }
        }
        outputs
    }

    /// The result of a layer that has one output.
    #[inline(always)]
    pub(crate) fn dot(&self, inputs: &[f32]) -> f32 {
        inputs.iter().zip(&self.weights).map(|(input, weight)| input * weight).sum()
    }
}

/// A batch normalisation and the ReLU after it: `max(0, scale × x + bias)` for each channel. It is
/// padded with zeros, so that whatever lies in a buffer's padding is read as zero.
pub(crate) struct Norm {
    pub(crate) scale: Floats,
    pub(crate) bias: Floats,
    pub(crate) channels: usize,
}

impl Norm {
    pub(crate) fn new(scale: &[f32], bias: &[f32]) -> Self {
        let channels = scale.len();
        let pad = |values: &[f32]| {
            let mut floats = zeros(padded(channels));
            floats[..channels].copy_from_slice(values);
            floats
        };
        Self { scale: pad(scale), bias: pad(bias), channels }
    }

    /// Applies it to the first channels of one point.
    #[inline(always)]
    pub(crate) fn apply(&self, point: &mut [f32]) {
        let factors = self.scale.iter().zip(&self.bias[..self.channels]);
        for (value, (scale, bias)) in point.iter_mut().zip(factors) {
            *value = (*value * scale + bias).max(0.0);
        }
    }
}
