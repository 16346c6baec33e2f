//! The studies. Each defines what to measure in a game, and how to turn many games' measurements
//! into findings.

mod cards;
mod flow;
mod handicap;
mod komi;
mod luck;
mod samples;

pub(super) use komi::FAIR_KOMI;
pub(super) use samples::Samples;

use super::journal::Sample;
use super::{Finding, Plan, Question, Trial};

impl Question {
    /// Plays the trial's games, unless the study is stopped on the way.
    pub(super) fn sample(self, trial: &Trial) -> Option<Sample> {
        match self {
            Self::Komi => komi::sample(trial),
            Self::Luck => luck::sample(trial),
            Self::Cards => cards::sample(trial),
            Self::Flow => flow::sample(trial),
            Self::Handicap => handicap::sample(trial),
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
            Self::Handicap => handicap::findings(plan, samples),
        };
        findings.into_iter().flatten()
    }
}
