//! Back-propagation, for the trainer.

use std::array;

use super::inputs::GLOBALS;
use super::kernel::{BLOCK, add_scaled, correlate, multiply_add};
use super::weights::Layer;
use super::{Hidden, Judge, LAYERS, OUTPUTS, Outlook, WIDTH, Weights, gather, pool, units};
use crate::dango::setup::Setup;
use crate::dango::simd::widest;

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
        judge: &mut Judge,
        errors: &[Outlook],
        slopes: &mut Weights,
    ) {
        let rows = setup.area().next_multiple_of(BLOCK);
        let mut errors = errors.to_vec();
        errors.resize(rows, [0.0; OUTPUTS]);
        let mut blame = vec![[0.0; WIDTH]; rows];
        correlate(&judge.hidden[LAYERS], &errors, &mut slopes.output);
        multiply_add(&errors, &self.output, &mut blame);
        widest(
            #[inline(always)]
            || {
                for (depth, slopes) in slopes.layers.iter_mut().enumerate().rev() {
                    self.through_layer(setup, judge, depth, &mut blame, slopes);
                }
                for (blame, hidden) in blame.iter_mut().zip(&judge.hidden[0]) {
                    *blame = units(|i| if hidden[i] > 0.0 { blame[i] } else { 0.0 });
                }
                correlate(&judge.inputs.points, &blame, &mut slopes.input);
                blame_bias(&judge.inputs.globals, &blame, &mut slopes.global);
            },
        );
    }

    #[inline(always)]
    fn through_layer(
        &self,
        setup: &Setup,
        judge: &mut Judge,
        depth: usize,
        blame: &mut [Hidden],
        slopes: &mut Layer,
    ) {
        let Judge { inputs, hidden, gathered, means, group_sums, .. } = judge;
        let (survey, before, after) = (&inputs.survey, &hidden[depth], &hidden[depth + 1]);
        let mut active = vec![[0.0; WIDTH]; before.len()];
        for (spot, active) in active[..setup.area()].iter_mut().enumerate() {
            let (before, after, blame) = (before[spot], after[spot], blame[spot]);
            *active = units(|i| if after[i] > before[i] { blame[i] } else { 0.0 });
        }
        gather(setup, before, gathered);
        correlate(gathered, &active, &mut slopes.local);
        gather(setup, &active, gathered);
        multiply_add(gathered, &self.local[depth], blame);

        let groups = pool(survey, &active, means);
        let mut totals = means[..groups].to_vec();
        group_sums[..groups].fill([0.0; WIDTH]);
        multiply_add(&totals, &self.group[depth], &mut group_sums[..groups]);
        for (blame, &group) in blame.iter_mut().zip(&survey.group_of) {
            add_scaled(blame, &group_sums[usize::from(group)], 1.0);
        }
        for (total, group) in totals.iter_mut().zip(&survey.groups) {
            total.iter_mut().for_each(|unit| *unit *= f32::from(group.size));
        }
        pool(survey, before, means);
        correlate(means, &totals, &mut slopes.group);
        blame_bias(&inputs.globals, &totals, &mut slopes.global);
    }
}

#[inline(always)]
fn blame_bias(globals: &[f32; GLOBALS], blame: &[Hidden], slopes: &mut [Hidden; GLOBALS]) {
    let mut total = [0.0; WIDTH];
    blame.iter().for_each(|blame| add_scaled(&mut total, blame, 1.0));
    for (slope, &global) in slopes.iter_mut().zip(globals) {
        add_scaled(slope, &total, global);
    }
}
