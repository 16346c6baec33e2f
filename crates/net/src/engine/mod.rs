//! Running a network: a batch of boards of one size goes through its layers together.
//!
//! Every buffer holds the channels of a point side by side, padded to a whole number of vectors.
//! `pulp` compiles the code once for each set of vector instructions, and picks one at run time.
//! Only what is inlined into its call gets them, hence all the `#[inline(always)]`.

mod forward;
mod heads;
mod matrices;
#[cfg(test)]
mod tests;
mod winograd;

use aligned_vec::{AVec, ConstAlign};
pub(crate) use forward::{Buffers, Forward};
pub(crate) use heads::Outputs;
pub(crate) use matrices::Matrices;
pub(crate) use winograd::{Convolution, tiles};

/// Floats that start on a cache line, so that they can be viewed as vectors of any width.
pub(crate) type Floats = AVec<f32, ConstAlign<64>>;

pub(crate) fn zeros(count: usize) -> Floats {
    let mut floats = Floats::with_capacity(64, count);
    floats.resize(count, 0.0);
    floats
}

/// Rounds a number of channels up to two of the widest vectors.
pub(crate) const fn padded(channels: usize) -> usize {
    channels.next_multiple_of(32)
}
