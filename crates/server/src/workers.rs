//! Runs long work off the async threads.
//!
//! Each kind has its own queue, on no more threads than there are cores, so that quick work never
//! waits behind slow work. A job that nobody waits for leaves its queue, and a search is cancelled.

use std::sync::Arc;

use dango_app::Context;
use dango_app::computer::{Bots, Purpose};
use dango_app::table::StonesToJudge;
use dango_app::view::ViewedTable;
use dango_bot::{Cancel, Network, Options};
use dango_rules::{Decision, PointSet};
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{Semaphore, oneshot};

use crate::error::Problem;
use crate::metrics::Metrics;

/// Bots that keep their search between moves, for each core. One takes up to tens of megabytes.
const IDLE_BOTS_PER_CORE: usize = 4;
/// Up to this level a move takes milliseconds.
const LAST_QUICK_LEVEL: u8 = 5;

pub(crate) struct Workers {
    quick_moves: Queue,
    slow_moves: Queue,
    /// The top level and the top rank use all the time that they are given.
    top_moves: Queue,
    hints: Queue,
    analysis: Queue,
    counts: Queue,
    disputes: Queue,
    long_games: Queue,
    other: Queue,
    bots: Arc<Bots>,
}

struct Queue {
    cores: Arc<Semaphore>,
    priority: Priority,
    waiting: Gauge,
    running: Gauge,
}

#[derive(Clone, Copy)]
enum Priority {
    Normal,
    /// Gives way to the threads that answer requests.
    Low,
    /// Gives way to the searches of live games too.
    Lowest,
}

impl Workers {
    pub(crate) fn new(metrics: &Metrics) -> Self {
        let cores = Options::default().threads;
        let queue = |name, priority| Queue {
            cores: Arc::new(Semaphore::new(cores)),
            priority,
            waiting: metrics.jobs(name, "waiting"),
            running: metrics.jobs(name, "running"),
        };
        Self {
            quick_moves: queue("quick-moves", Priority::Normal),
            slow_moves: queue("slow-moves", Priority::Low),
            top_moves: queue("top-moves", Priority::Low),
            hints: queue("hints", Priority::Low),
            analysis: queue("analysis", Priority::Lowest),
            counts: queue("counts", Priority::Normal),
            disputes: queue("disputes", Priority::Low),
            long_games: queue("long-games", Priority::Normal),
            other: queue("other", Priority::Normal),
            bots: Arc::new(Bots::new(IDLE_BOTS_PER_CORE * cores)),
        }
    }

    /// The bot's next action for the player to move.
    pub(crate) async fn decide(
        &self,
        table: Arc<ViewedTable>,
        purpose: Purpose,
        network: Option<Network>,
        mut context: Context,
    ) -> Result<Decision, Problem> {
        let queue = match purpose {
            Purpose::Hint => &self.hints,
            Purpose::Turn(level) if level.get() <= LAST_QUICK_LEVEL => &self.quick_moves,
            _ if purpose.is_full_strength() => &self.top_moves,
            // It takes one evaluation. Without the network a level stands in, which may search.
            Purpose::RankedTurn(_) if network.is_some() => &self.quick_moves,
            Purpose::Turn(_) | Purpose::RankedTurn(_) => &self.slow_moves,
        };
        let bots = self.bots.clone();
        let search = move |threads, cancel| {
            bots.decide(&table, purpose, network, (threads, cancel), &mut context)
        };
        queue.run(purpose.is_full_strength(), search).await
    }

    pub(crate) async fn dead_stones(&self, stones: StonesToJudge) -> Result<PointSet, Problem> {
        let queue = if stones.has_dispute() { &self.disputes } else { &self.counts };
        queue.run(false, move |_, _| stones.find_dead()).await
    }

    /// Runs work that is too long for an async thread, but bounded by the size of its input.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.other.run(false, |_, _| work()).await
    }

    /// Runs a search that a person asked for. Its token is cancelled when they stop waiting.
    pub(crate) async fn analyse<T: Send + 'static>(
        &self,
        work: impl FnOnce(Cancel) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.analysis.run(false, |_, cancel| work(cancel)).await
    }

    /// The same for work that can use several threads, and is told how many are idle.
    pub(crate) async fn analyse_in_parallel<T: Send + 'static>(
        &self,
        work: impl FnOnce(usize, Cancel) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.analysis.run(true, work).await
    }

    /// Runs work on a game: at once, unless the game is long.
    pub(crate) async fn run_if<T: Send + 'static>(
        &self,
        is_long: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        if is_long { self.long_games.run(false, |_, _| work()).await } else { Ok(work()) }
    }
}

impl Queue {
    /// Waits for one core and, if `parallel`, takes the idle ones too. `work` is told how many.
    async fn run<T: Send + 'static>(
        &self,
        parallel: bool,
        work: impl FnOnce(usize, Cancel) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let waiting = Counted::in_gauge(&self.waiting);
        let mut cores = self.cores.clone().acquire_owned().await.map_err(Problem::internal)?;
        while parallel && let Ok(idle) = self.cores.clone().try_acquire_owned() {
            cores.merge(idle);
        }
        let running = Counted::in_gauge(&self.running);
        drop(waiting);

        let guard = CancelOnDrop(Cancel::new());
        let (priority, cancel, (answer, answered)) =
            (self.priority, guard.0.clone(), oneshot::channel());
        // A thread of its own, since one that has given up its priority can't take it back.
        let thread = std::thread::Builder::new().spawn(move || {
            match priority {
                Priority::Normal => {}
                Priority::Low => lower_priority(5),
                Priority::Lowest => lower_priority(12),
            }
            let result = work(cores.num_permits(), cancel);
            drop((running, cores));
            let _ = answer.send(result);
        });
        thread.map_err(Problem::internal)?;
        answered.await.map_err(|_| Problem::internal("a worker thread panicked"))
    }
}

/// Adds one to a gauge until it is dropped.
struct Counted(Gauge);

impl Counted {
    fn in_gauge(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Lowers the priority of this thread and those that it starts. Elsewhere than on Linux, the same
/// call would lower the whole process's.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn lower_priority(steps: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(steps);
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use dango_app::table::{NewGame, Table, Timeouts};
    use dango_bot::Level;
    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn a_full_queue_holds_up_no_other_and_empties_when_nobody_waits() {
        let workers = Arc::new(Workers::new(&Metrics::new()));
        let (slow, cores) = (&workers.top_moves, Options::default().threads as i64);
        let mut callers = JoinSet::new();
        for _ in 0..cores + 3 {
            let workers = workers.clone();
            let endless = |_, cancel: Cancel| {
                while !cancel.is_cancelled() {
                    std::thread::sleep(Duration::from_millis(1));
                }
            };
            callers.spawn(async move { workers.top_moves.run(false, endless).await });
        }
        let reaches = async |jobs| {
            while (slow.running.get(), slow.waiting.get()) != jobs {
                yield_now().await;
            }
        };
        let test = async {
            reaches((cores, 3)).await;
            let mut context = Context::new(0, 0, [0; 32]);
            let wanted: NewGame = serde_json::from_str(r#"{"game": "go"}"#).unwrap();
            let setup = wanted.into_setup(&mut context).unwrap();
            let (table, _) = Table::create(setup, Timeouts::USUAL, &mut context).unwrap();
            let quick = Purpose::Turn(Level::MIN);
            workers.decide(Arc::new(table.into()), quick, None, context).await.unwrap();
            callers.shutdown().await;
            reaches((0, 0)).await;
        };
        tokio::time::timeout(Duration::from_secs(120), test).await.expect("a job was stuck");
    }
}
