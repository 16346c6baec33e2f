//! The forward pass, which evaluates a position.

use super::inputs::{GLOBALS, Inputs};
use super::kernel::{BLOCK, add_scaled, multiply_add};
use super::layout::{Head, Hidden, LAYERS, OUTPUTS, PointOutputs, WIDTH};
use super::weights::Weights;
use crate::dango::group_map::GroupMap;
use crate::dango::position::Position;
use crate::dango::setup::Setup;
use crate::dango::simd::with_simd;

/// The buffers for evaluating the positions of one game. Evaluating doesn't allocate.
pub(in crate::dango) struct Evaluator {
    pub(super) inputs: Inputs,
    /// Each spot's hidden units before and after each layer. Rows past the board stay zero.
    pub(super) hidden: [Vec<Hidden>; LAYERS + 1],
    pub(super) gathered: Vec<[f32; 3 * WIDTH]>,
    sums: Vec<Hidden>,
    /// The mean hidden units of each chain or region.
    pub(super) means: Vec<Hidden>,
    pub(super) group_sums: Vec<Hidden>,
    outputs: Vec<PointOutputs>,
}

impl Evaluator {
    pub(in crate::dango) fn new(setup: &Setup) -> Self {
        let rows = setup.area().next_multiple_of(BLOCK);
        let layer = vec![[0.0; WIDTH]; rows];
        Self {
            inputs: Inputs::new(setup),
            hidden: std::array::from_fn(|_| vec![[0.0; WIDTH]; rows + 1]),
            gathered: vec![[0.0; 3 * WIDTH]; rows],
            sums: layer.clone(),
            means: layer.clone(),
            group_sums: layer,
            outputs: vec![[0.0; OUTPUTS]; rows],
        }
    }

    /// Black's expected final lead before komi. No drawn card may be waiting.
    pub(in crate::dango) fn evaluate(
        &mut self,
        setup: &Setup,
        weights: &Weights,
        position: &Position,
    ) -> f32 {
        debug_assert!(position.drawn.is_none());
        self.inputs.read(setup, position);
        with_simd(
            #[inline(always)]
            || self.forward(setup, weights),
        );
        let mut lead = 0.0;
        for output in &mut self.outputs[..setup.area()] {
            let owner = &mut output[Head::Owner as usize];
            *owner /= (1.0 + *owner * *owner).sqrt();
            lead += *owner - output[Head::Spending as usize];
        }
        position.turn.sign() * lead - position.board_state.spent_lead()
    }

    /// The outputs for each point of the position last evaluated.
    pub(in crate::dango) fn outputs(&self, setup: &Setup) -> &[PointOutputs] {
        &self.outputs[..setup.area()]
    }

    #[inline(always)]
    fn forward(&mut self, setup: &Setup, weights: &Weights) {
        let Inputs { points, globals, group_map, .. } = &self.inputs;
        let area = setup.area();
        self.sums.fill(bias(globals, &weights.global));
        multiply_add(points, &weights.input, &mut self.sums);
        for (hidden, sum) in self.hidden[0].iter_mut().zip(&self.sums[..area]) {
            *hidden = units(|unit| rectified(sum[unit]));
        }
        for (depth, layer) in weights.layers.iter().enumerate() {
            let (done, rest) = self.hidden.split_at_mut(depth + 1);
            let (before, after) = (&done[depth], &mut rest[0]);
            let groups = pool(group_map, before, &mut self.means);
            self.group_sums[..groups].fill(bias(globals, &layer.global));
            multiply_add(&self.means[..groups], &layer.group, &mut self.group_sums[..groups]);
            for (sum, &group) in self.sums.iter_mut().zip(&group_map.group_of) {
                *sum = self.group_sums[usize::from(group)];
            }
            gather(setup, before, &mut self.gathered);
            multiply_add(&self.gathered, &layer.local, &mut self.sums);
            for ((after, before), sum) in after.iter_mut().zip(before).zip(&self.sums[..area]) {
                *after = units(|unit| before[unit] + rectified(sum[unit]));
            }
        }
        self.outputs.fill([0.0; OUTPUTS]);
        multiply_add(&self.hidden[LAYERS], &weights.output, &mut self.outputs);
    }
}

/// Like `array::from_fn`, which is not always inlined and is then compiled without AVX2.
#[inline(always)]
pub(super) fn units(unit: impl Fn(usize) -> f32) -> Hidden {
    let mut units = [0.0; WIDTH];
    for (index, slot) in units.iter_mut().enumerate() {
        *slot = unit(index);
    }
    units
}

#[inline(always)]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[inline(always)]
fn bias(globals: &[f32; GLOBALS], weights: &[Hidden; GLOBALS]) -> Hidden {
    let mut bias = [0.0; WIDTH];
    for (row, &global) in weights.iter().zip(globals) {
        add_scaled(&mut bias, row, global);
    }
    bias
}

/// Writes each group's mean, and returns the number of rows, padded to whole blocks.
#[inline(always)]
pub(super) fn pool(group_map: &GroupMap, hidden: &[Hidden], means: &mut [Hidden]) -> usize {
    let rows = group_map.groups.len().next_multiple_of(BLOCK);
    means[..rows].fill([0.0; WIDTH]);
    for (hidden, &group) in hidden.iter().zip(&group_map.group_of) {
        let mut sum = means[usize::from(group)];
        add_scaled(&mut sum, hidden, 1.0);
        means[usize::from(group)] = sum;
    }
    for (mean, group) in means.iter_mut().zip(&group_map.groups) {
        let share = 1.0 / f32::from(group.size);
        mean.iter_mut().for_each(|unit| *unit *= share);
    }
    rows
}

/// Writes a layer's input for each point: its own units, half the sum of its neighbours' and half
/// the sum of its diagonal neighbours'.
#[inline(always)]
pub(super) fn gather(setup: &Setup, hidden: &[Hidden], gathered: &mut [[f32; 3 * WIDTH]]) {
    for ((row, own), around) in gathered.iter_mut().zip(hidden).zip(&setup.around) {
        row[..WIDTH].copy_from_slice(own);
        for (part, spots) in around.as_chunks::<4>().0.iter().enumerate() {
            let near = |index: usize| &hidden[usize::from(spots[index])];
            let (a, b, c, d) = (near(0), near(1), near(2), near(3));
            let sum = units(|unit| 0.5 * ((a[unit] + b[unit]) + (c[unit] + d[unit])));
            row[(part + 1) * WIDTH..][..WIDTH].copy_from_slice(&sum);
        }
    }
}
