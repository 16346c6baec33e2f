//! Logistic regression: the log-odds of a win as a weighted sum of a game's features.

use crate::estimate::{Estimate, Z};

const ITERATIONS: usize = 25;
/// A slight pull towards zero keeps the weights finite when one side won every game.
const RIDGE: f64 = 1e-4;

/// The weights of greatest likelihood.
pub(crate) struct Logistic {
    weights: Vec<f64>,
    /// The inverse of the weights' covariance.
    information: Vec<Vec<f64>>,
    games: usize,
}

impl Logistic {
    /// Fits games that are each their features and a score from 0 to 1, by Newton's method.
    pub(crate) fn fit(games: &[(Vec<f64>, f64)]) -> Option<Self> {
        let count = games.first()?.0.len();
        let (mut weights, mut information) = (vec![0.0; count], Vec::new());
        for _ in 0..ITERATIONS {
            let mut gradient = Vec::from_iter(weights.iter().map(|weight| -RIDGE * weight));
            information = vec![vec![0.0; count]; count];
            (0..count).for_each(|index| information[index][index] = RIDGE);
            for (features, score) in games {
                let chance = 1.0 / (1.0 + (-dot(features, &weights)).exp());
                add_to(&mut gradient, features, score - chance);
                for (row, feature) in information.iter_mut().zip(features) {
                    add_to(row, features, feature * chance * (1.0 - chance));
                }
            }
            add_to(&mut weights, &solve(&information, &gradient), 1.0);
        }
        let is_finite = weights.iter().all(|weight| weight.is_finite());
        is_finite.then_some(Self { weights, information, games: games.len() })
    }

    /// The log-odds for these features.
    pub(crate) fn odds(&self, features: &[f64]) -> Estimate {
        let value = dot(features, &self.weights);
        let half = Z * dot(features, &solve(&self.information, features)).sqrt();
        Estimate { value, interval: [value - half, value + half], games: self.games }
    }

    /// The least amount, from 0 to `most`, whose features give even odds. Its interval holds the
    /// amounts that can't be told from even, and must end within that range.
    pub(crate) fn to_even(
        &self,
        most: u32,
        features: impl Fn(f64) -> Vec<f64>,
    ) -> Option<Estimate> {
        let amounts = (0..=10 * most).map(|tenths| f64::from(tenths) / 10.0);
        let odds = Vec::from_iter(amounts.map(|amount| (amount, self.odds(&features(amount)))));
        let first = |figure: fn(&Estimate) -> f64| {
            odds.iter().find(|(_, odds)| figure(odds) >= 0.0).map(|&(amount, _)| amount)
        };
        let (value, high) = (first(|odds| odds.value)?, first(|odds| odds.interval[0])?);
        let is_too_little =
            |(amount, odds): &&(f64, Estimate)| *amount < value && odds.interval[1] < 0.0;
        let low = odds.iter().rfind(is_too_little).map_or(0.0, |&(amount, _)| amount);
        Some(Estimate { value, interval: [low, high], games: self.games })
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn add_to(sums: &mut [f64], values: &[f64], factor: f64) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// Solves a positive definite system, which needs no pivoting.
fn solve(matrix: &[Vec<f64>], right: &[f64]) -> Vec<f64> {
    let mut rows =
        Vec::from_iter(matrix.iter().zip(right).map(|(row, it)| [row, &[*it][..]].concat()));
    for index in 0..rows.len() {
        let pivot = Vec::from_iter(rows[index].iter().map(|value| value / rows[index][index]));
        for row in &mut rows {
            let factor = -row[index];
            add_to(row, &pivot, factor);
        }
        rows[index] = pivot;
    }
    rows.iter().map(|row| row[right.len()]).collect()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn the_interval_of_the_even_point_holds_it_nineteen_times_in_twenty() {
        let mut chance = ChaCha8Rng::seed_from_u64(1);
        let mut covered = 0;
        for _ in 0..400 {
            let game = |_| {
                let steps: f64 = chance.random_range(0.0..20.0);
                let is_won = chance.random_bool(1.0 / (1.0 + (-0.25 * (steps - 7.0)).exp()));
                (vec![steps, 1.0], f64::from(is_won))
            };
            let fit = Logistic::fit(&Vec::from_iter((0..150).map(game))).unwrap();
            let [low, high] = fit.to_even(30, |steps| vec![steps, 1.0]).unwrap().interval;
            assert!(high - low < 8.0);
            covered += u32::from((low..high).contains(&7.0));
        }
        assert!((368..=394).contains(&covered), "{covered}");
    }

    #[test]
    fn a_feature_that_never_helps_evens_nothing() {
        let losses = Vec::from_iter((0..50).map(|steps| (vec![f64::from(steps), 1.0], 0.0)));
        assert_eq!(Logistic::fit(&losses).unwrap().to_even(30, |steps| vec![steps, 1.0]), None);
        assert!(Logistic::fit(&[]).is_none());
    }
}
