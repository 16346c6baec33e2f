//! The basic types of Go: board, points, colours, komi and rule sets.

pub(crate) mod board;
pub(crate) mod color;
pub(crate) mod komi;
pub(crate) mod point;
pub(crate) mod point_set;
pub(crate) mod rule_set;
pub(crate) mod size;
