//! The random numbers of playouts.

/// A wyrand-style generator: one multiplication a number, and a state that fits in a register.
///
/// It is spelled out here because seeded searches must repeat in every release.
#[derive(Clone, Debug)]
pub(crate) struct Rng(u64);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        // Scrambled, so that neighbouring seeds don't give overlapping streams.
        Self(Self(seed).next_u64())
    }

    /// An independent generator, for another thread.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.next_u64())
    }

    #[inline]
    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        (product >> 64) as u64 ^ product as u64
    }

    /// Uniform in `0..bound`; 0 when `bound` is 0. The bound must fit in 32 bits.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// Uniform in `0.0..1.0`.
    #[inline]
    pub(crate) fn unit(&mut self) -> f32 {
        (self.next_u64() >> 40) as i32 as f32 / (1 << 24) as f32
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub(crate) fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }
}
