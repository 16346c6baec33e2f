//! The grade of one move.

use dango_rules::{Color, Decision, Language};
use serde::Serialize;
use utoipa::ToSchema;

use super::finding::{Advice, Finding, Look};
use super::outlook::rounded;
use super::reasons::{MOST_REASONS, Reason};
use super::wording::describe_reason;
use crate::text::Bilingual;

/// A move that loses fewer points than this is good.
pub(super) const DOUBTFUL_COST: f32 = 2.0;
/// Advice should really gain 2 points, so this leaves a margin for the error of the searches.
pub(super) const MISTAKE_COST: f32 = 4.0;
const BLUNDER_COST: f32 = 10.0;

/// How good a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// The search's own choice.
    Best,
    /// It loses less than 2 points.
    Good,
    /// It seems to lose 2 points or more, but no second look has shown it to be a mistake.
    Doubtful,
    /// A second look has found a move that is at least 4 points better.
    Mistake,
    /// The same, by at least 10 points.
    Blunder,
}

/// What the review says of one move.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Verdict {
    /// The move's node.
    pub node: usize,
    /// The move's number, from 1.
    pub number: usize,
    /// Who made it.
    pub color: Color,
    /// The last thing that they did in it.
    pub played: Decision,
    /// What they did before that in Dango, such as drawing a card, which is named.
    pub earlier: Vec<Decision>,
    /// Null if the player had no choice, or the search is too weak to judge it.
    pub grade: Option<Grade>,
    /// The points that the move lost.
    pub cost: Option<f32>,
    /// The best move in its place.
    pub best: Option<Advice>,
    /// Why a mistake is one, as far as that could be checked.
    pub reasons: Vec<Explanation>,
    /// In Dango, what the draw was worth to the player, in points.
    pub luck: Option<f32>,
    /// In Dango, what the play lost against the best play of the same card. Never above zero.
    pub skill: Option<f32>,
}

/// A reason with its sentence.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Explanation {
    #[serde(flatten)]
    pub(super) reason: Reason,
    text: Bilingual,
}

impl Explanation {
    /// The reason in a beginner's words.
    pub fn text(&self, language: Language) -> &str {
        self.text.get(language)
    }
}

impl Verdict {
    /// `before` is the finding of the node's parent. There is no verdict without a move.
    pub(crate) fn of(node: usize, finding: &Finding, before: Option<&Finding>) -> Option<Self> {
        let played = finding.played.as_ref()?;
        let comparison = finding.comparisons.last();
        let (best, cost) = match comparison {
            Some(comparison) => (Some(&comparison.best), Some(comparison.cost)),
            None => {
                let loss = finding.first_loss(before);
                (loss.and(before).and_then(|before| before.next.as_ref()), loss)
            }
        };
        let is_best = best.is_some_and(|best| best.is(&played.action));
        let cost = cost.map(|cost| if is_best { 0.0 } else { rounded(cost.max(0.0)) });
        let confirmed = comparison.filter(|comparison| comparison.look > Look::First);
        let grade = cost.map(|cost| match cost {
            _ if is_best => Grade::Best,
            BLUNDER_COST.. if confirmed.is_some() => Grade::Blunder,
            MISTAKE_COST.. if confirmed.is_some() => Grade::Mistake,
            DOUBTFUL_COST.. => Grade::Doubtful,
            _ => Grade::Good,
        });
        let mut reasons = Vec::new();
        if let Some(comparison) = confirmed.filter(|_| grade >= Some(Grade::Mistake)) {
            reasons.extend(comparison.reasons.iter().take(MOST_REASONS).map(|reason| {
                Explanation {
                    reason: reason.clone(),
                    text: Bilingual::from_fn(|language| {
                        describe_reason(reason, &comparison.best.action, language)
                    }),
                }
            }));
        }
        Some(Self {
            node,
            number: played.number,
            color: played.color,
            played: played.action.clone(),
            earlier: played.earlier.clone(),
            grade,
            cost,
            best: best.cloned(),
            reasons,
            luck: None,
            skill: None,
        })
    }

    /// Grades the move as the best if it follows this advice. Another search may prefer another
    /// move, but a player who did as the review said must not be told off for it.
    pub(crate) fn crediting(self, advice: Option<Advice>) -> Self {
        match advice.filter(|advice| self.grade.is_some() && advice.is(&self.played)) {
            Some(advice) => {
                let (grade, cost, best) = (Some(Grade::Best), Some(0.0), Some(advice));
                Self { grade, cost, best, reasons: Vec::new(), ..self }
            }
            None => self,
        }
    }

    /// Whether the move is named as a mistake.
    pub fn is_mistake(&self) -> bool {
        self.grade >= Some(Grade::Mistake)
    }
}
