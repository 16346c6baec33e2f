//! Learns the Dango network from self-play, by temporal differences.

mod learner;
mod selfplay;

use std::collections::VecDeque;

use dango_rules::{Settings, Size};
use learner::{Learner, random_weights};
use selfplay::{Sample, SelfPlay};

use super::net::Weights;
use crate::rng::Rng;

/// The boards that are played on, each with its share of the games in percent.
const BOARDS: [(u8, usize); 3] = [(13, 78), (9, 20), (19, 2)];
/// The size of the replay buffer: how many of the latest positions are kept to learn from.
const REPLAY_BUFFER: usize = 40_000;
const BATCH: usize = 24;
/// How often a position is learnt from, on average.
const REUSE: usize = 2;

/// How well the network fitted its samples lately, as root mean square errors.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fit {
    /// Of the lead, in points.
    pub lead: f32,
    /// Of a point's owner, from -1 to 1.
    pub owner: f32,
    /// Of the differences between moves, in points.
    pub ranking: f32,
}

/// Plays games against itself and learns from them. The same calls give the same weights.
pub struct Trainer {
    boards: Vec<SelfPlay>,
    learner: Learner,
    samples: VecDeque<(usize, Sample)>,
    rng: Rng,
}

impl Trainer {
    /// Starts from random weights, or from a file of them; `None` if that is no such file.
    pub fn new(weights: Option<&[u8]>, seed: u64) -> Option<Self> {
        let mut rng = Rng::new(seed);
        let weights =
            weights.map_or_else(|| Some(random_weights(&mut rng)), Weights::from_bytes)?;
        let sizes = BOARDS.iter().filter_map(|&(lines, _)| Size::new(lines).ok());
        let boards = sizes.map(|size| SelfPlay::new(&Settings::dango(size))).collect();
        Some(Self { boards, learner: Learner::new(weights), samples: VecDeque::new(), rng })
    }

    /// Plays one game and learns at this `rate`. `trace` is the λ of TD(λ).
    pub fn train_on_a_game(&mut self, rate: f32, trace: f32) {
        let (roll, mut passed) = (self.rng.below(100), 0);
        let board_index = BOARDS.iter().position(|(_, share)| {
            passed += share;
            passed > roll
        });
        let board_index = board_index.unwrap_or(0);
        let fresh = self.boards[board_index].play(&self.learner.weights, trace, &mut self.rng);
        let batches = fresh.len() * REUSE / BATCH;
        self.samples.extend(fresh.into_iter().map(|sample| (board_index, sample)));
        self.samples.drain(..self.samples.len().saturating_sub(REPLAY_BUFFER));
        // Until the replay buffer fills, a batch comes from too few games, so the learning rate is
        // lower.
        let rate = rate * (8.0 * self.samples.len() as f32 / REPLAY_BUFFER as f32).min(1.0);
        for _ in 0..batches {
            let batch = [(); BATCH].map(|()| &self.samples[self.rng.below(self.samples.len())]);
            self.learner.learn(&mut self.boards, &batch, rate);
        }
    }

    /// The fit since the last call.
    pub fn take_fit(&mut self) -> Fit {
        let errors = std::mem::take(&mut self.learner.errors);
        Fit {
            lead: (errors.lead / errors.samples).sqrt(),
            owner: (errors.owner / errors.samples).sqrt(),
            ranking: (errors.ranking / errors.tried_moves).sqrt(),
        }
    }

    /// The contents of `weights/dango.bin`.
    pub fn weights(&self) -> Vec<u8> {
        self.learner.weights.to_bytes()
    }
}

impl std::fmt::Debug for Trainer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Trainer").finish_non_exhaustive()
    }
}
