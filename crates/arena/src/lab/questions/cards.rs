//! What is each card worth, and does it pay to hold a Free block?

use std::collections::BTreeMap;

use dango_rules::Card;

use super::Samples;
use crate::Seat;
use crate::estimate::{Estimate, average};
use crate::lab::draws::{draws, luck_of};
use crate::lab::journal::Sample;
use crate::lab::trial::for_color;
use crate::lab::{Finding, Plan, Trial, Unit};

const HALVES: [&str; 2] = ["early", "late"];
const FAMILIES: [&str; 2] = ["shapes", "actions"];

/// One player spends a Free block at the first chance, and the other when the search says so.
pub(super) fn sample(trial: &Trial) -> Option<Sample> {
    let outcome = trial.self_play(Some(Seat::Second))?;
    let draws = draws(&outcome.game);
    let mut seen: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for draw in draws.iter().filter(|draw| !draw.is_doubled) {
        let half = HALVES[usize::from(!draw.is_early)];
        let family = FAMILIES[usize::from(!matches!(draw.card, Card::Shape(_)))];
        let mut note = |name, value| seen.entry(name).or_default().push(value);
        note(format!("card {} {half}", draw.card), draw.worth);
        note(format!("worth {family} {half}"), draw.worth);
        note(format!("timing {family} {half}"), draw.luck);
    }
    let mut sample: Sample = seen.into_iter().map(|(name, all)| (name, average(&all))).collect();
    // Colours alternate, so a komi that is unfair to one of them cancels out.
    sample.insert("margin".into(), for_color(outcome.first, outcome.margin));
    sample.insert("luck".into(), luck_of(outcome.first, &draws));
    Some(sample)
}

pub(super) fn findings(plan: &Plan, samples: &Samples) -> Vec<Option<Finding>> {
    let by_half = |topic: &'static str, measure: &str, subject: &str| {
        HALVES.map(|half| {
            let values = samples.column(&format!("{measure} {subject} {half}"));
            Finding::new((topic, Unit::Points), subject, half, Estimate::mean(&values))
        })
    };
    let worth = "Points that a card gains over a missed turn";
    let kinds = plan.deck.kinds();
    let mut cards: Vec<_> = kinds.map(|(card, _)| by_half(worth, "card", card.id())).collect();
    let total =
        |halves: &[Option<Finding>; 2]| halves.iter().flatten().map(|f| f.estimate).sum::<f64>();
    cards.sort_by(|a, b| total(b).total_cmp(&total(a)));
    cards.extend(
        FAMILIES.map(|family| by_half("The same for the mean card of a family", "worth", family)),
    );
    let timing = "Points gained by drawing it now, and not another card of the pile";
    cards.extend(FAMILIES.map(|family| by_half(timing, "timing", family)));

    let mut findings = cards.into_flattened();
    let (margins, luck) = (samples.column("margin"), samples.column("luck"));
    if plan.deck.cards().contains(&Card::FreeBlock) {
        let topic = ("Final margin against a player who blocks at the first chance", Unit::Points);
        let gain = Estimate::mean_without_luck(&margins, &luck);
        findings.push(Finding::new(topic, "holding the Free block", "", gain));
    }
    let check =
        ("Real points for each point that the bot sees in the draws (1 is exact)", Unit::Number);
    findings.push(Finding::new(check, "all cards", "", Estimate::slope(&margins, &luck)));
    findings
}
