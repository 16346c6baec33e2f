//! A small network, trained by self-play. For each point it predicts the final owner (the value)
//! and the gain from playing there (the policy).
//!
//! Each layer mixes a point with its neighbours, its diagonal neighbours and its whole chain or
//! region. Neighbours are summed, so the network is the same in every rotation and reflection and
//! on every size of board.

#[cfg(any(test, feature = "train"))]
mod backward;
mod forward;
mod inputs;
mod kernel;
mod layout;
mod threats;
mod weights;

#[cfg(any(test, feature = "train"))]
pub(super) use backward::Backward;
pub(super) use forward::Evaluator;
#[cfg(any(test, feature = "train"))]
pub(super) use layout::{GAIN_UNIT, OUTPUTS};
pub(super) use layout::{Head, PointOutputs};
pub(super) use weights::Weights;
