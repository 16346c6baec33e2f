//! Which komi is fair?

use dango_rules::Color;

use super::Samples;
use crate::estimate::Estimate;
use crate::lab::draws::{draws, luck_of};
use crate::lab::journal::Sample;
use crate::lab::trial::score;
use crate::lab::{Finding, Plan, Trial, Unit};

pub(in crate::lab) const FAIR_KOMI: &str = "evens the mean margin";

pub(super) fn sample(trial: &Trial) -> Option<Sample> {
    let outcome = trial.self_play(None)?;
    let luck = luck_of(Color::Black, &draws(&outcome.game));
    Some([("margin".into(), outcome.margin), ("luck".into(), luck)].into())
}

pub(super) fn findings(plan: &Plan, samples: &Samples) -> Vec<Option<Finding>> {
    let margins = samples.column("margin");
    let before_komi: Vec<_> = margins.iter().map(|margin| margin + plan.komi).collect();
    let scores: Vec<_> = margins.into_iter().map(score).collect();
    let fair = ("The komi that is fair, in points", Unit::Points);
    let mean = Estimate::mean_without_luck(&before_komi, &samples.column("luck"));
    vec![
        Finding::new(fair, FAIR_KOMI, "", mean),
        Finding::new(fair, "evens the wins", "", Estimate::median(&before_komi)),
        Finding::new(
            ("Wins at the komi played", Unit::Share),
            "Black",
            "",
            Estimate::share(&scores),
        ),
    ]
}
