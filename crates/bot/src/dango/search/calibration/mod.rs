//! Measures what the constants of `plan.rs` assume, for `examples/calibrate_dango.rs`.

mod measure;

use std::fmt;

use dango_rules::{Settings, Size};
use measure::{HORIZONS, STAGES, Sample, covariance, play_and_measure};

use super::plan::{COST_OF_A_CARD, HIDDEN_ERROR, visible_error};
use super::worker::{Buffers, Worker};
use crate::dango::setup::Setup;
use crate::rng::Rng;

/// The index of the longest rollouts in [`HORIZONS`].
const LONGEST: usize = HORIZONS.len() - 1;

/// Measurements of the network's error and the rollouts' noise, in the usual game on 13×13. It prints as
/// Markdown tables that set each beside what the search assumes.
pub struct Calibration {
    samples: Vec<Sample>,
}

impl Calibration {
    /// Measures up to five positions in each of this many self-play games, on one thread. The same
    /// arguments give the same figures.
    pub fn measure(games: u32, seed: u64) -> Self {
        let settings = Settings::dango(Size::new(13).expect("13 is a size"));
        let setup = Setup::new(&settings);
        let mut buffers = Buffers::new(&setup);
        let mut seeds = Rng::new(seed);
        let mut samples = Vec::new();
        for _ in 0..games {
            let mut worker = Worker::new(&setup, &mut buffers, seeds.fork());
            samples.extend(play_and_measure(&mut worker, &settings));
        }
        Self { samples }
    }

    /// The samples of the stages that lie between these numbers of cards left.
    fn between(&self, (fewest, most): (usize, usize)) -> Vec<&Sample> {
        let is_inside =
            |sample: &&Sample| STAGES[sample.stage].0 >= fewest && STAGES[sample.stage].1 <= most;
        self.samples.iter().filter(is_inside).collect()
    }

    fn write_errors(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "| cards left | positions | the network's error | the noise of one rollout | weight of Go playouts (assumed) |"
        )?;
        writeln!(out, "|---|---|---|---|---|")?;
        for stage @ (fewest, most) in STAGES {
            let samples = self.between(stage);
            let error = Ratio::mean(&samples, |sample| sample.rollouts[LONGEST].error).sqrt();
            let noise = Ratio::mean(&samples, |sample| sample.rollouts[LONGEST].noise).sqrt();
            // The slope of the true correction on the one that Go playouts suggest.
            let go =
                Ratio::of(&samples, |Sample { rollouts, go_corrections: [one, other], .. }| {
                    let truth = &rollouts[LONGEST].correction;
                    (
                        (covariance(truth, one) + covariance(truth, other)) / 2.0,
                        covariance(one, other),
                    )
                });
            let assumed = Ratio::mean(&samples, |sample| sample.planned_go_weight).value;
            let count = samples.len();
            writeln!(
                out,
                "| {fewest} to {most} | {count} | {error:.1} | {noise:.1} | {go:.2} ({assumed:.2}) |"
            )?;
        }
        Ok(())
    }

    fn write_weights(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [short, middle, long] = HORIZONS;
        writeln!(
            out,
            "| cards left | weight of a rollout of {short} cards (assumed) | of {middle} cards | of {long} cards |"
        )?;
        writeln!(out, "|---|---|---|---|")?;
        for stage @ (fewest, most) in STAGES {
            let samples = self.between(stage);
            write!(out, "| {fewest} to {most} |")?;
            for index in 0..HORIZONS.len() {
                let weight = Ratio::of(&samples, |sample| {
                    (sample.rollouts[index].error, sample.rollouts[index].noise)
                });
                let assumed =
                    Ratio::mean(&samples, |sample| sample.rollouts[index].planned_weight).value;
                write!(out, " {weight:.3} ({assumed:.3}) |")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// These come from the early stages, where the end of the piles doesn't cut long rollouts short
    /// and Go playouts hardly affect short ones.
    fn write_constants(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let samples = self.between((HORIZONS[LONGEST], usize::MAX));
        writeln!(out, "| in `plan.rs` | measured | assumed |\n|---|---|---|")?;
        let cost = Ratio::mean(&samples, |sample| sample.rollouts[1].playouts_for_a_card);
        writeln!(out, "| `COST_OF_A_CARD` | {cost:.2} | {COST_OF_A_CARD:.2} |")?;
        for (index, horizon) in HORIZONS[..LONGEST].iter().enumerate() {
            let long = HORIZONS[LONGEST];
            let share = Ratio::of(&samples, |Sample { rollouts, .. }| {
                (rollouts[index].error, rollouts[LONGEST].error)
            });
            let assumed = visible_error(*horizon) / visible_error(long);
            writeln!(
                out,
                "| `visible_error({horizon}) / visible_error({long})` | {share:.2} | {assumed:.2} |"
            )?;
            // The slope of the long rollouts' correction on the short ones', less 1.
            let hidden = Ratio::of(&samples, |Sample { rollouts, .. }| {
                let (short, long) = (&rollouts[index], &rollouts[LONGEST]);
                (covariance(&short.correction, &long.correction) - short.error, short.error)
            });
            writeln!(
                out,
                "| `HIDDEN_ERROR`, after {horizon} cards | {hidden:.2} | {HIDDEN_ERROR:.2} |"
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_errors(out)?;
        writeln!(out)?;
        self.write_weights(out)?;
        writeln!(out)?;
        self.write_constants(out)
    }
}

/// The ratio of two sums over positions, with its standard error.
struct Ratio {
    value: f64,
    standard_error: f64,
}

impl Ratio {
    /// `terms` gives one position's part of the numerator and of the denominator.
    fn of<T>(samples: &[&T], terms: impl Fn(&T) -> (f64, f64)) -> Self {
        let terms = || samples.iter().map(|sample| terms(sample));
        let denominator: f64 = terms().map(|(_, below)| below).sum();
        let value = terms().map(|(above, _)| above).sum::<f64>() / denominator;
        let squares: f64 = terms().map(|(above, below)| (above - value * below).powi(2)).sum();
        Self { value, standard_error: squares.sqrt() / denominator.abs() }
    }

    fn mean<T>(samples: &[&T], value: impl Fn(&T) -> f64) -> Self {
        Self::of(samples, |sample| (value(sample), 1.0))
    }

    /// Turns a variance into a standard deviation. With few positions its estimate can be negative.
    fn sqrt(self) -> Self {
        let variance = self.value.max(0.0);
        let value = variance.sqrt();
        Self { value, standard_error: (variance + self.standard_error).sqrt() - value }
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(out)?;
        out.write_str(" ± ")?;
        self.standard_error.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_has_no_error_when_every_position_agrees() {
        let ratio = |terms: [&(f64, f64); 2]| format!("{:.2}", Ratio::of(&terms, |&terms| terms));
        assert_eq!(ratio([&(1.0, 2.0), &(3.0, 6.0)]), "0.50 ± 0.00");
        assert_eq!(ratio([&(1.0, 1.0), &(3.0, 1.0)]), "2.00 ± 0.71");
    }

    #[test]
    fn a_game_shows_that_long_rollouts_are_noisier_and_what_a_card_costs() {
        let calibration = Calibration::measure(1, 1);
        let [short, _, long] = &calibration.between(STAGES[0])[0].rollouts;
        assert!(short.noise > 0.0 && long.noise > short.noise);
        assert!((1.5..4.0).contains(&long.playouts_for_a_card), "{calibration}");
    }
}
