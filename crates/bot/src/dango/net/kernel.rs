//! The matrix product that takes most of the search's time.

/// Rows are multiplied this many at a time, so their number must be a multiple of it.
pub(super) const BLOCK: usize = 3;

/// Adds `inputs × weights` to `sums`. `O` must be 8, 16 or 24.
#[allow(unsafe_code)]
pub(super) fn multiply_add<const I: usize, const O: usize>(
    inputs: &[[f32; I]],
    weights: &[[f32; O]; I],
    sums: &mut [[f32; O]],
) {
    #[cfg(target_arch = "x86_64")]
    if crate::dango::simd::has_avx2() {
        // SAFETY: the processor has the features that the function is compiled for.
        return unsafe { avx2::multiply_add(inputs, weights, sums) };
    }
    portable(inputs, weights, sums);
}

fn portable<const I: usize, const O: usize>(
    inputs: &[[f32; I]],
    weights: &[[f32; O]; I],
    sums: &mut [[f32; O]],
) {
    for (input, sum) in inputs.iter().zip(sums) {
        let mut total = *sum;
        for (&factor, row) in input.iter().zip(weights) {
            add_scaled(&mut total, row, factor);
        }
        *sum = total;
    }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for index in 0..N {
        sum[index] += row[index] * factor;
    }
}

/// Adds `inputsᵀ × errors` to `slopes`, which is the gradient of [`multiply_add`] for each weight.
#[allow(unsafe_code)]
#[cfg(any(test, feature = "train"))]
pub(super) fn correlate<const I: usize, const O: usize>(
    inputs: &[[f32; I]],
    errors: &[[f32; O]],
    slopes: &mut [[f32; O]; I],
) {
    #[cfg(target_arch = "x86_64")]
    if crate::dango::simd::has_avx2() {
        // SAFETY: the processor has the features that the function is compiled for.
        return unsafe { avx2::correlate(inputs, errors, slopes) };
    }
    for (input, error) in inputs.iter().zip(errors) {
        for (slope, &factor) in slopes.iter_mut().zip(input) {
            add_scaled(slope, error, factor);
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::{__m256, _mm256_fmadd_ps, _mm256_set1_ps, _mm256_setzero_ps};

    use super::BLOCK;

    const LANES: usize = 8;
    /// Three rows of three vectors keep both multipliers busy; a fourth would spill a register.
    const VECTORS: usize = 3;
    type Row = [__m256; VECTORS];

    #[inline]
    #[target_feature(enable = "avx2,fma")]
    fn load<const O: usize>(row: &[f32; O]) -> Row {
        const { assert!(O.is_multiple_of(LANES) && O <= VECTORS * LANES) };
        let mut vectors = [_mm256_setzero_ps(); VECTORS];
        for (vector, lanes) in vectors.iter_mut().zip(row.as_chunks().0) {
            // SAFETY: both types are eight floats, and every bit pattern is valid in both.
            *vector = unsafe { std::mem::transmute::<[f32; LANES], __m256>(*lanes) };
        }
        vectors
    }

    /// Adds to each row of `sums` its factor times `row`, for every term.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    fn accumulate<'a, const O: usize>(
        sums: &mut [[f32; O]; BLOCK],
        terms: impl Iterator<Item = ([f32; BLOCK], &'a [f32; O])>,
    ) {
        let mut totals = [load(&sums[0]), load(&sums[1]), load(&sums[2])];
        for (factors, row) in terms {
            let row = load(row);
            for (total, factor) in totals.iter_mut().zip(factors) {
                let factor = _mm256_set1_ps(factor);
                for part in 0..O / LANES {
                    total[part] = _mm256_fmadd_ps(factor, row[part], total[part]);
                }
            }
        }
        for (sum, total) in sums.iter_mut().zip(totals) {
            for (lanes, vector) in sum.as_chunks_mut().0.iter_mut().zip(total) {
                // SAFETY: as in `load`.
                *lanes = unsafe { std::mem::transmute::<__m256, [f32; LANES]>(vector) };
            }
        }
    }

    #[target_feature(enable = "avx2,fma")]
    pub(super) fn multiply_add<const I: usize, const O: usize>(
        inputs: &[[f32; I]],
        weights: &[[f32; O]; I],
        sums: &mut [[f32; O]],
    ) {
        for ([a, b, c], sums) in inputs.as_chunks().0.iter().zip(sums.as_chunks_mut().0) {
            accumulate(sums, (0..I).map(|i| ([a[i], b[i], c[i]], &weights[i])));
        }
    }

    #[target_feature(enable = "avx2,fma")]
    #[cfg(any(test, feature = "train"))]
    pub(super) fn correlate<const I: usize, const O: usize>(
        inputs: &[[f32; I]],
        errors: &[[f32; O]],
        slopes: &mut [[f32; O]; I],
    ) {
        const { assert!(I.is_multiple_of(BLOCK)) };
        for (block, slopes) in slopes.as_chunks_mut().0.iter_mut().enumerate() {
            let factors = inputs.iter().map(|input| input.as_chunks().0[block]);
            accumulate(slopes, factors.zip(errors));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn the_vector_path_agrees_with_the_portable_one() {
        let mut rng = Rng::new(1);
        let inputs = [[(); 40]; 9].map(|row| row.map(|()| rng.unit() - 0.5));
        let weights = [[(); 24]; 40].map(|row| row.map(|()| rng.unit() - 0.5));
        let (mut picked, mut plain) = ([[1.0; 24]; 9], [[1.0; 24]; 9]);
        multiply_add(&inputs, &weights, &mut picked);
        portable(&inputs, &weights, &mut plain);
        for (picked, plain) in picked.as_flattened().iter().zip(plain.as_flattened()) {
            assert!((picked - plain).abs() < 1e-4, "{picked} against {plain}");
        }
    }
}
