//! Monte Carlo tree search through chance.
//!
//! The root shortlists steps with the network, and then halves the list in rounds. In a round
//! every step's tree gets the same playouts with the same cards. Threads share out the trees.

mod meter;
mod round;
mod shortlist;
mod tree;
mod worker;

pub(super) use meter::Meter;
use shortlist::Shortlist;
use tree::{Chooser, SAMPLE, Tree};
pub(super) use worker::Worker;

use super::position::{Position, Step};

/// The most steps that get a tree.
const MOST_TREES: usize = 32;
/// The first round should try this many answers to each card that can come.
const ANSWERS: u64 = 2;
/// More memory than this would not be filled in any reasonable time.
const MOST_MEMORY: usize = 1 << 31;

/// A step from the root, with Black's lead after it, before komi.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub(super) step: Step,
    /// By the network alone.
    pub(super) guess: f32,
    pub(super) value: f32,
    pub(super) playouts: u64,
}

/// What a search may use besides time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Means {
    pub(super) threads: usize,
    pub(super) memory: usize,
    /// Whether to look into a step although it is the only one.
    pub(super) wants_value: bool,
}

/// Legal steps, at least one, with the best first.
pub(super) fn search(
    worker: &mut Worker,
    position: &Position,
    meter: &mut Meter,
    means: Means,
) -> Vec<Finding> {
    let mut findings = Shortlist::make(worker, position, meter);
    let (setup, chooser) = (worker.setup, Chooser::new(worker, position));
    let hands = [&position.hands.black, &position.hands.white];
    let kinds = hands.map(|hand| hand.kinds(setup).count()).into_iter().max().unwrap_or(0);
    let stride = kinds.clamp(6, SAMPLE) as u64;
    let mut alive =
        affordable_trees(meter.playouts_left_on(means.threads), stride).min(findings.len());
    if alive < 2 && !means.wants_value {
        return findings;
    }
    let plant = |f: &Finding| Tree::new(f.step, position.after(setup, &f.step), f.guess);
    let mut trees: Vec<Tree> = findings[..alive].iter().map(plant).collect();
    let mut helpers: Vec<Worker> = (1..means.threads.min(alive)).map(|_| worker.fork()).collect();
    while alive > 0 {
        // Half, because a growing tree may be copied.
        trees.iter_mut().for_each(|tree| tree.allow(means.memory.min(MOST_MEMORY) / 2 / alive));
        let rounds = rounds_for(alive);
        meter.playouts += round::run(&mut trees, worker, &mut helpers, &meter.share(rounds), meter);
        let rating = |tree: &Tree| chooser.rate(&tree.root().0, tree.root().1);
        trees.sort_by(|a, b| rating(b).total_cmp(&rating(a)));
        record(&trees, &mut findings);
        // Trees that would leave a thread idle if they were cut stay in.
        let halved = alive.div_ceil(2).max(means.threads.min(alive - 1));
        alive = if rounds == 1 || meter.is_late() { 0 } else { halved };
        trees.truncate(alive);
    }
    findings
}

fn rounds_for(trees: usize) -> u32 {
    trees.next_power_of_two().ilog2().max(1)
}

fn affordable_trees(playouts: u64, stride: u64) -> usize {
    let cost = |trees: usize| trees as u64 * u64::from(rounds_for(trees)) * stride * ANSWERS;
    (1..=MOST_TREES).rev().find(|&trees| cost(trees) <= playouts).unwrap_or(0)
}

/// Puts the trees' steps at the head of the findings, in the trees' order.
fn record(trees: &[Tree], findings: &mut [Finding]) {
    for (rank, tree) in trees.iter().enumerate() {
        let (step, value, visits) = tree.root();
        if let Some(found) = findings.iter().position(|finding| finding.step == step) {
            findings.swap(rank, found);
            findings[rank] = Finding { value, playouts: u64::from(visits) + 1, ..findings[rank] };
        }
    }
}
