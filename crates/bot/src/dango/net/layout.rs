//! The network's dimensions, and the meaning of its outputs.

pub(super) const WIDTH: usize = 24;

pub(super) const LAYERS: usize = 4;

pub(in crate::dango) const OUTPUTS: usize = 8;

pub(super) type Hidden = [f32; WIDTH];

/// The network's outputs for one point, indexed by [`Head`].
pub(in crate::dango) type PointOutputs = [f32; OUTPUTS];

/// The outputs, all for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::dango) enum Head {
    /// Whose area the point will be in the end, from -1 to 1.
    Owner,
    /// How many more stones the mover will still play here than the opponent. Under territory
    /// counting each costs a point.
    Spending,
    /// The gain from an own stone here. This head and those below are the policy: they only rank
    /// moves, and are measured in [`GAIN_UNIT`]s.
    PlaceOwn,
    PlaceOther,
    Remove,
    Recolor,
    Capture,
}

/// How many points one unit of the policy heads stands for.
#[cfg(any(test, feature = "train"))]
pub(in crate::dango) const GAIN_UNIT: f32 = 4.0;
