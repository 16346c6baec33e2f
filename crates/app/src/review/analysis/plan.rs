//! Which node gets which look next.

use super::Analysis;
use super::finding::Look;
use super::verdict::{DOUBTFUL_COST, MISTAKE_COST};

/// The shares of a review's time that its three rounds take, roughly.
const TIME_SHARES: [f32; 3] = [0.3, 0.45, 0.25];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Task {
    pub(super) node: usize,
    pub(super) look: Look,
}

/// The round that some nodes' analysis has reached.
struct Round {
    look: Look,
    /// How many nodes get this look.
    size: usize,
    waiting: Vec<Task>,
}

impl Analysis<'_> {
    /// Tasks of one look, as many as keep the threads busy for about a second.
    pub(super) fn next_tasks(&self) -> Vec<Task> {
        let mut tasks: Vec<Task> = Vec::new();
        for task in self.waiting_tasks() {
            let look = tasks.first().unwrap_or(&task).look;
            let for_each_thread = [6, 2, 1][look as usize];
            if task.look != look || tasks.len() == for_each_thread * self.reviewer.threads() {
                break;
            }
            if !tasks.contains(&task) {
                tasks.push(task);
            }
        }
        tasks
    }

    /// From 0 to 1, leaving out the node in focus.
    pub fn progress(&self) -> f32 {
        let has_grades = (self.findings.values())
            .any(|finding| finding.played.as_ref().is_some_and(|played| played.is_graded));
        let shares = if has_grades { TIME_SHARES } else { [1.0, 0.0, 0.0] };
        let left = |nodes: &[usize]| {
            self.round(nodes).map_or(0.0, |Round { look, size, waiting }| {
                let later: f32 = shares[look as usize + 1..].iter().sum();
                let share = later + shares[look as usize] * waiting.len() as f32 / size as f32;
                share * nodes.len() as f32
            })
        };
        let nodes = (self.main_line.len() + self.variations.len()) as f32;
        (1.0 - (left(&self.main_line) + left(&self.variations)) / nodes).max(0.0)
    }

    /// The most urgent first.
    fn waiting_tasks(&self) -> Vec<Task> {
        let in_view = self.focus.iter().flat_map(|node| [Some(*node), node.parent()]).flatten();
        let mut tasks = self.lacking(Look::First, in_view.map(|node| node.index()));
        if let Some(focus) = self.focus.map(|node| node.index())
            && self.findings.get(&focus).is_some_and(|finding| {
                finding.next.is_some() || finding.played.as_ref().is_some_and(|it| it.is_graded)
            })
        {
            tasks.extend(self.lacking(Look::Second, [focus]));
        }
        let round = self.round(&self.main_line).or_else(|| self.round(&self.variations));
        tasks.extend(round.into_iter().flat_map(|round| round.waiting));
        tasks
    }

    /// A round starts only when the one before is complete, so that the choice of nodes doesn't
    /// depend on the number of threads.
    fn round(&self, nodes: &[usize]) -> Option<Round> {
        [Look::First, Look::Second, Look::Deep].into_iter().find_map(|look| {
            let chosen = match look {
                Look::First => nodes.to_vec(),
                Look::Second => {
                    let most = self.reviewer.second_looks(self.record, nodes.len());
                    costliest(nodes, DOUBTFUL_COST, most, |node| {
                        self.findings.get(&node)?.first_loss(self.finding_before(node))
                    })
                }
                Look::Deep => costliest(nodes, MISTAKE_COST, self.reviewer.deep_looks(), |node| {
                    Some(self.findings.get(&node)?.comparison(Look::Second)?.cost)
                }),
            };
            let (size, waiting) = (chosen.len(), self.lacking(look, chosen));
            (!waiting.is_empty()).then_some(Round { look, size, waiting })
        })
    }

    fn lacking(&self, look: Look, nodes: impl IntoIterator<Item = usize>) -> Vec<Task> {
        let lacks = |node: &usize| self.findings.get(node).is_none_or(|known| known.look < look);
        nodes.into_iter().filter(lacks).map(|node| Task { node, look }).collect()
    }
}

/// Up to `most` of the nodes that cost at least `least`, the costliest first.
pub(super) fn costliest(
    nodes: &[usize],
    least: f32,
    most: usize,
    cost: impl Fn(usize) -> Option<f32>,
) -> Vec<usize> {
    let costs = nodes.iter().filter_map(|&node| Some((node, cost(node)?)));
    let mut costs: Vec<_> = costs.filter(|&(_, cost)| cost >= least).collect();
    costs.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    costs.into_iter().take(most).map(|(node, _)| node).collect()
}
