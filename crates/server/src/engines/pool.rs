//! The processes of one outside engine.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::StatusCode;
use dango_gtp::{Controller, ControllerError, EngineCommand};
use tokio::sync::{Semaphore, oneshot};

use crate::error::Problem;
use crate::locked;

/// The most processes of one engine. Each serves any game, and further games wait their turn.
pub(super) const PROCESSES: usize = 2;
/// The time for a move that an engine is asked to keep to.
const PACE: Duration = Duration::from_secs(2);

pub(super) struct Pool {
    pub(super) name: String,
    pub(super) timeout: Duration,
    command: EngineCommand,
    places: Arc<Semaphore>,
    /// Kept running, since some engines take long to start.
    idle: Mutex<Vec<Controller>>,
}

impl Pool {
    pub(super) fn new(name: &str, command: &EngineCommand, timeout: Duration) -> Self {
        Self {
            name: name.into(),
            timeout,
            command: command.clone(),
            places: Arc::new(Semaphore::new(PROCESSES)),
            idle: Mutex::default(),
        }
    }

    /// Runs `work` on a process once one is free.
    ///
    /// If the call is dropped, work that has not begun never does. Work under way goes on, since GTP
    /// can't interrupt a command, and keeps its place so that no further process is started for it.
    pub(super) async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Controller) -> Result<T, ControllerError> + Send + 'static,
    ) -> Result<T, Problem> {
        let place = self.places.clone().acquire_owned().await.map_err(Problem::internal)?;
        let (pool, (answer, answered)) = (self.clone(), oneshot::channel());
        tokio::task::spawn_blocking(move || {
            let outcome = pool.run_while(|| !answer.is_closed(), work);
            drop(place);
            if let Some(outcome) = outcome.map_err(|error| pool.report(&error)).transpose() {
                let _ = answer.send(outcome);
            }
        });
        answered.await.map_err(Problem::internal)?
    }

    /// A controller that fails is not kept, which ends its process.
    fn run_while<T>(
        &self,
        is_awaited: impl Fn() -> bool,
        work: impl FnOnce(&mut Controller) -> Result<T, ControllerError>,
    ) -> Result<Option<T>, ControllerError> {
        if !is_awaited() {
            return Ok(None);
        }
        let kept = locked(&self.idle).pop();
        let mut controller = kept.map_or_else(|| self.spawn(), Ok)?;
        // The caller may have left while the engine was starting.
        let outcome = is_awaited().then(|| work(&mut controller)).transpose()?;
        locked(&self.idle).push(controller);
        Ok(outcome)
    }

    fn spawn(&self) -> Result<Controller, ControllerError> {
        let mut controller = Controller::spawn(&self.command, self.timeout)?;
        controller.set_pace(PACE)?;
        Ok(controller)
    }

    /// The details may name the operator's files, so they go to the log alone.
    fn report(&self, error: &ControllerError) -> Problem {
        tracing::error!(engine = self.name, cause = ?error.to_string(), "an engine failed");
        let code = match error {
            ControllerError::TimedOut { .. } => "engine-hung",
            ControllerError::IllegalMove { .. } => "engine-illegal",
            ControllerError::Start { .. } | ControllerError::Died { .. } => "engine-died",
            _ => "engine-confused",
        };
        Problem::new(StatusCode::BAD_GATEWAY, code, "the engine failed")
    }
}
