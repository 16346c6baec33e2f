//! Do players of different strength meet on equal terms?

use dango_bot::Level;
use dango_rules::Settings;

use super::Samples;
use crate::estimate::Estimate;
use crate::lab::journal::Sample;
use crate::lab::trial::{for_color, score};
use crate::lab::{Finding, Plan, Trial, Unit};

const GAMES: [&str; 2] = ["Go", "Dango"];

/// Each pair plays one game of each kind. Go has the same board, and its usual komi.
pub(super) fn sample(trial: &Trial) -> Option<Sample> {
    let dango = &trial.study.settings;
    let go = Settings::go(dango.size());
    let mut sample = Sample::new();
    for &pair in &trial.study.pairs {
        for (game, settings) in GAMES.into_iter().zip([&go, dango]) {
            let outcome = trial.play(pair, settings, None)?;
            sample
                .insert(name(game, pair.map(Level::get)), for_color(outcome.first, outcome.margin));
        }
    }
    Some(sample)
}

pub(super) fn findings(plan: &Plan, samples: &Samples) -> Vec<Option<Finding>> {
    let wins = ("Games that the first level wins", Unit::Share);
    let lead = ("Its mean margin, in points", Unit::Points);
    let mut findings = Vec::new();
    for &pair in &plan.pairs {
        let subject = format!("level {} against level {}", pair[0], pair[1]);
        for game in GAMES {
            let margins = samples.column(&name(game, pair));
            let scores: Vec<_> = margins.iter().copied().map(score).collect();
            findings.push(Finding::new(wins, &subject, game, Estimate::share(&scores)));
            findings.push(Finding::new(lead, &subject, game, Estimate::mean(&margins)));
        }
    }
    findings
}

fn name(game: &str, [first, second]: [u8; 2]) -> String {
    format!("{game} {first}:{second}")
}
