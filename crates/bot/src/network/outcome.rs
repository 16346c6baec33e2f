//! What a position is expected to lead to, and how much a player likes that.

use std::f32::consts::FRAC_2_PI;

use dango_net::Evaluation;
use dango_rules::{Color, Size};

/// A small network's lead stops growing at about 80 points, and its score doesn't. Between these
/// margins the score takes over.
const LOPSIDED: [f32; 2] = [40.0, 60.0];

/// Means over the lines of play from a position, all for Black.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outcome {
    /// From −1, a sure loss, to 1, a sure win.
    pub(super) value: f32,
    /// The mean square of `value`, which tells how much the lines disagree.
    pub(super) value_squared: f32,
    pub(super) lead: f32,
}

impl Outcome {
    pub(super) fn new(value: f32, lead: f32) -> Self {
        Self { value, value_squared: value * value, lead }
    }

    pub(super) fn of(evaluation: &Evaluation, turn: Color) -> Self {
        let Evaluation { win_rate, lead, score, .. } = *evaluation;
        let [from, to] = LOPSIDED;
        let lopsided = ((score.abs() - from) / (to - from)).clamp(0.0, 1.0);
        let lead = lead + lopsided * (score - lead);
        Self::new(turn.sign() * (2.0 * win_rate - 1.0), turn.sign() * lead)
    }

    /// The weighted mean.
    pub(super) fn mean(parts: impl Iterator<Item = (Self, f32)>) -> Self {
        let (mut mean, mut total) = (Self::default(), 0.0);
        for (part, weight) in parts {
            total += weight;
            let share = weight / total;
            mean.value += share * (part.value - mean.value);
            mean.value_squared += share * (part.value_squared - mean.value_squared);
            mean.lead += share * (part.lead - mean.lead);
        }
        mean
    }

    pub(super) fn variance(self) -> f32 {
        (self.value_squared - self.value * self.value).max(0.0)
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// Winning comes first. Points keep the play sensible once the game is decided.
    Win,
    /// Points come first, since a review measures mistakes in them.
    Points,
}

/// Weighs winning against points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Utility {
    for_winning: f32,
    for_points: f32,
    /// Points count most around this lead, and less and less beyond `range` from it.
    expected_lead: f32,
    range: f32,
}

impl Utility {
    pub(super) fn new(aim: Aim, size: Size, expected_lead: f32) -> Self {
        let (for_winning, for_points) = if aim == Aim::Win { (1.0, 0.4) } else { (0.5, 1.0) };
        Self { for_winning, for_points, expected_lead, range: 0.6 * f32::from(size.lines()) }
    }

    pub(super) fn of(self, outcome: Outcome, color: Color) -> f32 {
        let points = FRAC_2_PI * ((outcome.lead - self.expected_lead) / self.range).atan();
        color.sign() * (self.for_winning * outcome.value + self.for_points * points)
    }
}
