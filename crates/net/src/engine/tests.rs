//! The fast convolution against its definition, with every set of instructions that this processor
//! has.

use pulp::{Arch, Simd, WithSimd};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::winograd::Boards;
use super::{Convolution, Floats, padded, zeros};
use crate::model::layers::{Dense, Norm};

const INPUTS: usize = 37;
const OUTPUTS: usize = 11;

struct Apply<'a>(&'a Convolution, &'a [f32], usize);

impl WithSimd for Apply<'_> {
    type Output = Floats;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Floats {
        let Self(convolution, values, lines) = self;
        let mut outputs = zeros(values.len() / padded(INPUTS) * padded(OUTPUTS));
        let from = Boards { values, lines, width: padded(INPUTS) };
        let to = Boards { values: &mut outputs[..], lines, width: padded(OUTPUTS) };
        convolution.apply::<S, false>(simd, from, to, &mut zeros(0));
        outputs
    }
}

#[test]
fn winograds_method_gives_the_plain_convolution() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut random = |count| Vec::from_iter((0..count).map(|_| rng.random_range(-1.0_f32..1.0)));
    let taps = Vec::from_iter((0..9).map(|_| Dense::new(random(INPUTS * OUTPUTS), OUTPUTS)));
    let (scale, bias) = (random(INPUTS), random(INPUTS));
    for (lines, boards) in [(5, 1), (5, 7), (6, 2), (9, 3), (11, 1), (19, 2)] {
        let mut values = zeros(boards * lines * lines * padded(INPUTS));
        let count = values.len();
        values.copy_from_slice(&random(count));
        let by_definition = |point: usize, output: usize| {
            let (board, y, x) = (point / lines / lines, point / lines % lines, point % lines);
            let mut sum = 0.0;
            for (index, tap) in taps.iter().enumerate() {
                let (y, x) = ((y + index / 3).wrapping_sub(1), (x + index % 3).wrapping_sub(1));
                for input in (0..INPUTS).filter(|_| y < lines && x < lines) {
                    let value = values[((board * lines + y) * lines + x) * padded(INPUTS) + input];
                    sum += (value * scale[input] + bias[input]).max(0.0) * tap.row(input)[output];
                }
            }
            sum
        };
        for arch in [Arch::Scalar, Arch::new()] {
            let convolution = Convolution::new(arch, Norm::new(&scale, &bias), &taps);
            let outputs = arch.dispatch(Apply(&convolution, &values, lines));
            for (point, outputs) in outputs.chunks(padded(OUTPUTS)).enumerate() {
                for (output, &fast) in outputs[..OUTPUTS].iter().enumerate() {
                    let plain = by_definition(point, output);
                    assert!((fast - plain).abs() < 2e-3, "{fast}, not {plain}, on {lines} lines");
                }
            }
        }
    }
}
