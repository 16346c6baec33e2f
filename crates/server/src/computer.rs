//! Takes the computer's turns.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dango_rules::Action as RulesAction;
use tokio::time::{Instant, sleep_until};

use crate::Config;
use crate::engines::Engines;
use crate::error::Problem;
use crate::games::Games;
use crate::table::{Opponent, Table, checked_level};

pub(crate) struct Computer {
    pub(crate) engines: Engines,
    pause: Duration,
    /// By game: the action that is being worked out, or that failed.
    attempts: Mutex<HashMap<String, Attempt>>,
}

struct Attempt {
    seq: u32,
    trouble: Option<Problem>,
}

impl Computer {
    pub(crate) fn new(config: &Config) -> Self {
        Self { engines: Engines::new(config), pause: config.bot_pause, attempts: Mutex::default() }
    }

    /// Why the computer has not moved, if it tried and failed. It tries again only when asked.
    pub(crate) fn trouble(&self, table: &Table) -> Option<Problem> {
        self.attempts()
            .get(&table.header.id)
            .filter(|attempt| attempt.seq == table.seq)?
            .trouble
            .clone()
    }

    pub(crate) fn forget_trouble(&self, table: &Table) {
        let mut attempts = self.attempts();
        if attempts.get(&table.header.id).is_some_and(|attempt| attempt.trouble.is_some()) {
            attempts.remove(&table.header.id);
        }
    }

    /// Notes that work begins on the table's next action, unless it has begun or is not needed.
    fn begin(&self, table: &Table) -> bool {
        let mut attempts = self.attempts();
        if attempts.get(&table.header.id).is_some_and(|attempt| attempt.seq >= table.seq) {
            return false;
        }
        attempts.remove(&table.header.id);
        if table.is_computers_turn() {
            attempts.insert(table.header.id.clone(), Attempt { seq: table.seq, trouble: None });
        }
        table.is_computers_turn()
    }

    fn attempts(&self) -> MutexGuard<'_, HashMap<String, Attempt>> {
        self.attempts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A card that acted when it was drawn needs longer in view than one that its player has read.
    fn pause_after(&self, table: &Table) -> Duration {
        let last = table.game.steps().last();
        let acted_at_once = last.is_some_and(|step| {
            matches!(step.action, RulesAction::Draw(_)) && step.completed.is_some()
        });
        if acted_at_once { self.pause * 2 } else { self.pause }
    }
}

impl Games {
    /// Starts on the computer's next action, if it is to move and has not started yet.
    pub(crate) fn wake_computer(self: &Arc<Self>, table: &Table) {
        if !self.computer.begin(table) {
            return;
        }
        let (games, table) = (self.clone(), table.clone());
        tokio::spawn(async move {
            // An action is stale when an undo or a resignation came first.
            let trouble =
                games.act_for_computer(&table).await.err().filter(|problem| !problem.is_stale());
            let mut attempts = games.computer.attempts();
            let Some(attempt) =
                attempts.get_mut(&table.header.id).filter(|attempt| attempt.seq == table.seq)
            else {
                return;
            };
            if trouble.is_none() {
                attempts.remove(&table.header.id);
                return;
            }
            attempt.trouble = trouble;
            drop(attempts);
            games.hub.publish(&games.view(&table));
        });
    }

    async fn act_for_computer(self: &Arc<Self>, table: &Table) -> Result<(), Problem> {
        let not_before = Instant::now() + self.computer.pause_after(table);
        let game = table.game.clone();
        let action = match &table.header.setup.opponent {
            Opponent::Bot { level } => self.thinking.decide(game, checked_level(*level)?).await?,
            Opponent::Engine { name } => self.computer.engines.decide(name, game).await?,
            Opponent::Person | Opponent::SameScreen => return Ok(()),
        };
        sleep_until(not_before).await;
        self.act(table, table.game.turn(), action).await.map(drop)
    }
}
