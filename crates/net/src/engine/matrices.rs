//! Matrix multiplication, which takes most of an evaluation's time.
//!
//! The matrices have few rows and there are many of them, so each weight comes from main memory and
//! is used only a few times. They are therefore stored in the order of use, and fetched ahead.

use bytemuck::{cast_slice, cast_slice_mut};
use pulp::{Arch, Simd, WithSimd};

use super::{Floats, padded, zeros};
use crate::model::layers::Dense;

/// A *panel* is the weights of all inputs for this many vectors of outputs.
const PANEL_VECTORS: usize = 2;
/// The innermost loop takes this many inputs at a time.
const STEP: usize = 8;
const CACHE_LINE: usize = 64;

type PanelRow<S> = [<S as Simd>::f32s; PANEL_VECTORS];

/// Matrices of one shape, cut into panels.
pub(crate) struct Matrices {
    weights: Floats,
    /// Both are padded.
    pub(super) inputs: usize,
    pub(super) outputs: usize,
}

/// Where a product reads and writes, in a buffer with a row for each vector of inputs.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) row_length: usize,
    pub(super) inputs_at: usize,
    pub(super) outputs_at: usize,
}

struct Lanes;

impl WithSimd for Lanes {
    type Output = usize;

    fn with_simd<S: Simd>(self, _: S) -> usize {
        S::F32_LANES
    }
}

impl Matrices {
    pub(crate) fn new(arch: Arch, matrices: &[Dense]) -> Self {
        let (inputs, outputs) = (padded(matrices[0].inputs()), padded(matrices[0].outputs()));
        let panel_width = PANEL_VECTORS * arch.dispatch(Lanes);
        let mut weights = zeros(matrices.len() * inputs * outputs);
        for (matrix, packed) in matrices.iter().zip(weights.chunks_mut(inputs * outputs)) {
            for input in 0..matrix.inputs() {
                for (panel, part) in matrix.row(input).chunks(panel_width).enumerate() {
                    let start = (panel * inputs + input) * panel_width;
                    packed[start..][..part.len()].copy_from_slice(part);
                }
            }
        }
        Self { weights, inputs, outputs }
    }

    /// Multiplies the inputs in each row of the buffer by one of the matrices.
    #[inline(always)]
    pub(super) fn multiply<S: Simd>(&self, simd: S, index: usize, rows: &mut [f32], at: Layout) {
        let size = self.inputs * self.outputs;
        let matrix: &[PanelRow<S>] = cast_slice(&self.weights[index * size..][..size]);
        let row_count = rows.len() / at.row_length;
        // A block's sums must fit in the registers, beside a row of the panel and an input.
        let most_rows =
            if S::REGISTER_COUNT >= 32 && !cfg!(target_family = "wasm") { 8 } else { 6 };
        let blocks = row_count.div_ceil(most_rows);
        for (number, panel) in matrix.chunks_exact(self.inputs).enumerate() {
            let at =
                Layout { outputs_at: at.outputs_at + number * PANEL_VECTORS * S::F32_LANES, ..at };
            let mut first_row = 0;
            for block in 0..blocks {
                let count = (row_count - first_row).div_ceil(blocks - block);
                let rows = &mut rows[first_row * at.row_length..];
                // Each block fetches its share of a later panel, so that memory is never idle.
                let lines = (STEP * size_of::<PanelRow<S>>()).div_ceil(CACHE_LINE * blocks);
                let start = panel.as_ptr_range().end.cast::<[u8; CACHE_LINE]>();
                let ahead =
                    Ahead { next: start.wrapping_add(block * lines * self.inputs / STEP), lines };
                match count {
                    1 => multiply_block::<S, 1>(simd, panel, rows, at, ahead),
                    2 => multiply_block::<S, 2>(simd, panel, rows, at, ahead),
                    3 => multiply_block::<S, 3>(simd, panel, rows, at, ahead),
                    4 => multiply_block::<S, 4>(simd, panel, rows, at, ahead),
                    5 => multiply_block::<S, 5>(simd, panel, rows, at, ahead),
                    6 => multiply_block::<S, 6>(simd, panel, rows, at, ahead),
                    7 => multiply_block::<S, 7>(simd, panel, rows, at, ahead),
                    _ => multiply_block::<S, 8>(simd, panel, rows, at, ahead),
                }
                first_row += count;
            }
        }
    }
}

/// Memory to bring into the cache while a block is multiplied: so many cache lines in each step.
#[derive(Clone, Copy)]
struct Ahead {
    next: *const [u8; CACHE_LINE],
    lines: usize,
}

impl Ahead {
    #[inline(always)]
    #[allow(unsafe_code)]
    fn fetch(&mut self) {
        for _ in 0..self.lines {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: every x86-64 processor has the instruction, and no address makes it fault.
            unsafe {
                use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
                _mm_prefetch::<_MM_HINT_T0>(self.next.cast());
            }
            self.next = self.next.wrapping_add(1);
        }
    }
}

#[inline(always)]
fn multiply_block<S: Simd, const ROWS: usize>(
    simd: S,
    panel: &[PanelRow<S>],
    rows: &mut [f32],
    at: Layout,
    ahead: Ahead,
) {
    // A function of its own, since the compiler runs out of registers when it is part of a large one.
    simd.vectorize(Block::<S, ROWS> { simd, panel, rows, at, ahead });
}

struct Block<'a, S: Simd, const ROWS: usize> {
    simd: S,
    panel: &'a [PanelRow<S>],
    rows: &'a mut [f32],
    at: Layout,
    ahead: Ahead,
}

impl<S: Simd, const ROWS: usize> WithSimd for Block<'_, S, ROWS> {
    type Output = ();

    #[inline(always)]
    fn with_simd<Same: Simd>(self, _: Same) {
        let Self { simd, panel, rows, at, mut ahead } = self;
        let steps = panel.as_chunks::<STEP>().0;
        let mut inputs: [&[[f32; STEP]]; ROWS] = [&[]; ROWS];
        for (row, inputs) in inputs.iter_mut().enumerate() {
            *inputs = &rows[row * at.row_length + at.inputs_at..].as_chunks().0[..steps.len()];
        }
        let mut sums = [[simd.splat_f32s(0.0); PANEL_VECTORS]; ROWS];
        for (step, weights) in steps.iter().enumerate() {
            ahead.fetch();
            let mut values = [&[0.0; STEP]; ROWS];
            values.iter_mut().zip(&inputs).for_each(|(values, inputs)| *values = &inputs[step]);
            for (input, weights) in weights.iter().enumerate() {
                for (sums, values) in sums.iter_mut().zip(values) {
                    let value = simd.splat_f32s(values[input]);
                    for (sum, &weight) in sums.iter_mut().zip(weights) {
                        *sum = simd.mul_add_e_f32s(value, weight, *sum);
                    }
                }
            }
        }
        for (row, sums) in sums.iter().enumerate() {
            let outputs = &mut rows[row * at.row_length + at.outputs_at..];
            cast_slice_mut(&mut outputs[..PANEL_VECTORS * S::F32_LANES]).copy_from_slice(sums);
        }
    }
}
