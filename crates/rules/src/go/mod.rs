//! The board and the quantities of Go.

pub(crate) mod board;
pub(crate) mod color;
pub(crate) mod komi;
pub(crate) mod point;
pub(crate) mod point_set;
pub(crate) mod rule_set;
pub(crate) mod size;
