//! Writing a review into a copy of its record.

use dango_record::{Annotation, MoveQuality, Node, Record};
use dango_rules::{Action, Language};

use super::Analysis;
use super::outlook::LONGEST_LINE;
use super::plan::costliest;
use super::verdict::{Grade, Verdict};
use super::wording::{
    describe_advice, describe_grade, describe_lead, describe_roughness, describe_variation,
};
use crate::Error;
use crate::review::limits;

/// Tells the review's paragraphs from the record's own comments.
const SIGNATURE: &str = "Dango: ";

/// Adding a move replays the game up to it, so the lines of a huge record would take minutes.
const MOST_BETTER_LINES: usize = 100;

impl Analysis<'_> {
    /// The record with the lead and the grade at each analysed move, and at each mistake its
    /// reasons, their stones marked, and the better line as a variation.
    pub fn annotated(&self, language: Language) -> Result<Record, Error> {
        let (mut record, report) = (self.record.clone(), self.report());
        let analysed = Vec::from_iter(self.findings.keys().copied());
        let with_lines = costliest(&analysed, 0.0, MOST_BETTER_LINES, |node| {
            report.verdict(node).filter(|verdict| verdict.is_mistake())?.cost
        });
        for node in self.findings.keys().filter_map(|&node| self.record.node(node)) {
            let verdict = report.verdict(node.index());
            let mut notes = Annotation::default();
            let mut sentences = verdict.map_or(Vec::new(), |verdict| sentences(verdict, language));
            if node.parent().is_none() && report.is_rough {
                sentences.push(describe_roughness(language).into());
            }
            notes.lead = self.lead(node.index());
            if let Some(verdict) = verdict {
                sentences.extend(notes.lead.map(|lead| describe_lead(lead, language)));
                notes.quality = verdict.grade.and_then(quality);
                let reasons = verdict.reasons.iter();
                notes.triangles = reasons.flat_map(|it| it.reason.stones.clone()).collect();
            }
            if !sentences.is_empty() {
                notes.comment = format!("{SIGNATURE}{}", sentences.join(" "));
            }
            record.annotate(node.index(), &notes)?;
            if let Some(mistake) = verdict.filter(|verdict| with_lines.contains(&verdict.node))
                && let Some(variation) = add_better_line(&mut record, node, mistake)
            {
                let mut notes = Annotation::default();
                notes.comment = format!("{SIGNATURE}{}", describe_variation(language));
                record.annotate(variation, &notes)?;
            }
        }
        Ok(record)
    }
}

fn sentences(verdict: &Verdict, language: Language) -> Vec<String> {
    let grade = verdict.grade.map(|grade| format!("{}.", describe_grade(grade, language)));
    let mut sentences = Vec::from_iter(grade);
    if let (true, Some(best), Some(cost)) = (verdict.is_mistake(), &verdict.best, verdict.cost) {
        sentences.push(describe_advice(&best.action, cost, language));
    }
    sentences.extend(verdict.reasons.iter().map(|reason| reason.text(language).to_owned()));
    sentences
}

fn quality(grade: Grade) -> Option<MoveQuality> {
    match grade {
        Grade::Best => Some(MoveQuality::Good),
        Grade::Good => None,
        Grade::Doubtful => Some(MoveQuality::Doubtful),
        Grade::Mistake => Some(MoveQuality::Bad),
        Grade::Blunder => Some(MoveQuality::VeryBad),
    }
}

/// Adds the better line beside a mistake, and gives its first node. If the record has that move
/// already it adds nothing, so that no line of the user's, or the game itself, grows longer.
fn add_better_line(record: &mut Record, mistake: Node<'_>, verdict: &Verdict) -> Option<usize> {
    let (parent, best) = (mistake.parent()?, verdict.best.as_ref()?);
    limits::check_analysed_nodes(parent.position().ok()?.moves).ok()?;
    let mut actions: Vec<Action> =
        mistake.actions().ok()?.into_iter().map(|(_, action)| action).collect();
    *actions.last_mut()? = best.action.action(&parent.game().ok()?)?;
    let known_nodes = record.nodes().len();
    let first = record.add_move(parent.index(), verdict.color, &actions).ok()?;
    if first < known_nodes {
        return None;
    }
    let (mut last, mut color) = (first, verdict.color);
    for &point in best.line.iter().skip(1).take(LONGEST_LINE) {
        color = color.opponent();
        // The line is useful as far as the rules allow it.
        let Ok(next) = record.add_move(last, color, &[Action::stone(point)]) else { break };
        last = next;
    }
    Some(first)
}
