//! 3×3 convolutions by Winograd's method F(5×5, 3×3).
//!
//! A tile of 5×5 outputs needs 7×7 inputs. Both the inputs and the filter are transformed to 7×7
//! *terms*, the terms are multiplied one by one, and the products are transformed back. That takes
//! 49 multiplications for each pair of channels in place of 225. Tiles of five also waste little on
//! boards of 9, 13 and 19 lines.
//!
//! The transforms evaluate polynomials at the points in `NODES` and at infinity.

use bytemuck::{cast_slice, cast_slice_mut};
use pulp::{Arch, Simd};

use super::matrices::Layout;
use super::{Floats, Matrices};
use crate::model::layers::{Dense, Norm};

const TILE: usize = 5;
const SPAN: usize = 7;
const TERMS: usize = SPAN * SPAN;
const NODES: [f64; SPAN - 1] = [0.0, 1.0, -1.0, 2.0, -2.0, 0.5];

/// How many tiles cover a board.
pub(crate) const fn tiles(lines: usize) -> usize {
    lines.div_ceil(TILE).pow(2)
}

/// A normalisation and ReLU, and the convolution after them.
pub(crate) struct Convolution {
    norm: Norm,
    terms: Matrices,
}

/// The channels of a batch of boards, point by point.
pub(super) struct Boards<Values> {
    pub(super) values: Values,
    pub(super) lines: usize,
    /// The floats from one point to the next.
    pub(super) width: usize,
}

impl Convolution {
    /// Takes the filter's nine matrices, row by row.
    pub(crate) fn new(arch: Arch, norm: Norm, taps: &[Dense]) -> Self {
        let (inputs, outputs) = (taps[0].inputs(), taps[0].outputs());
        let transform = |term: usize| {
            let (down, across) = (filter_factors(term / SPAN), filter_factors(term % SPAN));
            let mut sums = vec![0.0; inputs * outputs];
            for (index, tap) in taps.iter().enumerate() {
                let factor = (down[index / 3] * across[index % 3]) as f32;
                for (input, sums) in sums.chunks_mut(outputs).enumerate() {
                    sums.iter_mut().zip(tap.row(input)).for_each(|(sum, it)| *sum += factor * it);
                }
            }
            Dense::new(sums, outputs)
        };
        Self { norm, terms: Matrices::new(arch, &Vec::from_iter((0..TERMS).map(transform))) }
    }

    /// With padding.
    pub(super) fn outputs(&self) -> usize {
        self.terms.outputs
    }

    /// Writes the convolution of `from` to `to`, or with `ADD` adds it to what is there.
    #[inline(always)]
    pub(super) fn apply<S: Simd, const ADD: bool>(
        &self,
        simd: S,
        from: Boards<&[f32]>,
        to: Boards<&mut [f32]>,
        scratch: &mut Floats,
    ) {
        // Each tile has a row with a slot for each term and a spare one. A term's product goes to the
        // slot before it, so that inputs and products share the cache.
        let slot = self.terms.inputs.max(self.terms.outputs);
        let row_length = (TERMS + 1) * slot;
        let (lines, points) = (from.lines, from.lines * from.lines);
        let boards = from.values.len() / (points * from.width);
        let needed = boards * tiles(lines) * row_length;
        scratch.resize(needed.max(scratch.len()), 0.0);
        let rows = &mut scratch[..needed];
        let across = lines.div_ceil(TILE);
        let tile = |row: usize| Tile {
            board: row / tiles(lines),
            top: row / across % across * TILE,
            left: row % across * TILE,
        };

        for (index, row) in rows.chunks_exact_mut(row_length).enumerate() {
            self.transform_inputs(simd, &from, tile(index), cast_slice_mut(&mut row[slot..]));
        }
        for term in 0..TERMS {
            let at = Layout { row_length, inputs_at: (term + 1) * slot, outputs_at: term * slot };
            self.terms.multiply(simd, term, rows, at);
        }
        let mut to = to;
        for (index, row) in rows.chunks_exact(row_length).enumerate() {
            let products = cast_slice(&row[..TERMS * slot]);
            self.transform_products::<S, ADD>(simd, products, tile(index), &mut to);
        }
    }

    #[inline(always)]
    fn transform_inputs<S: Simd>(
        &self,
        simd: S,
        from: &Boards<&[f32]>,
        tile: Tile,
        terms: &mut [S::f32s],
    ) {
        let (values, width): (&[S::f32s], _) = (cast_slice(from.values), from.width / S::F32_LANES);
        let (slot, lines, zero) = (terms.len() / TERMS, from.lines, simd.splat_f32s(0.0));
        let (scales, biases) = (cast_slice(&self.norm.scale), cast_slice(&self.norm.bias));
        for (channel, (&scale, &bias)) in scales.iter().zip(biases).enumerate() {
            let mut half_done = [[zero; SPAN]; SPAN];
            for (y, result) in half_done.iter_mut().enumerate() {
                // The inputs start one line before the tile, and are zero off the board.
                let y = (tile.top + y).wrapping_sub(1);
                if y >= lines {
                    continue;
                }
                let mut line = [zero; SPAN];
                for (x, input) in line.iter_mut().enumerate() {
                    let x = (tile.left + x).wrapping_sub(1);
                    if x < lines {
                        let value =
                            values[((tile.board * lines + y) * lines + x) * width + channel];
                        *input = simd.max_f32s(simd.mul_add_e_f32s(value, scale, bias), zero);
                    }
                }
                *result = to_terms(simd, line);
            }
            for x in 0..SPAN {
                let [a, b, c, d, e, f, g] = &half_done;
                let column = to_terms(simd, [a[x], b[x], c[x], d[x], e[x], f[x], g[x]]);
                for (y, &term) in column.iter().enumerate() {
                    terms[(y * SPAN + x) * slot + channel] = term;
                }
            }
        }
    }

    #[inline(always)]
    fn transform_products<S: Simd, const ADD: bool>(
        &self,
        simd: S,
        products: &[S::f32s],
        tile: Tile,
        to: &mut Boards<&mut [f32]>,
    ) {
        let (values, width): (&mut [S::f32s], _) =
            (cast_slice_mut(to.values), to.width / S::F32_LANES);
        let (slot, lines, zero) = (products.len() / TERMS, to.lines, simd.splat_f32s(0.0));
        for channel in 0..self.terms.outputs / S::F32_LANES {
            let mut half_done = [[zero; TILE]; SPAN];
            for (x, result) in half_done.iter_mut().enumerate() {
                let mut column = [zero; SPAN];
                for (y, product) in column.iter_mut().enumerate() {
                    *product = products[(y * SPAN + x) * slot + channel];
                }
                *result = from_products(simd, column);
            }
            for y in 0..TILE.min(lines - tile.top) {
                let [a, b, c, d, e, f, g] = &half_done;
                let line = from_products(simd, [a[y], b[y], c[y], d[y], e[y], f[y], g[y]]);
                let first_point = (tile.board * lines + tile.top + y) * lines + tile.left;
                for (x, &output) in line.iter().enumerate() {
                    if tile.left + x < lines {
                        let value = &mut values[(first_point + x) * width + channel];
                        *value = if ADD { simd.add_f32s(*value, output) } else { output };
                    }
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Tile {
    board: usize,
    top: usize,
    left: usize,
}

/// What each of three weights in a line of the filter adds to one term.
fn filter_factors(term: usize) -> [f64; 3] {
    let Some(&node) = NODES.get(term) else { return [0.0, 0.0, 1.0] };
    let others = NODES.iter().filter(|&&other| other != node);
    let divisor: f64 = others.map(|other| node - other).product();
    [1.0, node, node * node].map(|power| power / divisor)
}

/// `factor × a + b`
#[inline(always)]
fn scaled_sum<S: Simd>(simd: S, factor: f32, a: S::f32s, b: S::f32s) -> S::f32s {
    simd.mul_add_e_f32s(simd.splat_f32s(factor), a, b)
}

/// For each node, sums the inputs with the coefficients of the polynomial whose roots are the other
/// nodes. All but one of these have the factor (x − ½), which is applied first.
#[inline(always)]
fn to_terms<S: Simd>(simd: S, inputs: [S::f32s; SPAN]) -> [S::f32s; SPAN] {
    let mut reduced = [inputs[0]; SPAN - 1];
    for (index, value) in reduced.iter_mut().enumerate() {
        *value = scaled_sum(simd, -0.5, inputs[index], inputs[index + 1]);
    }
    let [a, b, c, d, e, f] = reduced;
    let (even_1, odd_1) = (scaled_sum(simd, -4.0, c, e), scaled_sum(simd, -4.0, b, d));
    let (even_2, odd_2) = (simd.sub_f32s(e, c), simd.sub_f32s(d, b));
    [
        scaled_sum(simd, 4.0, simd.sub_f32s(a, c), even_2),
        simd.add_f32s(even_1, odd_1),
        simd.sub_f32s(even_1, odd_1),
        scaled_sum(simd, 2.0, odd_2, even_2),
        scaled_sum(simd, -2.0, odd_2, even_2),
        scaled_sum(simd, 4.0, inputs[1], scaled_sum(simd, -5.0, inputs[3], inputs[5])),
        scaled_sum(simd, -4.0, odd_2, simd.sub_f32s(f, d)),
    ]
}

/// Output `n` is the sum of the products, each times the `n`th power of its node.
#[inline(always)]
fn from_products<S: Simd>(simd: S, products: [S::f32s; SPAN]) -> [S::f32s; TILE] {
    let [at_0, at_1, at_minus_1, at_2, at_minus_2, at_half, at_infinity] = products;
    let (even_1, odd_1) = (simd.add_f32s(at_1, at_minus_1), simd.sub_f32s(at_1, at_minus_1));
    let (even_2, odd_2) = (simd.add_f32s(at_2, at_minus_2), simd.sub_f32s(at_2, at_minus_2));
    let last = simd.add_f32s(even_1, at_infinity);
    [
        simd.add_f32s(simd.add_f32s(at_0, at_half), simd.add_f32s(even_1, even_2)),
        scaled_sum(simd, 0.5, at_half, scaled_sum(simd, 2.0, odd_2, odd_1)),
        scaled_sum(simd, 0.25, at_half, scaled_sum(simd, 4.0, even_2, even_1)),
        scaled_sum(simd, 0.125, at_half, scaled_sum(simd, 8.0, odd_2, odd_1)),
        scaled_sum(simd, 0.0625, at_half, scaled_sum(simd, 16.0, even_2, last)),
    ]
}
