//! One round of a search: the threads take turns at the trees, which stay nearly level.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::tree::Tree;
use super::{Meter, Worker};

/// The playouts of one turn. Few, so that a deadline finds no tree far ahead and no thread idle.
const TURN: u64 = 2;

/// The trees that no thread is at, each with its playouts in this round.
struct Queue<'a> {
    waiting: VecDeque<(&'a mut Tree, u64)>,
    /// The playouts that each tree is to get.
    goal: u64,
    /// The most that any tree has been promised.
    furthest: u64,
}

impl<'a> Queue<'a> {
    /// The next tree, with the playouts that it has and those that it should have after this turn.
    fn next(&mut self, share: &Meter) -> Option<(&'a mut Tree, u64, u64)> {
        // Once the round's time is up, the trees only catch up with each other.
        if share.is_late() {
            self.goal = self.furthest;
        }
        let (tree, done) =
            std::iter::from_fn(|| self.waiting.pop_front()).find(|&(_, done)| done < self.goal)?;
        let until = self.goal.min(done + TURN);
        self.furthest = self.furthest.max(until);
        Some((tree, done, until))
    }
}

/// Spends a share of the meter on the trees, as far as memory allows, and returns the playouts.
pub(super) fn run<'a>(
    trees: &mut [Tree],
    worker: &mut Worker<'a>,
    helpers: &mut [Worker<'a>],
    share: &Meter,
    meter: &Meter,
) -> u64 {
    let helpers = helpers.iter_mut().take(trees.len() - 1);
    let goal = share.playouts_allowed() / trees.len() as u64;
    let queue = Mutex::new(Queue {
        waiting: trees.iter_mut().map(|tree| (tree, 0)).collect(),
        goal,
        furthest: 0,
    });
    let take_turn = |worker: &mut Worker| {
        let (tree, before, until) = queue.lock().ok()?.next(share)?;
        let mut done = before;
        while done < until && tree.has_room(worker) && !meter.is_late() {
            tree.playout(worker);
            done += 1;
        }
        if done == until {
            queue.lock().ok()?.waiting.push_back((tree, done));
        }
        Some(done - before)
    };
    let work = |worker: &mut Worker| std::iter::from_fn(|| take_turn(worker)).sum::<u64>();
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
