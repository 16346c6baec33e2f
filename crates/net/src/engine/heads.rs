//! Pooling over a board, and the heads that turn the trunk into answers.

use super::winograd::Boards;
use crate::model::layers::Norm;
use crate::model::{Model, Pooling};

/// The last layers' values for one board, with points in the network's order.
pub(crate) struct Outputs {
    pub(crate) stone_logits: Vec<f32>,
    pub(crate) pass_logit: f32,
    pub(crate) outcome_logits: Vec<f32>,
    pub(crate) score: Vec<f32>,
    pub(crate) ownership: Vec<f32>,
}

/// The means and maxima of some channels over a board.
struct Pool {
    means: Vec<f32>,
    maxima: Vec<f32>,
    /// The board's size as the network was taught it: zero for 14×14, 0.5 for 19×19.
    size: f32,
}

impl Pool {
    /// Normalises the channels from `first` on, in place, and pools them.
    #[inline(always)]
    fn new(norm: &Norm, first: usize, board: &mut Boards<&mut [f32]>) -> Self {
        let (mut means, mut maxima) = (vec![0.0; norm.channels], vec![0.0_f32; norm.channels]);
        let share = 1.0 / (board.lines * board.lines) as f32;
        for point in board.values.chunks_exact_mut(board.width) {
            norm.apply(&mut point[first..]);
            for ((mean, maximum), &value) in means.iter_mut().zip(&mut maxima).zip(&point[first..])
            {
                *mean += share * value;
                *maximum = maximum.max(value);
            }
        }
        Self { means, maxima, size: (board.lines as f32 - 14.0) / 10.0 }
    }

    fn scaled_means(&self, factor: f32) -> Vec<f32> {
        self.means.iter().map(|mean| mean * factor).collect()
    }
}

/// Pools the channels after those that the pooling adds to, adds to those, and returns the pool.
#[inline(always)]
pub(super) fn add_pooled(pooling: &Pooling, mut board: Boards<&mut [f32]>) -> Vec<f32> {
    let pool = Pool::new(&pooling.norm, pooling.to_bias.outputs(), &mut board);
    let pooled = [&pool.means[..], &pool.scaled_means(pool.size), &pool.maxima].concat();
    let bias = pooling.to_bias.apply(&pooled);
    for point in board.values.chunks_exact_mut(board.width) {
        for (value, bias) in point.iter_mut().zip(&bias) {
            *value += bias;
        }
    }
    pooled
}

/// Takes the channels that `Model::to_heads` gave for one board.
#[inline(always)]
pub(super) fn outputs(model: &Model, mut board: Boards<&mut [f32]>) -> Outputs {
    let Model { policy, value, .. } = model;
    let pooled = add_pooled(&policy.pooling, Boards { values: &mut *board.values, ..board });

    let first_of_value = policy.norm.channels + policy.pooling.norm.channels;
    let pool = Pool::new(&value.norm, first_of_value, &mut board);
    let factors = [1.0, pool.size, pool.size * pool.size - 0.1];
    let mut hidden = value.to_hidden.apply(&factors.map(|it| pool.scaled_means(it)).concat());
    hidden.iter_mut().for_each(|value| *value = value.max(0.0));

    let (mut stone_logits, mut ownership) = (Vec::new(), Vec::new());
    for point in board.values.chunks_exact_mut(board.width) {
        policy.norm.apply(point);
        stone_logits.push(policy.to_stone.dot(point));
        ownership.push(value.to_ownership.dot(&point[first_of_value..]));
    }
    Outputs {
        stone_logits,
        pass_logit: policy.to_pass.dot(&pooled),
        outcome_logits: value.to_outcome.apply(&hidden),
        score: value.to_score.apply(&hidden),
        ownership,
    }
}
