//! Opponents by rank, who go wrong as people do: by not looking.
//!
//! The player notices some of the moves, and plays the one of them that the network's policy likes
//! best. Moves near the last two, and very obvious ones, are noticed more often. So a weak player
//! follows the opponent around, misses big points elsewhere, and now and then overlooks an atari,
//! but each move still has a shape that makes sense.

use dango_net::{Move, Position};
use dango_rules::Point;

use crate::Rank;
use crate::rng::Rng;

/// How readily a player of 20 kyu notices an ordinary move, and by what factor that grows with each
/// rank. `examples/calibrate_ranks.rs` compares the result with people's games.
const ATTENTION: f32 = 0.026;
const GROWTH: f32 = 1.125;
/// A move this close to the opponent's last, or to the player's own, is noticed so many times more.
const NEAR: u8 = 2;
const NEAR_OPPONENT: f32 = 3.0;
const NEAR_OWN: f32 = 1.5;
/// A move that the policy is certain of is noticed this many times more.
const OBVIOUS: f32 = 8.0;
/// Moves whose priors differ by about this much, on a logarithmic scale, are sometimes confused.
const INDECISION: f32 = 0.3;
/// Moves with less than this share of the best prior would look absurd at any rank.
const ABSURD: f32 = 1e-4;

/// One of these stones, which come with their priors, the likeliest first.
pub(super) fn choose(
    rank: Rank,
    position: &Position,
    stones: &[(Point, f32)],
    rng: &mut Rng,
) -> Move {
    let attention = ATTENTION * GROWTH.powi(rank.steps().into());
    let recent = Vec::from_iter(position.recent_moves().zip([NEAR_OPPONENT, NEAR_OWN]));
    let salience = |point: Point, prior: f32| {
        let is_near = |other: Point| {
            point.row().abs_diff(other.row()).max(point.column().abs_diff(other.column())) <= NEAR
        };
        let near = recent.iter().find(|(played, _)| played.is_some_and(is_near));
        near.map_or(1.0, |&(_, factor)| factor) * (1.0 + OBVIOUS * prior * prior)
    };
    let least = ABSURD * stones.first()?.1;
    let mut waiting_time = || -(1.0 - rng.unit()).ln();
    // For each move: when it is noticed, and how good it then looks.
    let looks = stones.iter().filter(|&&(_, prior)| prior >= least).map(|&(point, prior)| {
        let time = waiting_time() / salience(point, prior);
        (point, time, prior.ln() - INDECISION * waiting_time().ln())
    });
    let looks = Vec::from_iter(looks);
    // A player who has noticed nothing yet goes on looking.
    let first = looks.iter().map(|&(_, time, _)| time).fold(f32::INFINITY, f32::min);
    let noticed = looks.iter().filter(|&&(_, time, _)| time <= first + attention);
    noticed.max_by(|one, other| one.2.total_cmp(&other.2)).map(|&(point, ..)| point)
}
