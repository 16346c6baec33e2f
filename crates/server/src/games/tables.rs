//! The games that this node has replayed lately. The database stays the truth: a table is used only
//! while its revision is the stored one.

use std::collections::HashMap;
use std::sync::Arc;

use dango_app::view::ViewedTable;
use dango_app::{Error, secret};
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::Games;
use crate::error::Problem;

/// A game with more stored bytes takes milliseconds to replay, and so is kept off the async threads.
const LONG_BYTES: usize = 128 * 1024;
/// Room for some 12,000 games of average length.
const MOST_ACTIONS: u64 = 1_500_000;
/// What a table takes before its first action, counted in actions.
const EMPTY_TABLE: u64 = 20;

pub(crate) type SharedTable = Arc<ViewedTable>;

pub(super) struct Tables(Cache<String, SharedTable, ByActions>);

#[derive(Clone)]
struct ByActions;

impl Weighter<String, SharedTable> for ByActions {
    fn weight(&self, _: &String, table: &SharedTable) -> u64 {
        EMPTY_TABLE + u64::from(table.seq).max(table.game.steps().len() as u64)
    }
}

impl Tables {
    pub(super) fn new() -> Self {
        Self(Cache::with_weighter(10_000, MOST_ACTIONS, ByActions))
    }

    /// It may be out of date.
    pub(super) fn get(&self, id: &str) -> Option<SharedTable> {
        self.0.get(id)
    }

    pub(super) fn keep(&self, table: &SharedTable) {
        self.0.insert(table.header.id.clone(), table.clone());
    }

    pub(super) fn forget(&self, id: &str) {
        self.0.remove(id);
    }

    pub(super) fn clear(&self) {
        self.0.clear();
    }
}

impl Games {
    /// The game as it stands in the database. It is replayed only if this node doesn't have it so.
    pub(crate) async fn find(&self, id: &str) -> Result<Option<SharedTable>, Problem> {
        if !secret::is_id(id) {
            return Ok(None);
        }
        let kept = self.tables.get(id);
        if let Some(table) = &kept
            && self.store.is_current(table).await?
        {
            return Ok(kept);
        }
        let Some(stored) = self.store.load(id).await? else { return Ok(None) };
        let replay = self.workers.run_if(stored.bytes() > LONG_BYTES, move || {
            stored.into_table(kept.as_deref().map(|kept| &**kept))
        });
        let table = Arc::new(ViewedTable::from(replay.await??));
        // A finished game is seldom asked for twice in a row, and would crowd out the live ones.
        if table.is_over() {
            self.tables.forget(id)
        } else {
            self.tables.keep(&table)
        }
        Ok(Some(table))
    }

    /// Like [`Self::readable`], with one read for all the games that this node has as they stand.
    pub(crate) async fn many_live(&self, ids: &[String]) -> Result<Vec<SharedTable>, Problem> {
        let revisions: HashMap<String, i64> =
            self.store.revisions(ids).await?.into_iter().collect();
        let mut tables = Vec::new();
        for id in ids {
            match self.tables.get(id).filter(|it| revisions.get(id) == Some(&it.activity.revision))
            {
                Some(table) => tables.push(table),
                None => tables.extend(self.readable(vec![id]).await?),
            }
        }
        Ok(tables)
    }

    /// The game as this node last saw it, for what never changes.
    pub(crate) async fn last_seen(&self, id: &str) -> Result<SharedTable, Problem> {
        match self.tables.get(id) {
            Some(table) => Ok(table),
            None => self.load(id).await,
        }
    }

    pub(crate) async fn load(&self, id: &str) -> Result<SharedTable, Problem> {
        Ok(self.find(id).await?.ok_or_else(Error::no_such_game)?)
    }
}
