//! Back-propagation, for the trainer.

use std::array;

use super::forward::{Evaluator, gather, pool, units};
use super::inputs::GLOBALS;
use super::kernel::{BLOCK, add_scaled, correlate, multiply_add};
use super::layout::{Hidden, LAYERS, OUTPUTS, PointOutputs, WIDTH};
use super::weights::{Layer, Weights};
use crate::dango::setup::Setup;
use crate::dango::simd::with_simd;

/// The transposed weights, which carry errors from the outputs back to the inputs.
pub(in crate::dango) struct Backward {
    /// Gathering neighbours is symmetric, so each of the three blocks is transposed in place.
    local: [[Hidden; 3 * WIDTH]; LAYERS],
    group: [[Hidden; WIDTH]; LAYERS],
    output: [Hidden; OUTPUTS],
}

fn transposed<const N: usize>(blocks: &[Hidden; N]) -> [Hidden; N] {
    array::from_fn(|row| array::from_fn(|unit| blocks[row / WIDTH * WIDTH + unit][row % WIDTH]))
}

impl Backward {
    pub(in crate::dango) fn new(weights: &Weights) -> Self {
        Self {
            local: weights.layers.each_ref().map(|layer| transposed(&layer.local)),
            group: weights.layers.each_ref().map(|layer| transposed(&layer.group)),
            output: array::from_fn(|head| array::from_fn(|unit| weights.output[unit][head])),
        }
    }

    /// Adds to `slopes` the gradient for the position that `evaluator` evaluated last. `errors` are
    /// the loss's derivatives at each point's outputs; for the owner, before it is squashed to
    /// -1..1.
    pub(in crate::dango) fn propagate(
        &self,
        setup: &Setup,
        evaluator: &mut Evaluator,
        errors: &[PointOutputs],
        slopes: &mut Weights,
    ) {
        let rows = setup.area().next_multiple_of(BLOCK);
        let mut errors = errors.to_vec();
        errors.resize(rows, [0.0; OUTPUTS]);
        let mut gradient = vec![[0.0; WIDTH]; rows];
        correlate(&evaluator.hidden[LAYERS], &errors, &mut slopes.output);
        multiply_add(&errors, &self.output, &mut gradient);
        with_simd(
            #[inline(always)]
            || {
                for (depth, slopes) in slopes.layers.iter_mut().enumerate().rev() {
                    self.through_layer(setup, evaluator, depth, &mut gradient, slopes);
                }
                for (gradient, hidden) in gradient.iter_mut().zip(&evaluator.hidden[0]) {
                    *gradient = units(|i| if hidden[i] > 0.0 { gradient[i] } else { 0.0 });
                }
                correlate(&evaluator.inputs.points, &gradient, &mut slopes.input);
                add_bias_gradient(&evaluator.inputs.globals, &gradient, &mut slopes.global);
            },
        );
    }

    #[inline(always)]
    fn through_layer(
        &self,
        setup: &Setup,
        evaluator: &mut Evaluator,
        depth: usize,
        gradient: &mut [Hidden],
        slopes: &mut Layer,
    ) {
        let Evaluator { inputs, hidden, gathered, means, group_sums, .. } = evaluator;
        let (group_map, before, after) = (&inputs.group_map, &hidden[depth], &hidden[depth + 1]);
        let mut active = vec![[0.0; WIDTH]; before.len()];
        for (spot, active) in active[..setup.area()].iter_mut().enumerate() {
            let (before, after, gradient) = (before[spot], after[spot], gradient[spot]);
            *active = units(|i| if after[i] > before[i] { gradient[i] } else { 0.0 });
        }
        gather(setup, before, gathered);
        correlate(gathered, &active, &mut slopes.local);
        gather(setup, &active, gathered);
        multiply_add(gathered, &self.local[depth], gradient);

        let groups = pool(group_map, &active, means);
        let mut totals = means[..groups].to_vec();
        group_sums[..groups].fill([0.0; WIDTH]);
        multiply_add(&totals, &self.group[depth], &mut group_sums[..groups]);
        for (gradient, &group) in gradient.iter_mut().zip(&group_map.group_of) {
            add_scaled(gradient, &group_sums[usize::from(group)], 1.0);
        }
        for (total, group) in totals.iter_mut().zip(&group_map.groups) {
            total.iter_mut().for_each(|unit| *unit *= f32::from(group.size));
        }
        pool(group_map, before, means);
        correlate(means, &totals, &mut slopes.group);
        add_bias_gradient(&inputs.globals, &totals, &mut slopes.global);
    }
}

#[inline(always)]
fn add_bias_gradient(
    globals: &[f32; GLOBALS],
    gradient: &[Hidden],
    slopes: &mut [Hidden; GLOBALS],
) {
    let mut total = [0.0; WIDTH];
    gradient.iter().for_each(|gradient| add_scaled(&mut total, gradient, 1.0));
    for (slope, &global) in slopes.iter_mut().zip(globals) {
        add_scaled(slope, &total, global);
    }
}
