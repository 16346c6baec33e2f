//! The way through the trunk.

use dango_rules::Size;
use pulp::{Simd, WithSimd};

use super::heads::{Outputs, add_pooled, outputs};
use super::matrices::Layout;
use super::winograd::Boards;
use super::{Floats, padded, zeros};
use crate::Symmetry;
use crate::inputs::Inputs;
use crate::model::Model;

/// One thread's working memory, which grows to fit the largest batch.
pub(crate) struct Buffers {
    trunk: Floats,
    middle: Floats,
    scratch: Floats,
}

impl Default for Buffers {
    fn default() -> Self {
        Self { trunk: zeros(0), middle: zeros(0), scratch: zeros(0) }
    }
}

/// One run of the network, for `pulp` to dispatch.
pub(crate) struct Forward<'a> {
    pub(crate) model: &'a Model,
    pub(crate) size: Size,
    pub(crate) batch: &'a [(Inputs, Symmetry)],
    pub(crate) buffers: &'a mut Buffers,
}

impl WithSimd for Forward<'_> {
    type Output = Vec<Outputs>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Vec<Outputs> {
        let Self { model, size, batch, buffers: Buffers { trunk, middle, scratch } } = self;
        let lines = usize::from(size.lines());
        let (points, width) = (lines * lines, padded(model.trunk_norm.channels));
        trunk.resize(batch.len() * points * width, 0.0);
        for ((inputs, symmetry), board) in batch.iter().zip(trunk.chunks_exact_mut(points * width))
        {
            first_layer(model, inputs, size, *symmetry, board);
        }

        for block in &model.blocks {
            let middle_width = block.first.outputs();
            middle.resize(batch.len() * points * middle_width, 0.0);
            let from = Boards { values: &trunk[..], lines, width };
            let to = Boards { values: &mut middle[..], lines, width: middle_width };
            block.first.apply::<S, false>(simd, from, to, scratch);
            if let Some(pooling) = &block.pooling {
                for board in middle.chunks_exact_mut(points * middle_width) {
                    add_pooled(pooling, Boards { values: board, lines, width: middle_width });
                }
            }
            let from = Boards { values: &middle[..], lines, width: middle_width };
            let to = Boards { values: &mut trunk[..], lines, width };
            block.second.apply::<S, true>(simd, from, to, scratch);
        }

        // Each point's row has the channels of the heads, and then those of the trunk.
        let heads = model.to_heads.outputs;
        let at = Layout { row_length: heads + width, inputs_at: heads, outputs_at: 0 };
        scratch.resize(scratch.len().max(points * at.row_length), 0.0);
        let rows = &mut scratch[..points * at.row_length];
        let mut all = Vec::with_capacity(batch.len());
        for board in trunk.chunks_exact(points * width) {
            for (row, point) in rows.chunks_exact_mut(at.row_length).zip(board.chunks_exact(width))
            {
                row[heads..].copy_from_slice(point);
                model.trunk_norm.apply(&mut row[heads..]);
            }
            model.to_heads.multiply(simd, 0, rows, at);
            all.push(outputs(model, Boards { values: rows, lines, width: at.row_length }));
        }
        all
    }
}

/// The planes hold only ones and zeros, and mostly zeros. So the first convolution multiplies
/// nothing: each one adds its weights to the points around it.
#[inline(always)]
fn first_layer(model: &Model, inputs: &Inputs, size: Size, symmetry: Symmetry, board: &mut [f32]) {
    let lines = usize::from(size.lines());
    let width = board.len() / (lines * lines);
    let mut bias = model.from_globals.apply(&inputs.globals);
    bias.resize(width, 0.0);
    for point in board.chunks_exact_mut(width) {
        point.copy_from_slice(&bias);
    }
    let span = model.from_planes.len().isqrt();
    for (plane, points) in inputs.planes.iter().enumerate() {
        for point in points.iter() {
            let index = symmetry.index(size, point);
            let (bottom, right) = (index / lines + span / 2, index % lines + span / 2);
            for y in (bottom + 1).saturating_sub(span)..lines.min(bottom + 1) {
                for x in (right + 1).saturating_sub(span)..lines.min(right + 1) {
                    let weights = model.from_planes[(bottom - y) * span + right - x].row(plane);
                    for (sum, weight) in board[(y * lines + x) * width..].iter_mut().zip(weights) {
                        *sum += weight;
                    }
                }
            }
        }
    }
}
