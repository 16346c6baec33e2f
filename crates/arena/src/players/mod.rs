//! The players that stand behind each kind of [`Entrant`].

mod eager_blocker;
mod evaluation;
mod greedy;
mod katago;
mod lookahead;
mod player;
mod random;

use std::time::Duration;

use dango_bot::{Bot, Budget, Decision};
use dango_gtp::{Controller, ControllerError, EngineCommand};
use dango_rules::{Color, Game, Size};
pub(crate) use eager_blocker::EagerBlocker;
pub(crate) use player::Player;

use crate::Entrant;

/// Creates the entrant's player for one game.
pub(crate) fn create(
    entrant: &Entrant,
    size: Size,
    seed: u32,
    timeout: Duration,
) -> Result<Box<dyn Player>, ControllerError> {
    Ok(match entrant {
        Entrant::Random => Box::new(random::Random::new(seed.into())),
        Entrant::Greedy => Box::new(greedy::Greedy::new(seed.into())),
        Entrant::Lookahead(command) => {
            Box::new(lookahead::Lookahead::start(command, size, seed.into(), timeout)?)
        }
        Entrant::Bot(options, budget) => {
            let mut options = options.clone();
            options.seed = seed.into();
            Box::new(BotPlayer { bot: Bot::new(options), budget: *budget })
        }
        Entrant::Engine(command) => Box::new(EnginePlayer {
            engine: Controller::spawn(&seeded(command, seed), timeout)?,
            timeout,
        }),
    })
}

pub(crate) fn seeded(command: &EngineCommand, seed: u32) -> EngineCommand {
    let args = command.args().iter().map(|arg| arg.replace("{seed}", &seed.to_string()));
    EngineCommand::new(command.program(), args)
}

struct BotPlayer {
    bot: Bot,
    budget: Budget,
}

impl Player for BotPlayer {
    fn decide(&mut self, game: &Game, color: Color) -> Result<Decision, ControllerError> {
        Ok(self.bot.decide(game, color, self.budget))
    }
}

struct EnginePlayer {
    engine: Controller,
    timeout: Duration,
}

impl Player for EnginePlayer {
    fn decide(&mut self, game: &Game, color: Color) -> Result<Decision, ControllerError> {
        self.engine.choose(game, color, self.timeout)
    }
}
