//! The controller's side of GTP: running an outside engine and sending it commands.

pub(crate) mod command;
pub(crate) mod error;
mod process;
mod script;

use std::collections::HashSet;
use std::time::Duration;

use dango_rules::{Action, Color, Decision, Game, Komi, PointSet, Refusal, Size};

use crate::words;
use command::EngineCommand;
use error::{ControllerError, excerpt};
use process::Process;

/// Like `genmove`, but the engine captures the opponent's dead stones before it passes.
const CLEANUP: &str = "kgs-genmove_cleanup";

/// An outside engine, running as a child process. Every call blocks, but never past its limit.
///
/// An engine that hangs, dies, floods, answers nonsense or plays illegally is killed, and from then
/// on every call gives [`ControllerError::Stopped`]: spawn another, which catches up from the game.
/// Dropping the controller ends the engine, and takes up to half a second.
///
/// ```no_run
/// use std::time::Duration;
/// use dango_gtp::Controller;
/// use dango_rules::{Color, Game, Settings, Size};
///
/// let game = Game::new(Settings::go(Size::new(9)?))?;
/// let mut engine = Controller::spawn(&"gnugo --mode gtp".parse()?, Duration::from_secs(30))?;
/// let decision = engine.choose(&game, Color::Black, Duration::from_secs(10))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Controller {
    process: Option<Process>,
    timeout: Duration,
    commands: HashSet<String>,
    /// The game that is set up in the engine, if we know it.
    known: Option<Game>,
}

impl Controller {
    /// Starts an engine and waits until it answers. `timeout` is the time that it has for this, and
    /// for each later command that has no limit of its own.
    pub fn spawn(command: &EngineCommand, timeout: Duration) -> Result<Self, ControllerError> {
        let process = Process::spawn(command)
            .map_err(|cause| ControllerError::Start { program: command.program().into(), cause })?;
        let listed = process.ask("list_commands", timeout)?;
        let commands = listed.split_whitespace().map(String::from).collect();
        Ok(Self { process: Some(process), timeout, commands, known: None })
    }

    /// Whether the engine lists this command.
    pub fn knows(&self, command: &str) -> bool {
        self.commands.contains(command)
    }

    /// Sends any command and returns its answer. A [refusal](ControllerError::Refused) leaves the
    /// engine running.
    pub fn ask(&mut self, command: &str) -> Result<String, ControllerError> {
        let is_blank = command.trim_start().starts_with('#') || command.trim().is_empty();
        if is_blank || command.contains(|letter: char| letter.is_control() && letter != '\t') {
            return Err(ControllerError::BadCommand);
        }
        // The command may change the engine's board.
        self.known = None;
        match self.process()?.ask(command, self.timeout) {
            refusal @ Err(ControllerError::Refused { .. }) => refusal,
            outcome => self.stop_on_error(outcome),
        }
    }

    /// Whether the engine plays on a board of this size. A refusal leaves it running.
    pub fn accepts_size(&mut self, size: Size) -> Result<bool, ControllerError> {
        is_accepted(self.ask(&format!("boardsize {size}")))
    }

    /// Whether the engine plays with this komi on its present board. A refusal leaves it running.
    pub fn accepts_komi(&mut self, komi: Komi) -> Result<bool, ControllerError> {
        is_accepted(self.ask(&format!("komi {komi}")))
    }

    /// Asks the engine to take about this long for a move, in whole seconds and at least one. An
    /// engine without `time_settings` is left as it is.
    pub fn set_pace(&mut self, time: Duration) -> Result<(), ControllerError> {
        let command = format!("time_settings 0 {} 1", time.as_secs().max(1));
        let outcome = self.send_optional(&command).map(drop);
        self.stop_on_error(outcome)
    }

    /// Sets this game up in the engine, replacing whatever game it had.
    pub fn set_up(&mut self, game: &Game) -> Result<(), ControllerError> {
        let outcome = self.sync(game).map(|known| self.known = Some(known));
        self.stop_on_error(outcome)
    }

    /// Brings the engine to this game and asks what `color` does. The
    /// engine has `limit` to think. The answer is legal in the game, which is left as it is.
    ///
    /// Dango needs an engine with the `dango-` commands; in Go the answer is
    /// [`Play`](Decision::Play) or [`Resign`](Decision::Resign).
    ///
    /// Under rules that take off no dead stones, an engine that knows `kgs-genmove_cleanup` is
    /// asked with it after any pass. If it is the first to pass, it is asked again in that way,
    /// with a new `limit`, because the opponent's pass would end the game at once.
    pub fn choose(
        &mut self,
        game: &Game,
        color: Color,
        limit: Duration,
    ) -> Result<Decision, ControllerError> {
        let outcome = self.decide(game, color, limit);
        self.stop_on_error(outcome)
    }

    /// Sets this game up in the engine and asks which stones are dead, within `limit`.
    pub fn dead_stones(
        &mut self,
        game: &Game,
        limit: Duration,
    ) -> Result<PointSet, ControllerError> {
        let outcome = self.sync(game).and_then(|known| {
            let answer = self.process()?.ask("final_status_list dead", limit)?;
            self.known = Some(known);
            let dead = words::read_vertices(&answer)
                .filter(|points| points.iter().all(|&point| game.board().get(point).is_some()));
            Ok(dead.ok_or_else(|| nonsense("final_status_list", &answer))?.into_iter().collect())
        });
        self.stop_on_error(outcome)
    }

    /// Sends the engine what it lacks of this game, and returns the game that it then has. After an
    /// undo the whole game is sent again, since not every engine can undo.
    fn sync(&mut self, game: &Game) -> Result<Game, ControllerError> {
        let settings = game.settings();
        let shared = self.known.take().and_then(|known| script::shared_steps(&known, game));
        if shared.is_none() {
            for line in script::opening(settings, &self.commands)? {
                self.send(&line)?;
            }
            for line in script::rules(settings.rules, &self.commands) {
                if self.send_optional(&line)? {
                    break;
                }
            }
        }
        let steps = game.steps()[shared.unwrap_or(0)..].iter();
        for line in steps.filter_map(|step| script::step(step, settings.cards.is_some())) {
            self.send(&line)?;
        }
        Ok(game.clone())
    }

    fn decide(
        &mut self,
        game: &Game,
        color: Color,
        limit: Duration,
    ) -> Result<Decision, ControllerError> {
        let settings = game.settings();
        if settings.cards.is_some() {
            return self.genmove("dango-genmove", game, color, limit);
        } else if settings.rules.removes_dead_stones() || !self.knows(CLEANUP) {
            return self.genmove("genmove", game, color, limit);
        }
        if game.steps().iter().all(|step| step.action != Action::pass()) {
            let decision = self.genmove("genmove", game, color, limit)?;
            if decision != (Decision::Play { points: Vec::new() }) {
                return Ok(decision);
            }
        }
        self.genmove(CLEANUP, game, color, limit)
    }

    fn genmove(
        &mut self,
        command: &str,
        game: &Game,
        color: Color,
        limit: Duration,
    ) -> Result<Decision, ControllerError> {
        let is_dango = game.settings().cards.is_some();
        let mut game = self.sync(game)?;
        let answer = self.process()?.ask(&format!("{command} {color}"), limit)?;
        let is_go = |decision: &Decision| match decision {
            Decision::Play { points } => points.len() <= 1,
            other => *other == Decision::Resign {},
        };
        let decision = words::read_decision(&answer).filter(|decision| is_dango || is_go(decision));
        let decision = decision.ok_or_else(|| nonsense(command, &answer))?;
        carry_out(&mut game, color, &decision).map_err(|refusal| ControllerError::IllegalMove {
            answer: excerpt(&answer),
            refusal,
        })?;
        self.known = Some(game);
        Ok(decision)
    }

    fn send(&self, command: &str) -> Result<(), ControllerError> {
        self.process()?.ask(command, self.timeout).map(drop)
    }

    /// Sends an optional command, which the engine may not know or may refuse. Returns whether it
    /// accepted.
    fn send_optional(&self, command: &str) -> Result<bool, ControllerError> {
        let is_known = command.split(' ').next().is_some_and(|name| self.knows(name));
        Ok(is_known && is_accepted(self.send(command))?)
    }

    fn process(&self) -> Result<&Process, ControllerError> {
        self.process.as_ref().ok_or(ControllerError::Stopped)
    }

    fn stop_on_error<T>(
        &mut self,
        outcome: Result<T, ControllerError>,
    ) -> Result<T, ControllerError> {
        if outcome.is_err() {
            self.process = None;
        }
        outcome
    }
}

impl Drop for Controller {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.quit();
        }
    }
}

/// Applies the engine's decision to our copy of its game. The dealer makes a draw, so that is only
/// checked.
fn carry_out(game: &mut Game, color: Color, decision: &Decision) -> Result<(), Refusal> {
    match decision.action(game) {
        Some(action) => game.apply(color, action).map(drop),
        None if *decision == Decision::Resign {} => Ok(()),
        None if game.drawn_card().is_some() => Err(Refusal::CardPending),
        None if game.pile(color).is_empty() => Err(Refusal::NoCardsLeft),
        None => Ok(()),
    }
}

fn is_accepted<T>(outcome: Result<T, ControllerError>) -> Result<bool, ControllerError> {
    match outcome {
        Err(ControllerError::Refused { .. }) => Ok(false),
        other => other.map(|_| true),
    }
}

fn nonsense(command: &str, answer: &str) -> ControllerError {
    ControllerError::Nonsense { command: command.into(), answer: excerpt(answer) }
}
