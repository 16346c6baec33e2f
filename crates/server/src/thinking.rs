//! Runs long work off the async threads.
//!
//! Each kind has its own queue, on no more threads than there are cores, so that quick work never
//! waits behind slow work. A job that nobody waits for leaves its queue, and a search is cancelled.

use std::sync::Arc;
use std::time::Duration;

use dango_bot::{Bot, Budget, Cancel, Level, Options};
use dango_rules::{Game, PointSet};
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{Semaphore, oneshot};

use crate::error::Problem;
use crate::metrics::Metrics;
use crate::secret;
use crate::table::{Action, StonesToJudge};

/// With the pause between its actions, the bot's whole turn stays near two seconds.
const MOVE_TIME: Duration = Duration::from_millis(1300);
/// For the choice between drawing and using a held card, which a move follows.
const HELD_CARD_TIME: Duration = Duration::from_millis(600);
/// Up to this level a move takes milliseconds.
const LAST_QUICK_LEVEL: u8 = 5;

pub(crate) struct Thinking {
    quick_moves: Queue,
    slow_moves: Queue,
    /// The top level uses all the time that it is given.
    top_moves: Queue,
    hints: Queue,
    analysis: Queue,
    counts: Queue,
    disputes: Queue,
    long_games: Queue,
    other: Queue,
}

struct Queue {
    cores: Arc<Semaphore>,
    priority: Priority,
    waiting: Gauge,
    running: Gauge,
}

#[derive(Clone, Copy, PartialEq)]
enum Priority {
    Normal,
    /// Gives way to the threads that answer requests.
    Low,
}

impl Thinking {
    pub(crate) fn new(metrics: &Metrics) -> Self {
        let queue = |name, priority| Queue {
            cores: Arc::new(Semaphore::new(Options::default().threads)),
            priority,
            waiting: metrics.jobs(name, "waiting"),
            running: metrics.jobs(name, "running"),
        };
        Self {
            quick_moves: queue("quick-moves", Priority::Normal),
            slow_moves: queue("slow-moves", Priority::Low),
            top_moves: queue("top-moves", Priority::Low),
            hints: queue("hints", Priority::Low),
            analysis: queue("analysis", Priority::Low),
            counts: queue("counts", Priority::Normal),
            disputes: queue("disputes", Priority::Low),
            long_games: queue("long-games", Priority::Normal),
            other: queue("other", Priority::Normal),
        }
    }

    /// The bot's next action for the player to move.
    pub(crate) async fn decide(&self, game: Game, level: Level) -> Result<Action, Problem> {
        let queue = match level.get() {
            ..=LAST_QUICK_LEVEL => &self.quick_moves,
            _ if level < Level::MAX => &self.slow_moves,
            _ => &self.top_moves,
        };
        queue.search(game, level, true).await
    }

    pub(crate) async fn hint(&self, game: Game) -> Result<Action, Problem> {
        self.hints.search(game, Level::MAX, false).await
    }

    pub(crate) async fn dead_stones(&self, stones: StonesToJudge) -> Result<PointSet, Problem> {
        let queue = if stones.has_dispute() { &self.disputes } else { &self.counts };
        queue.run(false, move |_, _| stones.find_dead()).await
    }

    pub(crate) async fn open_borders(&self, game: Game) -> Result<PointSet, Problem> {
        self.run(move || dango_bot::open_borders(&game)).await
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
    async fn search(&self, game: Game, level: Level, may_resign: bool) -> Result<Action, Problem> {
        let mut options = Options::default();
        (options.level, options.may_resign, options.seed) =
            (level, may_resign, u64::from_le_bytes(secret::random()?));
        let time = if game.task().is_some() { MOVE_TIME } else { HELD_CARD_TIME };
        let decision = self.run(level == Level::MAX, move |threads, cancel| {
            (options.threads, options.cancel) = (threads, cancel);
            Bot::new(options).decide(&game, game.turn(), Budget::time(time))
        });
        decision.await.map(Action::from)
    }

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
            if priority == Priority::Low {
                lower_priority();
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
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

#[cfg(test)]
mod tests {
    use dango_rules::{Settings, Size};
    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn a_full_queue_holds_up_no_other_and_empties_when_nobody_waits() {
        let thinking = Arc::new(Thinking::new(&Metrics::new()));
        let (slow, cores) = (&thinking.top_moves, Options::default().threads as i64);
        let mut callers = JoinSet::new();
        for _ in 0..cores + 3 {
            let thinking = thinking.clone();
            let endless = |_, cancel: Cancel| {
                while !cancel.is_cancelled() {
                    std::thread::sleep(Duration::from_millis(1));
                }
            };
            callers.spawn(async move { thinking.top_moves.run(false, endless).await });
        }
        let reaches = async |jobs| {
            while (slow.running.get(), slow.waiting.get()) != jobs {
                yield_now().await;
            }
        };
        let test = async {
            reaches((cores, 3)).await;
            let game = Game::new(Settings::go(Size::new(9).unwrap())).unwrap();
            thinking.decide(game, Level::MIN).await.unwrap();
            callers.shutdown().await;
            reaches((0, 0)).await;
        };
        tokio::time::timeout(Duration::from_secs(120), test).await.expect("a job was stuck");
    }
}
