//! Estimates from independent games, each with its 95% interval.

/// The normal quantile for 95% confidence.
pub(crate) const Z: f64 = 1.959_964;
/// With fewer games than this, a regression would add more noise than it removes.
const FEWEST_TO_FIT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) interval: [f64; 2],
    pub(crate) games: usize,
}

impl Estimate {
    /// Wilson's interval for a share of the games.
    pub(crate) fn rate(share: f64, games: usize) -> Self {
        let count = games as f64;
        let centre = share * count + Z * Z / 2.0;
        let spread = Z * (count * share * (1.0 - share) + Z * Z / 4.0).sqrt();
        let [low, high] = [centre - spread, centre + spread].map(|bound| bound / (count + Z * Z));
        Self { value: share, interval: [low.max(0.0).min(share), high.min(1.0).max(share)], games }
    }

    /// The mean of scores between 0 and 1, with Wilson's interval.
    pub(crate) fn share(scores: &[f64]) -> Option<Self> {
        (!scores.is_empty()).then(|| Self::rate(average(scores).clamp(0.0, 1.0), scores.len()))
    }

    pub(crate) fn mean(values: &[f64]) -> Option<Self> {
        let (games, mean) = (values.len(), average(values));
        let freedom = games.checked_sub(1).filter(|&freedom| freedom > 0)?;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Some(Self::around(mean, squares / (freedom * games) as f64, freedom, games))
    }

    /// The median. Its interval lies between two of the values, so it assumes nothing about their
    /// distribution. It needs at least six values.
    pub(crate) fn median(values: &[f64]) -> Option<Self> {
        let (mut sorted, games) = (values.to_vec(), values.len());
        sorted.sort_by(f64::total_cmp);
        let rank = ((games as f64 - Z * (games as f64).sqrt() + 1.0) / 2.0) as usize;
        let outside = rank.checked_sub(1)?;
        let value = (sorted[(games - 1) / 2] + sorted[games / 2]) / 2.0;
        Some(Self { value, interval: [sorted[outside], sorted[games - 1 - outside]], games })
    }

    /// The mean of `values`, with `luck` as a control variate to reduce the noise. The expected
    /// value of `luck` must be zero.
    pub(crate) fn mean_without_luck(values: &[f64], luck: &[f64]) -> Option<Self> {
        let Some(fit) = Fit::of(values, luck) else { return Self::mean(values) };
        let (games, mean_luck) = (values.len(), average(luck));
        let variance =
            fit.residual_variance * (1.0 / games as f64 + mean_luck.powi(2) / fit.squares);
        Some(Self::around(average(values) - fit.slope * mean_luck, variance, games - 2, games))
    }

    /// The regression slope: how much `values` grow for each unit of `cause`.
    pub(crate) fn slope(values: &[f64], cause: &[f64]) -> Option<Self> {
        let (fit, games) = (Fit::of(values, cause)?, values.len());
        Some(Self::around(fit.slope, fit.residual_variance / fit.squares, games - 2, games))
    }

    fn around(value: f64, variance: f64, freedom: usize, games: usize) -> Self {
        let half = student(freedom) * variance.sqrt();
        Self { value, interval: [value - half, value + half], games }
    }
}

/// A straight line fitted by least squares.
struct Fit {
    slope: f64,
    /// The residual variance.
    residual_variance: f64,
    /// The sum of the squared deviations of the cause from its mean.
    squares: f64,
}

impl Fit {
    fn of(values: &[f64], cause: &[f64]) -> Option<Self> {
        let (mean, mean_cause) = (average(values), average(cause));
        let centred = || values.iter().zip(cause).map(|(y, x)| (y - mean, x - mean_cause));
        let squares: f64 = centred().map(|(_, x)| x * x).sum();
        if values.len() < FEWEST_TO_FIT || values.len() != cause.len() || squares < 1e-6 {
            return None;
        }
        let slope = centred().map(|(y, x)| x * y).sum::<f64>() / squares;
        let left: f64 = centred().map(|(y, x)| (y - slope * x).powi(2)).sum();
        Some(Self { slope, residual_variance: left / (values.len() - 2) as f64, squares })
    }
}

pub(crate) fn average(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Student's quantile for 95% confidence, by its series in the degrees of freedom.
fn student(freedom: usize) -> f64 {
    match freedom {
        0 | 1 => 12.706,
        2 => 4.303,
        3 => 3.182,
        _ => {
            let inverse = 1.0 / freedom as f64;
            Z + inverse * (2.372 + inverse * (2.823 + inverse * (2.556 + inverse * 1.59)))
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn text(estimate: Option<Estimate>) -> String {
        let Estimate { value, interval: [low, high], .. } = estimate.unwrap();
        format!("{value:.2} {low:.2} {high:.2}")
    }

    #[test]
    fn the_intervals_are_the_textbook_ones() {
        assert_eq!(text(Estimate::mean(&[1.0, 2.0, 3.0, 4.0, 5.0])), "3.00 1.04 4.96");
        assert_eq!(text(Estimate::mean(&[0.0, 2.0])), "1.00 -11.71 13.71");
        let hundred: Vec<_> = (1..=100).rev().map(f64::from).collect();
        assert_eq!(text(Estimate::median(&hundred)), "50.50 40.00 61.00");
        assert_eq!(text(Estimate::median(&hundred[94..])), "3.50 1.00 6.00");
    }

    #[test]
    fn too_few_games_give_no_estimate() {
        assert_eq!(Estimate::mean(&[]), None);
        assert_eq!(Estimate::mean(&[1.0]), None);
        assert_eq!(Estimate::median(&[]), None);
        assert_eq!(Estimate::median(&[1.0; 5]), None);
        assert_eq!(Estimate::slope(&[1.0; 20], &[0.0; 20]), None);
    }

    #[test]
    fn taking_out_luck_narrows_the_interval_and_keeps_it_honest() {
        let mut chance = ChaCha8Rng::seed_from_u64(1);
        let mut covered = 0;
        for _ in 0..1000 {
            let luck: Vec<f64> = (0..30).map(|_| chance.random_range(-50.0..50.0)).collect();
            let margin = |luck: &f64| 7.0 + 0.8 * luck + chance.random_range(-10.0..10.0);
            let margins: Vec<_> = luck.iter().map(margin).collect();
            let [low, high] = Estimate::mean_without_luck(&margins, &luck).unwrap().interval;
            let plain = Estimate::mean(&margins).unwrap().interval;
            assert!(high - low < (plain[1] - plain[0]) / 2.0);
            covered += u32::from((low..high).contains(&7.0));
        }
        assert!((930..970).contains(&covered), "{covered}");
    }
}
