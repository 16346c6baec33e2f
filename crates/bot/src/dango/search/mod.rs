//! Monte Carlo tree search through chance.
//!
//! The root shortlists steps with the network, and then halves the list in rounds. In a round
//! every step's tree gets the same playouts with the same cards. Threads share out the trees.

mod meter;
mod shortlist;
mod tree;
mod worker;

use std::sync::Mutex;

pub(super) use meter::Meter;
use shortlist::Shortlist;
use tree::{Chooser, SAMPLE, Tree};
pub(super) use worker::Worker;

use super::position::{Position, Step};

/// The most steps that get a tree.
const MOST_TREES: usize = 32;
/// The first round should try this many answers to each card that can come.
const ANSWERS: u64 = 2;
/// A round is run in parts, so that a deadline leaves the trees nearly level.
const SWEEPS: u64 = 2;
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
        let rounds = u64::from(rounds_for(alive));
        for sweep in 0..SWEEPS * if rounds == 1 { 4 } else { 1 } {
            let sweeps_left = if rounds == 1 { 4 * SWEEPS } else { rounds * SWEEPS } - sweep;
            let each = meter.playouts_left() / sweeps_left / alive as u64;
            meter.playouts += run(&mut trees, worker, &mut helpers, each, meter);
        }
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

/// Gives each tree so many playouts, as far as time and memory allow, and returns how many in all.
fn run<'a>(
    trees: &mut [Tree],
    worker: &mut Worker<'a>,
    helpers: &mut [Worker<'a>],
    each: u64,
    meter: &Meter,
) -> u64 {
    let helpers = helpers.iter_mut().take(trees.len() - 1);
    let queue = Mutex::new(trees.iter_mut());
    let next = || queue.lock().ok()?.next();
    let work = |worker: &mut Worker| {
        let mut playouts = 0;
        while let Some(tree) = next() {
            let goal = playouts + each;
            while playouts < goal && tree.has_room(worker) && !meter.is_late() {
                tree.playout(worker);
                playouts += 1;
            }
        }
        playouts
    };
    std::thread::scope(|scope| {
        // A thread that can't be started leaves its trees to the others.
        let spawn = |helper| std::thread::Builder::new().spawn_scoped(scope, || work(helper)).ok();
        let threads: Vec<_> = helpers.filter_map(spawn).collect();
        let own = work(worker);
        let join = |thread: std::thread::ScopedJoinHandle<u64>| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        own + threads.into_iter().map(join).sum::<u64>()
    })
}
