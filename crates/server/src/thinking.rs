//! Runs searches off the async threads, on no more threads than there are cores.

use std::sync::Arc;
use std::time::Duration;

use dango_bot::{Bot, Budget, Level, Options};
use dango_rules::{Game, PointSet};
use tokio::sync::Semaphore;

use crate::error::Problem;
use crate::secret;
use crate::table::Action;

/// With the pause between its actions, the bot's whole turn stays near two seconds.
const MOVE_TIME: Duration = Duration::from_millis(1300);
/// For the choice between drawing and using a held card, which a move follows.
const HELD_CARD_TIME: Duration = Duration::from_millis(600);

pub(crate) struct Thinking {
    cores: Arc<Semaphore>,
}

impl Thinking {
    pub(crate) fn new() -> Self {
        Self { cores: Arc::new(Semaphore::new(Options::default().threads)) }
    }

    /// The bot's next action for the player to move.
    pub(crate) async fn decide(&self, game: Game, level: Level) -> Result<Action, Problem> {
        self.search(game, level, true).await
    }

    pub(crate) async fn hint(&self, game: Game) -> Result<Action, Problem> {
        self.search(game, Level::MAX, false).await
    }

    pub(crate) async fn dead_stones(&self, game: Game) -> Result<PointSet, Problem> {
        self.run(move || dango_bot::dead_stones(&game)).await
    }

    pub(crate) async fn open_borders(&self, game: Game) -> Result<PointSet, Problem> {
        self.run(move || dango_bot::open_borders(&game)).await
    }

    async fn search(&self, game: Game, level: Level, may_resign: bool) -> Result<Action, Problem> {
        let mut options = Options::default();
        (options.level, options.may_resign, options.seed) =
            (level, may_resign, u64::from_le_bytes(secret::random()?));
        let time = if game.task().is_some() { MOVE_TIME } else { HELD_CARD_TIME };
        let decision = self.run_on_cores(level == Level::MAX, move |threads| {
            options.threads = threads;
            Bot::new(options).decide(&game, game.turn(), Budget::time(time))
        });
        decision.await.map(Action::from)
    }

    /// Runs work that is too long for an async thread, once a core is free.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.run_on_cores(false, |_| work()).await
    }

    /// Waits for one core and, if `parallel`, takes the idle ones too. `work` is told how many.
    async fn run_on_cores<T: Send + 'static>(
        &self,
        parallel: bool,
        work: impl FnOnce(usize) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let mut cores = self.cores.clone().acquire_owned().await.map_err(Problem::internal)?;
        while parallel && let Ok(idle) = self.cores.clone().try_acquire_owned() {
            cores.merge(idle);
        }
        tokio::task::spawn_blocking(move || work(cores.num_permits()))
            .await
            .map_err(Problem::internal)
    }
}
