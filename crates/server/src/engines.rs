//! The outside Go engines that the operator offers as opponents.

mod pool;
mod sizes;
#[cfg(all(test, unix))]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use dango_rules::{Decision, Game};
use futures_util::future::join_all;
use pool::Pool;
use sizes::Sizes;

use crate::Config;
use crate::error::Problem;

/// The longest that a new game waits to hear whether the engine accepts it.
const CHECK_TIME: Duration = Duration::from_secs(10);

pub(crate) struct Engines(Vec<Engine>);

struct Engine {
    pool: Arc<Pool>,
    sizes: Arc<Sizes>,
}

impl Engines {
    /// Starts no process.
    pub(crate) fn new(config: &Config) -> Self {
        let engines = config.engines.iter().map(|(name, command)| Engine {
            pool: Arc::new(Pool::new(name, command, config.engine_timeout)),
            sizes: Arc::default(),
        });
        Self(engines.collect())
    }

    /// Each engine's name, with the board sizes that it has not refused, smallest first.
    ///
    /// The first call has the engines asked, and waits a few seconds at most for their answers.
    pub(crate) async fn sizes(&self) -> Vec<(String, Vec<u8>)> {
        let engines = self
            .0
            .iter()
            .map(|Engine { pool, sizes }| async { (pool.name.clone(), sizes.offered(pool).await) });
        join_all(engines).await
    }

    /// Refuses a game whose size or komi the engine refuses. An engine that gives no answer has
    /// refused nothing: the game starts, and reports the trouble if it lasts.
    pub(crate) async fn check_accepts(&self, name: &str, game: &Game) -> Result<(), Problem> {
        let Engine { pool, sizes } = self.find(name)?;
        let (size, komi) = (game.settings().size(), game.settings().komi);
        let refuses_size = Problem::illegal(
            "engine-refuses-size",
            format_args!("the engine does not play on {size}×{size}"),
        );
        if sizes.is_refused(size) {
            return Err(refuses_size);
        }
        let answer = pool.run(move |engine| {
            Ok(if !engine.accepts_size(size)? {
                Err(refuses_size)
            } else if !engine.accepts_komi(komi)? {
                let cause = format!("the engine does not play with komi {komi}");
                Err(Problem::illegal("engine-refuses-komi", cause))
            } else {
                Ok(())
            })
        });
        match tokio::time::timeout(CHECK_TIME, answer).await {
            Ok(Ok(verdict)) => verdict,
            Ok(Err(_)) | Err(_) => Ok(()),
        }
    }

    /// The engine's legal action for the player to move. The call may be dropped at any time.
    pub(crate) async fn decide(&self, name: &str, game: Game) -> Result<Decision, Problem> {
        let pool = &self.find(name)?.pool;
        let limit = pool.timeout;
        pool.run(move |engine| engine.choose(&game, game.turn(), limit)).await
    }

    fn find(&self, name: &str) -> Result<&Engine, Problem> {
        let engine = self.0.iter().find(|engine| engine.pool.name == name);
        engine.ok_or_else(|| {
            Problem::illegal("no-such-engine", "this server offers no engine of that name")
        })
    }
}
