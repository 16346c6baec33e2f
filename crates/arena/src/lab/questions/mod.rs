//! The studies. Each defines what to measure in a game, and how to turn many games' measurements
//! into findings.

mod cards;
mod flow;
mod komi;
mod luck;

use std::fmt;

pub(super) use komi::FAIR_KOMI;
use serde::{Deserialize, Serialize};

use super::journal::Sample;
use super::{Finding, Plan, Trial};

/// What a study asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Question {
    /// Which komi is fair?
    Komi,
    /// How often does the stronger of two levels win, at Go and at Dango?
    Luck,
    /// What is each card worth, early and late, and does it pay to hold a Free block?
    Cards,
    /// How full does the board get, how much Go is left, and how often does the lead change?
    Flow,
}

impl Question {
    /// Plays the trial's games, unless the study is stopped on the way.
    pub(super) fn sample(self, trial: &Trial) -> Option<Sample> {
        match self {
            Self::Komi => komi::sample(trial),
            Self::Luck => luck::sample(trial),
            Self::Cards => cards::sample(trial),
            Self::Flow => flow::sample(trial),
        }
    }

    pub(super) fn findings(
        self,
        plan: &Plan,
        samples: &Samples,
    ) -> impl Iterator<Item = Finding> + use<> {
        let findings = match self {
            Self::Komi => komi::findings(plan, samples),
            Self::Luck => luck::findings(plan, samples),
            Self::Cards => cards::findings(plan, samples),
            Self::Flow => flow::findings(samples),
        };
        findings.into_iter().flatten()
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// The samples of a study, sorted by seed and number so that sums round the same way in every run.
pub(super) struct Samples<'a>(pub(super) Vec<&'a Sample>);

impl Samples<'_> {
    /// The measurement with this name, from each game that has it.
    fn column(&self, name: &str) -> Vec<f64> {
        self.0.iter().filter_map(|sample| sample.get(name).copied()).collect()
    }
}
