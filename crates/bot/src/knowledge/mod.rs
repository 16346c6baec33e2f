//! The move priors, learnt from professional games: how likely each move is to be played.

mod features;
mod pattern;
mod shape;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "train"))]
pub mod train;
mod weights;

pub(crate) use shape::Shape;
pub(crate) use weights::{WEIGHTS, Weights};

use crate::board::{FastBoard, Vertex};
use crate::playout::Turn;
use crate::tactics::Ladders;

/// The logarithm of a legal move's odds of being played, up to a constant.
pub(crate) fn rate_move(
    board: &FastBoard,
    turn: Turn,
    vertex: Vertex,
    ladders: &mut Ladders,
) -> f32 {
    let weights = &*WEIGHTS;
    let mut sum = i32::from(weights.shape_prior(Shape::at(board, turn.side, vertex)));
    features::visit_features(board, turn, vertex, ladders, |feature| {
        sum += i32::from(weights.feature(feature));
    });
    pattern::visit_patterns(board, turn.side, vertex, turn.last, |key| {
        weights.pattern(key).map(|weight| sum += i32::from(weight)).is_some()
    });
    sum as f32 / weights::STEPS
}
