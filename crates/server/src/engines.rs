//! The outside Go engines that the operator offers as opponents.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::StatusCode;
use dango_gtp::{Controller, ControllerError, EngineCommand};
use dango_rules::Game;
use tokio::sync::Semaphore;

use crate::error::Problem;
use crate::table::Action;
use crate::{Config, locked};

/// The most processes of one engine. Each serves any game, and further games wait their turn.
const PROCESSES: usize = 2;
/// The time for a move that an engine is asked to keep to.
const PACE: Duration = Duration::from_secs(2);

pub(crate) struct Engines(Vec<Arc<Engine>>);

struct Engine {
    name: String,
    command: EngineCommand,
    timeout: Duration,
    places: Semaphore,
    /// Kept running, since some engines take long to start.
    idle: Mutex<Vec<Controller>>,
}

impl Engines {
    pub(crate) fn new(config: &Config) -> Self {
        let engines = config.engines.iter().map(|(name, command)| Engine {
            name: name.clone(),
            command: command.clone(),
            timeout: config.engine_timeout,
            places: Semaphore::new(PROCESSES),
            idle: Mutex::default(),
        });
        Self(engines.map(Arc::new).collect())
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.0.iter().map(|engine| engine.name.clone()).collect()
    }

    pub(crate) fn check_offered(&self, name: &str) -> Result<(), Problem> {
        self.find(name).map(drop)
    }

    /// The engine's legal action for the player to move.
    pub(crate) async fn decide(&self, name: &str, game: Game) -> Result<Action, Problem> {
        let engine = self.find(name)?;
        let _place = engine.places.acquire().await.map_err(Problem::internal)?;
        let working = engine.clone();
        let chosen = tokio::task::spawn_blocking(move || working.choose(&game))
            .await
            .map_err(Problem::internal)?;
        chosen.map_err(|error| {
            // The details may name the operator's files, so they go to the log alone.
            tracing::error!(engine = name, cause = ?error.to_string(), "an engine failed");
            trouble(match error {
                ControllerError::TimedOut { .. } => "engine-hung",
                ControllerError::IllegalMove { .. } => "engine-illegal",
                ControllerError::Start { .. } | ControllerError::Died { .. } => "engine-died",
                _ => "engine-confused",
            })
        })
    }

    fn find(&self, name: &str) -> Result<&Arc<Engine>, Problem> {
        let engine = self.0.iter().find(|engine| engine.name == name);
        engine.ok_or_else(|| {
            Problem::illegal("no-such-engine", "this server offers no engine of that name")
        })
    }
}

/// Why the computer could not move, from the code under which that is stored.
pub(crate) fn trouble(code: &str) -> Problem {
    let causes = [
        ("engine-hung", "the engine did not answer in time"),
        ("engine-illegal", "the engine chose an illegal move"),
        ("engine-died", "the engine is not running"),
        ("engine-confused", "the engine can't follow this game"),
        ("no-such-engine", "this server no longer offers the engine"),
        ("game-too-long", "the game has as many actions as it may"),
    ];
    let known = causes.into_iter().find(|(known, _)| *known == code);
    let (code, cause) = known.unwrap_or(("internal", "the computer failed"));
    Problem::new(StatusCode::BAD_GATEWAY, code, format_args!("{cause}; the game is kept"))
}

impl Engine {
    /// A controller that fails has killed its engine, and is not kept.
    fn choose(&self, game: &Game) -> Result<Action, ControllerError> {
        let idle = || locked(&self.idle);
        let kept = idle().pop();
        let mut controller = kept.map_or_else(|| self.spawn(), Ok)?;
        let decision = controller.choose(game, game.turn(), self.timeout)?;
        idle().push(controller);
        Ok(decision.into())
    }

    fn spawn(&self) -> Result<Controller, ControllerError> {
        let mut controller = Controller::spawn(&self.command, self.timeout)?;
        controller.set_pace(PACE)?;
        Ok(controller)
    }
}
