//! Takes the computer's turns.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dango_rules::Action as RulesAction;
use tokio::time::{Instant, sleep_until};

use crate::Config;
use crate::error::Problem;
use crate::games::Games;
use crate::table::{Opponent, Table, checked_level};

pub(crate) struct Computer {
    pause: Duration,
    /// The games, each at a `seq`, whose next action is being worked out.
    pending: Mutex<HashSet<(String, u32)>>,
}

impl Computer {
    pub(crate) fn new(config: &Config) -> Self {
        Self { pause: config.bot_pause, pending: Mutex::default() }
    }

    fn pending(&self) -> MutexGuard<'_, HashSet<(String, u32)>> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A card that acted when it was drawn needs longer in view than one that its player has read.
    fn pause_after(&self, table: &Table) -> Duration {
        let last = table.game.steps().last();
        let acted_at_once = last.is_some_and(|step| {
            matches!(step.action, RulesAction::Draw(_)) && step.completed.is_some()
        });
        if acted_at_once { self.pause * 3 } else { self.pause }
    }
}

impl Games {
    /// Starts on the computer's next action, if it is to move and has not started yet.
    pub(crate) fn wake_computer(self: &Arc<Self>, table: &Table) {
        let key = (table.header.id.clone(), table.seq);
        if !table.is_computers_turn() || !self.computer.pending().insert(key.clone()) {
            return;
        }
        let (games, table) = (self.clone(), table.clone());
        tokio::spawn(async move {
            match games.act_for_computer(&table).await {
                // An undo or a resignation came first.
                Err(problem) if problem.is_stale() => {}
                Err(problem) => tracing::error!(
                    "the computer could not move in game {}: {}",
                    key.0,
                    problem.message
                ),
                Ok(()) => {}
            }
            games.computer.pending().remove(&key);
        });
    }

    async fn act_for_computer(self: &Arc<Self>, table: &Table) -> Result<(), Problem> {
        let not_before = Instant::now() + self.computer.pause_after(table);
        let action = match &table.header.setup.opponent {
            Opponent::Bot { level } => {
                self.thinking.decide(table.game.clone(), checked_level(*level)?).await?
            }
            Opponent::Person | Opponent::SameScreen => return Ok(()),
        };
        sleep_until(not_before).await;
        self.act(table, table.game.turn(), action).await.map(drop)
    }
}
