//! What the findings so far say about the game.

use std::collections::BTreeMap;

use dango_bot::Network;
use dango_rules::{ByColor, Game, Settings};
use serde::Serialize;
use utoipa::ToSchema;

use super::Analysis;
use super::finding::Finding;
use super::outlook::rounded;
use super::plan::costliest;
use super::reviewer::Evaluator;
use super::verdict::Verdict;

/// The review so far.
#[derive(Debug, Serialize, ToSchema)]
pub struct Report {
    /// From 0 to 1.
    pub progress: f32,
    /// The name of the network, if one serves on this board.
    pub network: Option<String>,
    /// Whether some moves have no grade because the classical search is too weak on this board.
    /// Its leads and owners are then rough too.
    pub is_rough: bool,
    /// Whether a network would serve in this game, and there is none.
    pub lacks_network: bool,
    /// Every move that has been analysed, by its node.
    pub verdicts: Vec<Verdict>,
    /// The nodes of the main line's mistakes, the costliest first.
    pub mistakes: Vec<usize>,
    /// In Dango, each player's totals over the main line.
    #[schema(inline)]
    pub totals: Option<ByColor<LuckAndSkill>>,
    /// In Dango with a handicap, the points that it is worth to Black.
    pub handicap: Option<f32>,
}

/// A player's luck and skill in points.
#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
pub struct LuckAndSkill {
    /// What their draws were worth, against the game's average draw.
    pub luck: f32,
    /// What their play lost against the best play of the same cards.
    pub skill: f32,
}

impl Report {
    /// The verdict on a node's move.
    pub fn verdict(&self, node: usize) -> Option<&Verdict> {
        let index = self.verdicts.binary_search_by_key(&node, |verdict| verdict.node).ok()?;
        self.verdicts.get(index)
    }
}

impl Analysis<'_> {
    /// The review so far.
    pub fn report(&self) -> Report {
        let mut verdicts: BTreeMap<usize, Verdict> = (self.findings.iter())
            .filter_map(|(&node, finding)| {
                Some((node, Verdict::of(node, finding, self.finding_before(node))?))
            })
            .collect();
        let totals = self.record.cards().map(|_| self.split_luck_and_skill(&mut verdicts));
        let mistakes = costliest(&self.main_line, 0.0, usize::MAX, |node| {
            verdicts.get(&node).filter(|verdict| verdict.is_mistake())?.cost
        });
        let end = self.record.game().ok();
        let ends_classically =
            end.as_ref().is_some_and(|end| self.reviewer.evaluator(end) == Evaluator::Classical);
        Report {
            progress: self.progress(),
            network: self.reviewer.network_for(self.record).map(|network| network.name().into()),
            is_rough: end.as_ref().is_some_and(|end| !self.reviewer.gives_advice(end)),
            lacks_network: ends_classically && Network::supports(self.record.size()),
            verdicts: verdicts.into_values().collect(),
            mistakes,
            totals,
            handicap: end.as_ref().and_then(|end| worth_of_handicap(end.settings())),
        }
    }

    /// Black's lead after a node, once it has been analysed.
    pub fn lead(&self, node: usize) -> Option<f32> {
        self.findings.get(&node)?.lead
    }

    /// Fills in each verdict's luck and skill, and gives the totals.
    fn split_luck_and_skill(
        &self,
        verdicts: &mut BTreeMap<usize, Verdict>,
    ) -> ByColor<LuckAndSkill> {
        for (&node, verdict) in verdicts.iter_mut() {
            let (finding, before) = (&self.findings[&node], self.finding_before(node));
            let skill = -verdict.cost.unwrap_or(0.0) - announcing_loss(finding, before);
            let has_drawn = finding.played.as_ref().is_some_and(|played| played.has_drawn);
            let swing = finding.swing(before).filter(|_| has_drawn);
            (verdict.luck, verdict.skill) = (swing.map(|swing| swing - skill), Some(skill));
        }
        // A search slightly overrates whoever is to move, so every move seems to lose that much. A
        // fair draw is worth nothing on average, so the mean of the draws is that bias.
        let draws: Vec<f32> =
            self.main_line.iter().filter_map(|node| verdicts.get(node)?.luck).collect();
        let bias = draws.iter().sum::<f32>() / draws.len().max(1) as f32;
        let mut totals = ByColor::<LuckAndSkill>::default();
        for (node, verdict) in verdicts {
            let luck = rounded(verdict.luck.map_or(0.0, |luck| luck - bias));
            let skill = rounded(verdict.skill.unwrap_or(0.0));
            (verdict.luck, verdict.skill) = (Some(luck), Some(skill));
            if self.main_line.binary_search(node).is_ok() {
                let total = &mut totals[verdict.color];
                (total.luck, total.skill) =
                    (rounded(total.luck + luck), rounded(total.skill + skill));
            }
        }
        totals
    }
}

/// How much more Black leads by at the start than without the handicap's cards, stones and komi.
fn worth_of_handicap(settings: &Settings) -> Option<f32> {
    let cards = settings.cards.as_ref()?;
    if cards.handicap_steps == 0 && settings.handicap == 0 {
        return None;
    }
    let mut plain = Settings::dango(settings.size());
    plain.cards = cards.clone().with_handicap(0).ok();
    let lead = |settings| Some(dango_bot::expected_lead(&Game::new(settings).ok()?));
    Some(rounded(lead(settings.clone())? - lead(plain)?))
}

/// What announcing a Free card in this node lost, against keeping it.
fn announcing_loss(finding: &Finding, before: Option<&Finding>) -> f32 {
    let loss =
        || Some(finding.played.as_ref()?.color.sign() * (before?.lead? - finding.announced?));
    loss().map_or(0.0, |loss| loss.max(0.0))
}
