//! Playing a position out to its end.

mod light;
mod policy;
pub(crate) mod replies;
mod sampler;
#[cfg(test)]
mod tests;
mod turn;

#[cfg(test)]
pub(crate) use light::light_move;
pub(crate) use light::light_playout;
pub(crate) use policy::{Policy, fills_safe_eye};
pub(crate) use turn::{Turn, move_limit};
