//! Runs long work off the async threads. Each kind has its own queue, on no more threads than there
//! are cores, so that a busy bot holds up neither a count nor a lesson.

use std::sync::Arc;
use std::time::Duration;

use dango_bot::{Bot, Budget, Level, Options};
use dango_rules::{Game, PointSet};
use tokio::sync::{Semaphore, oneshot};

use crate::error::Problem;
use crate::secret;
use crate::table::Action;

/// With the pause between its actions, the bot's whole turn stays near two seconds.
const MOVE_TIME: Duration = Duration::from_millis(1300);
/// For the choice between drawing and using a held card, which a move follows.
const HELD_CARD_TIME: Duration = Duration::from_millis(600);

pub(crate) struct Thinking {
    moves: Lane,
    analysis: Lane,
    counts: Lane,
    long_games: Lane,
    chores: Lane,
}

struct Lane {
    cores: Arc<Semaphore>,
    /// Whether its threads give way to those that answer requests.
    yields: bool,
}

impl Thinking {
    pub(crate) fn new() -> Self {
        let lane =
            |yields| Lane { cores: Arc::new(Semaphore::new(Options::default().threads)), yields };
        Self {
            moves: lane(true),
            analysis: lane(true),
            counts: lane(false),
            long_games: lane(false),
            chores: lane(false),
        }
    }

    /// The bot's next action for the player to move.
    pub(crate) async fn decide(&self, game: Game, level: Level) -> Result<Action, Problem> {
        self.moves.search(game, level, true).await
    }

    pub(crate) async fn hint(&self, game: Game) -> Result<Action, Problem> {
        self.analysis.search(game, Level::MAX, false).await
    }

    pub(crate) async fn dead_stones(&self, game: Game) -> Result<PointSet, Problem> {
        self.counts.run(false, move |_| dango_bot::dead_stones(&game)).await
    }

    pub(crate) async fn open_borders(&self, game: Game) -> Result<PointSet, Problem> {
        self.run(move || dango_bot::open_borders(&game)).await
    }

    /// Runs work that is too long for an async thread, once a core is free.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.chores.run(false, |_| work()).await
    }

    /// [`Self::run`] for a search that a person asked for.
    pub(crate) async fn analyse<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.analysis.run(false, |_| work()).await
    }

    /// Runs work on a game: at once, unless the game is long.
    pub(crate) async fn run_if<T: Send + 'static>(
        &self,
        is_long: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        if is_long { self.long_games.run(false, |_| work()).await } else { Ok(work()) }
    }
}

impl Lane {
    async fn search(&self, game: Game, level: Level, may_resign: bool) -> Result<Action, Problem> {
        let mut options = Options::default();
        (options.level, options.may_resign, options.seed) =
            (level, may_resign, u64::from_le_bytes(secret::random()?));
        let time = if game.task().is_some() { MOVE_TIME } else { HELD_CARD_TIME };
        let decision = self.run(level == Level::MAX, move |threads| {
            options.threads = threads;
            Bot::new(options).decide(&game, game.turn(), Budget::time(time))
        });
        decision.await.map(Action::from)
    }

    /// Waits for one core and, if `parallel`, takes the idle ones too. `work` is told how many.
    async fn run<T: Send + 'static>(
        &self,
        parallel: bool,
        work: impl FnOnce(usize) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let mut cores = self.cores.clone().acquire_owned().await.map_err(Problem::internal)?;
        while parallel && let Ok(idle) = self.cores.clone().try_acquire_owned() {
            cores.merge(idle);
        }
        // A thread of its own, since one that has given up its priority can't take it back.
        let (yields, (answer, answered)) = (self.yields, oneshot::channel());
        let thread = std::thread::Builder::new().spawn(move || {
            if yields {
                give_way();
            }
            let _ = answer.send(work(cores.num_permits()));
        });
        thread.map_err(Problem::internal)?;
        answered.await.map_err(|_| Problem::internal("a worker thread panicked"))
    }
}

/// Lowers the priority of this thread and those that it starts. Elsewhere than on Linux, the same
/// call would lower the whole process's.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}
