//! Analysing a game: the lead, a grade for every move, and the mistakes with their reasons.
//!
//! Every node gets a first look. The moves that seem to lose the most get a second look, which
//! searches both the move and the advice, and the costliest of those get a deep one. An
//! [`Analysis`] is only its record and the [`Finding`]s so far, so a page can keep the findings
//! and have any server, or a Worker, take the next step.

mod annotate;
mod examine;
mod finding;
mod outlook;
mod plan;
mod reasons;
mod report;
mod reviewer;
#[cfg(test)]
mod tests;
mod verdict;
mod wording;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use dango_record::{Node, Record};
pub(super) use examine::examine;
pub use finding::{Advice, Examined, Found};
pub(super) use finding::{Finding, Look};
pub use outlook::{CandidateMove, Outlook};
use plan::Task;
pub use report::{LuckAndSkill, Report};
pub use reviewer::{Effort, Reviewer};
pub use verdict::{Explanation, Grade, Verdict};
pub use wording::{describe_action, describe_grade, describe_lead};

use super::game_end::closing_node;
use super::limits;
use crate::Error;

/// The analysis of one record, at any stage.
pub struct Analysis<'a> {
    record: &'a Record,
    reviewer: &'a Reviewer,
    /// The nodes of the main line, in order.
    main_line: Vec<usize>,
    /// The other nodes that are to be analysed.
    variations: Vec<usize>,
    /// The node that someone is looking at. It is analysed first, and always gets a second look.
    focus: Option<Node<'a>>,
    findings: BTreeMap<usize, Finding>,
}

impl<'a> Analysis<'a> {
    /// An analysis of the main line that has not begun.
    pub fn new(record: &'a Record, reviewer: &'a Reviewer) -> Result<Self, Error> {
        let closing = closing_node(record).map(Node::index);
        let main_line: Vec<usize> =
            record.main_line().map(Node::index).filter(|&node| Some(node) != closing).collect();
        limits::check_analysed_nodes(main_line.len())?;
        let (variations, findings) = (Vec::new(), BTreeMap::new());
        Ok(Self { record, reviewer, main_line, variations, focus: None, findings })
    }

    /// Analyses every variation too, after the main line.
    pub fn with_variations(mut self) -> Result<Self, Error> {
        limits::check_analysed_nodes(self.record.nodes().len())?;
        let main_line: Vec<usize> = self.record.main_line().map(Node::index).collect();
        let nodes = self.record.nodes().map(Node::index);
        self.variations = nodes.filter(|node| main_line.binary_search(node).is_err()).collect();
        Ok(self)
    }

    /// Goes on from what earlier steps have found.
    pub(super) fn with_findings(mut self, found: Vec<Found>) -> Result<Self, Error> {
        limits::check_analysed_nodes(found.len())?;
        self.findings = found.into_iter().map(|Found { node, finding }| (node, finding)).collect();
        Ok(self)
    }

    pub(super) fn with_focus(self, node: Node<'a>) -> Self {
        Self { focus: Some(node), ..self }
    }

    /// Does about a second's work on each of the reviewer's threads, and gives what it has found.
    /// That is nothing once the analysis is complete or cancelled.
    pub fn advance(&mut self) -> Vec<Examined> {
        let tasks = self.next_tasks();
        let mut results = self.run(&tasks);
        if self.reviewer.cancel.is_cancelled() {
            return Vec::new();
        }
        results.sort_by_key(|result| result.node);
        for Examined { node, finding, .. } in &mut results {
            if let Some(earlier) = self.findings.remove(node) {
                *finding = earlier.deepened_by(finding);
            }
            self.findings.insert(*node, finding.clone());
        }
        results
    }

    fn run(&self, tasks: &[Task]) -> Vec<Examined> {
        let taken = AtomicUsize::new(0);
        let work = || {
            let mut results = Vec::new();
            while let Some(&Task { node, look }) = tasks.get(taken.fetch_add(1, Ordering::Relaxed))
                && !self.reviewer.cancel.is_cancelled()
            {
                // A position that the rules don't allow, such as a set-up without liberties, is
                // passed over, since the game may go on after it.
                let examined =
                    self.record.node(node).and_then(|node| examine(self.reviewer, node, look).ok());
                results.push(examined.unwrap_or_else(|| Examined::blank(node, look)));
            }
            results
        };
        std::thread::scope(|scope| {
            let helpers = self.reviewer.threads().min(tasks.len()).saturating_sub(1);
            let helpers: Vec<_> = (0..helpers).map(|_| scope.spawn(work)).collect();
            let mut results = work();
            for helper in helpers {
                results
                    .extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        })
    }

    /// What is known of the node before this one.
    fn finding_before(&self, node: usize) -> Option<&Finding> {
        self.findings.get(&self.record.node(node)?.parent()?.index())
    }
}
