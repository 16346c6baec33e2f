//! Takes the computer's turns.
//!
//! The node that stores the person's move starts at once. The turn is also stored as due a little
//! later, so that if this node dies, any other takes it up.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dango_rules::Action as RulesAction;
use tokio::time::{Instant, sleep_until};

use super::Games;
use crate::engines::Engines;
use crate::error::Problem;
use crate::table::{Opponent, Table, checked_level};
use crate::view::View;
use crate::{Config, locked};

pub(crate) struct Computer {
    pub(crate) engines: Engines,
    pause: Duration,
    most_turns: usize,
    /// By game: the `seq` after which an action is being worked out.
    turns: Mutex<HashMap<String, u32>>,
}

impl Computer {
    pub(super) fn new(config: &Config) -> Self {
        Self {
            engines: Engines::new(config),
            pause: config.bot_pause,
            most_turns: config.limits.bot_turns.get() as usize,
            turns: Mutex::default(),
        }
    }

    pub(crate) fn turns_under_way(&self) -> usize {
        locked(&self.turns).len()
    }

    pub(super) fn check_has_room(&self) -> Result<(), Problem> {
        if self.turns_under_way() < self.most_turns {
            return Ok(());
        }
        let cause = "the computer has too many games just now: try again in a minute";
        Err(Problem::too_many("bot-busy", cause, Duration::from_secs(60)))
    }

    /// Notes that work begins on the table's next action, unless it has begun or is not needed.
    /// A turn for which there is no room stays due, and is taken up later.
    fn begin(&self, table: &Table) -> bool {
        let mut turns = locked(&self.turns);
        let may_begin = table.awaits_computer()
            && turns
                .get(&table.header.id)
                .map_or(turns.len() < self.most_turns, |&seq| seq < table.seq);
        if may_begin {
            turns.insert(table.header.id.clone(), table.seq);
        }
        may_begin
    }

    fn end(&self, table: &Table) {
        let mut turns = locked(&self.turns);
        if turns.get(&table.header.id) == Some(&table.seq) {
            turns.remove(&table.header.id);
        }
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
    pub(super) fn wake_computer(self: &Arc<Self>, table: &Table) {
        if !self.computer.begin(table) {
            return;
        }
        let (games, mut table) = (self.clone(), table.clone());
        tokio::spawn(async move {
            // After a conflict an undo or a resignation came first. Without the database, the turn
            // stays due.
            let failure = games.act_for_computer(&table).await.err();
            let trouble = failure.filter(|problem| !problem.is_conflict() && !problem.is_passing());
            table.aside.trouble = trouble.map(|problem| problem.code.to_owned());
            if table.aside.trouble.is_some() {
                let _ = games.store.note_trouble(&table).await;
            }
            games.computer.end(&table);
            if table.aside.trouble.is_some() {
                games.refresh(&table.header.id).await;
            }
        });
    }

    /// Asks the computer again, if it had trouble.
    pub(crate) async fn retry(self: &Arc<Self>, mut table: Table) -> Result<View, Problem> {
        if table.aside.trouble.take().is_some() {
            self.store.note_trouble(&table).await?;
            table = self.load(&table.header.id).await?;
        }
        self.tell(table).await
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
        self.act(table.clone(), table.game.turn(), action).await.map(drop)
    }
}
