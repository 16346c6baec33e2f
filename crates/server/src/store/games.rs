//! Games and their entries.

use std::fmt::Display;

use dango_app::Error;
use dango_app::table::{Activity, Change, Entry, Header, Listing, SavedGame, Setup, Table};
use dango_rules::{ByColor, Color};
use sqlx::{AssertSqlSafe, ColumnIndex, Decode, FromRow, Row, Type};

use super::Store;
use super::club_games::{club_row, ending_rows, game_rows};
use super::sql::{Statement, json, sql};
use crate::clubs::ClubEnding;
use crate::error::Problem;
use crate::uptime::wall_ms;

/// How long one node has for what it has taken up, before another may try.
pub(crate) const LEASE_MS: i64 = 10_000;
/// How many revisions one statement asks for.
const REVISIONS_AT_ONCE: usize = 100;

/// A game as one statement read it, and so as it stood at one moment.
pub(crate) struct Stored {
    id: String,
    created_ms: i64,
    start_ms: i64,
    setup: String,
    private_setup: String,
    seed: String,
    black_token_hash: Option<String>,
    white_token_hash: Option<String>,
    seq: i64,
    revision: i64,
    trouble: Option<String>,
    chat_lines: i64,
    chat_erasures: i64,
    token_changes: i64,
    black_left_ms: i64,
    white_left_ms: i64,
    /// The colours that are connected, one after another.
    present: Option<String>,
    /// JSON objects between commas, from `seq` 1 to the game's.
    entries: Option<String>,
}

impl<'r, R: Row> FromRow<'r, R> for Stored
where
    &'static str: ColumnIndex<R>,
    i64: Decode<'r, R::Database> + Type<R::Database>,
    String: Decode<'r, R::Database> + Type<R::Database>,
{
    fn from_row(row: &'r R) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            created_ms: row.try_get("created_ms")?,
            start_ms: row.try_get("start_ms")?,
            setup: row.try_get("setup")?,
            private_setup: row.try_get("private_setup")?,
            seed: row.try_get("seed")?,
            black_token_hash: row.try_get("black_token_hash")?,
            white_token_hash: row.try_get("white_token_hash")?,
            seq: row.try_get("seq")?,
            revision: row.try_get("revision")?,
            trouble: row.try_get("trouble")?,
            chat_lines: row.try_get("chat_lines")?,
            chat_erasures: row.try_get("chat_erasures")?,
            token_changes: row.try_get("token_changes")?,
            black_left_ms: row.try_get("black_left_ms")?,
            white_left_ms: row.try_get("white_left_ms")?,
            present: row.try_get("present")?,
            entries: row.try_get("entries")?,
        })
    }
}

impl Stored {
    /// A measure of the work of replaying it.
    pub(crate) fn bytes(&self) -> usize {
        self.private_setup.len() + self.entries.as_ref().map_or(0, String::len)
    }

    pub(crate) fn saved(&self) -> Result<SavedGame, Error> {
        let entries = format!("[{}]", self.entries.as_deref().unwrap_or_default());
        let entries: Vec<Entry> = serde_json::from_str(&entries).map_err(|e| self.damaged(e))?;
        if entries.len() as i64 != self.seq {
            return Err(self.damaged(format!("{} of {} entries remain", entries.len(), self.seq)));
        }
        let setup = Setup::from_stored(&self.setup, &self.private_setup);
        let header = Header {
            id: self.id.clone(),
            created_ms: self.created_ms,
            start_ms: self.start_ms,
            setup: setup.map_err(|cause| self.damaged(cause))?,
            seed: self.seed.clone(),
            token_hashes: ByColor {
                black: self.black_token_hash.clone(),
                white: self.white_token_hash.clone(),
            },
        };
        Ok(SavedGame { header, entries })
    }

    /// Replays the entries, unless an earlier table has them all, as when somebody only came or left.
    pub(crate) fn into_table(self, earlier: Option<&Table>) -> Result<Table, Error> {
        let present = self.present.as_deref().unwrap_or_default();
        let activity = Activity {
            revision: self.revision,
            connected: ByColor::from_fn(|color| present.contains(&color.to_string())),
            left: ByColor { black: self.black_left_ms, white: self.white_left_ms },
            chat_lines: self.chat_lines,
            chat_erasures: self.chat_erasures,
            token_changes: self.token_changes,
            trouble: self.trouble.clone(),
        };
        let has_all = |table: &&Table| {
            // A name is erased together with its chat.
            let has_same_names = table.activity.chat_erasures == self.chat_erasures;
            i64::from(table.seq) == self.seq
                && table.activity.revision <= self.revision
                && has_same_names
        };
        if let Some(mut table) = earlier.filter(has_all).cloned() {
            table.activity = activity;
            return Ok(table);
        }
        self.saved()?.replay(activity).map_err(|cause| self.damaged(cause))
    }

    fn damaged(&self, cause: impl Display) -> Error {
        Error::damaged(format_args!("game {}: {cause}", self.id))
    }
}

/// What must still hold for an entry that was judged on a table from memory.
pub(crate) struct Unchanged {
    pub(crate) revision: i64,
    /// Of a seat's first token, which must not have been revoked.
    pub(crate) token_hash: String,
}

impl Store {
    /// Stores a game with the entries that led to its table, unless one has its id.
    pub(crate) async fn create(&self, table: &Table, entries: &[Entry]) -> Result<(), Problem> {
        let entries = (1..).zip(entries).map(|(seq, entry)| addition(&table.header.id, seq, entry));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        let write = insertion(table)?.then(entries.into_iter().chain(club_row(table)));
        self.write(write).await.map(drop)
    }

    /// Returns once the entry is on disk, with the game's revision. Of two entries with one `seq`,
    /// the second is stale. A rematch, or a club's result, is stored in the same transaction.
    pub(crate) async fn append(
        &self,
        change: &Change,
        rematch: Option<&Table>,
        ending: Option<&ClubEnding>,
        unchanged: Option<Unchanged>,
    ) -> Result<i64, Problem> {
        let (id, seq) = (change.next.header.id.as_str(), i64::from(change.next.seq));
        let advance = sql("UPDATE games
            SET seq = $2, revision = revision + 1, trouble = NULL,
                due_ms = $3, listing = $4, listed_until_ms = $5
            WHERE id = $1 AND seq = $2 - 1 AND revision = coalesce($6, revision)
                AND NOT EXISTS (SELECT 1 FROM tokens WHERE hash = $7)
            RETURNING revision");
        let (revision, hash) = unchanged.map(|was| (was.revision, was.token_hash)).unzip();
        let advance = with_schedule(advance.bind(id).bind(seq), &change.next);
        let add = addition(id, seq, &change.entry)?;
        let write = advance.bind(revision).bind(hash.as_deref());
        let result = ending.into_iter().flat_map(|ending| ending_rows(id, ending));
        let write = write.then([add].into_iter().chain(result).chain(game_rows(rematch)?));
        Ok(self.revise(id, write).await?.ok_or_else(Error::stale)?)
    }

    /// Whether a table is the game as it is stored.
    pub(crate) async fn is_current(&self, table: &Table) -> Result<bool, Problem> {
        let find = sql("SELECT revision, seq FROM games WHERE id = $1").bind(&*table.header.id);
        Ok(self.read::<(i64, i64)>(find).await? == [(table.activity.revision, table.seq.into())])
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Option<Stored>, Problem> {
        let whole = sql("SELECT id, created_ms, start_ms, setup, private_setup, seed,
                black_token_hash, white_token_hash, seq, revision, trouble, chat_lines,
                chat_erasures, token_changes, black_left_ms, white_left_ms,
                (SELECT string_agg(color, '') FROM presence WHERE game_id = $1) AS present,
                (SELECT string_agg(entry, ',' ORDER BY seq) FROM entries
                    WHERE game_id = $1 AND seq BETWEEN 1 AND games.seq) AS entries
            FROM games WHERE id = $1");
        Ok(self.read(whole.bind(id)).await?.pop())
    }

    /// Deletes a game with its entries and its chat, unless it has changed.
    pub(crate) async fn erase(&self, table: &Table) -> Result<(), Problem> {
        self.erase_at(&table.header.id, Some(table.seq.into())).await
    }

    /// Deletes a game, however it stands.
    pub(crate) async fn erase_game(&self, id: &str) -> Result<(), Problem> {
        self.erase_at(id, None).await
    }

    async fn erase_at(&self, id: &str, seq: Option<i64>) -> Result<(), Problem> {
        let hold = sql("UPDATE games SET due_ms = NULL
            WHERE id = $1 AND seq = coalesce($2, seq) RETURNING seq");
        let deletions = [
            "DELETE FROM entries WHERE game_id = $1",
            "DELETE FROM chat WHERE game_id = $1",
            "DELETE FROM presence WHERE game_id = $1",
            "DELETE FROM games WHERE id = $1",
        ];
        let deletions = deletions.map(|deletion| sql(deletion).bind(id));
        self.write(hold.bind(id).bind(seq).then(deletions)).await.map(drop)
    }

    /// Takes one player's name and chat out of a game.
    pub(crate) async fn forget_name(&self, id: &str, color: Color) -> Result<(), Problem> {
        let Some(stored) = self.load(id).await? else { return Ok(()) };
        let mut game = stored.saved()?;
        let joining = game.forget_name(color).map(|(seq, entry)| {
            let rewrite = sql("UPDATE entries SET entry = $3 WHERE game_id = $1 AND seq = $2");
            rewrite.bind(id).bind(seq).bind(&*json(&entry))
        });
        let [_, private_setup] = game.header.setup.to_stored().map_err(Problem::internal)?;
        let rewrite = sql("UPDATE games
            SET private_setup = $2, chat_erasures = chat_erasures + 1, revision = revision + 1
            WHERE id = $1 AND private_setup = $3 RETURNING revision");
        let rewrite = rewrite.bind(id).bind(&*private_setup).bind(&*stored.private_setup);
        let chat = sql("DELETE FROM chat WHERE game_id = $1 AND color = $2");
        let chat = chat.bind(id).bind(&*color.to_string());
        let done = self.revise(id, rewrite.then(joining.into_iter().chain([chat]))).await?;
        Ok(done.map(drop).ok_or_else(Error::stale)?)
    }

    pub(crate) async fn revisions(&self, ids: &[String]) -> Result<Vec<(String, i64)>, Problem> {
        let places: Vec<String> =
            (1..=REVISIONS_AT_ONCE).map(|place| format!("${place}")).collect();
        let text = format!("SELECT id, revision FROM games WHERE id IN ({})", places.join(","));
        let mut revisions = Vec::with_capacity(ids.len());
        for ids in ids.chunks(REVISIONS_AT_ONCE) {
            // Filling every place lets one prepared statement serve for any number.
            let ids = ids.iter().map(String::as_str).cycle().take(REVISIONS_AT_ONCE);
            let asking = ids.fold(sql(AssertSqlSafe(text.as_str())), Statement::bind);
            revisions.extend(self.read(asking).await?);
        }
        Ok(revisions)
    }

    /// The ids in a list of the lobby, the most recently active first.
    pub(crate) async fn listed(
        &self,
        list: Listing,
        now: i64,
        most: i64,
    ) -> Result<Vec<String>, Problem> {
        // The inner limit keeps games that were left long ago from slowing the search.
        let listed = sql("SELECT id FROM (
                SELECT id, listed_until_ms FROM games WHERE listing = $1
                ORDER BY listed_until_ms DESC LIMIT 1000
            ) AS recent
            WHERE listed_until_ms > $2 OR EXISTS (SELECT 1 FROM presence WHERE game_id = id)
            ORDER BY listed_until_ms DESC LIMIT $3");
        self.ids(listed.bind(name_of(list)).bind(now).bind(most)).await
    }

    pub(crate) async fn due(&self, now: i64, most: i64) -> Result<Vec<String>, Problem> {
        let due = sql("SELECT id FROM games WHERE due_ms <= $1 ORDER BY due_ms LIMIT $2");
        self.ids(due.bind(now).bind(most)).await
    }

    /// Keeps the other nodes from a game that falls due by `by`, until `until`. False if it doesn't,
    /// as when another node came first.
    pub(crate) async fn lease(&self, id: &str, by: i64, until: i64) -> Result<bool, Problem> {
        let lease =
            sql("UPDATE games SET due_ms = $3 WHERE id = $1 AND due_ms <= $2 RETURNING seq");
        Ok(self.write(lease.bind(id).bind(by).bind(until)).await?.is_some())
    }

    /// Stores the table's trouble, or that it has none, unless the game has gone on.
    pub(crate) async fn note_trouble(&self, table: &Table) -> Result<(), Problem> {
        let id = table.header.id.as_str();
        let note = sql("UPDATE games SET trouble = $3, due_ms = $4, revision = revision + 1
            WHERE id = $1 AND seq = $2 RETURNING revision");
        let note = note.bind(id).bind(i64::from(table.seq)).bind(table.activity.trouble.as_deref());
        self.revise(id, note.bind(table.due(LEASE_MS))).await.map(drop)
    }

    pub(super) async fn ids(&self, statement: Statement) -> Result<Vec<String>, Problem> {
        Ok(self.read(statement).await?.into_iter().map(|(id,)| id).collect())
    }
}

pub(super) fn insertion(table: &Table) -> Result<Statement, Problem> {
    let header = &table.header;
    let [setup, private_setup] = header.setup.to_stored().map_err(Problem::internal)?;
    let insert = sql("INSERT INTO games (id, created_ms, start_ms, setup, private_setup, seed,
            black_token_hash, white_token_hash, seq, due_ms, listing, listed_until_ms)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
        ON CONFLICT DO NOTHING RETURNING seq")
    .bind(&*header.id)
    .bind(header.created_ms)
    .bind(header.start_ms)
    .bind(&*setup)
    .bind(&*private_setup)
    .bind(&*header.seed)
    .bind(header.token_hashes.black.as_deref())
    .bind(header.token_hashes.white.as_deref())
    .bind(i64::from(table.seq));
    Ok(with_schedule(insert, table))
}

fn addition(id: &str, seq: i64, entry: &Entry) -> Result<Statement, Problem> {
    let entry = serde_json::to_string(entry).map_err(Problem::internal)?;
    let add = sql("INSERT INTO entries (game_id, seq, at_ms, entry) VALUES ($1, $2, $3, $4)");
    Ok(add.bind(id).bind(seq).bind(wall_ms()).bind(&*entry))
}

/// Binds `due_ms`, `listing` and `listed_until_ms`.
fn with_schedule(statement: Statement, table: &Table) -> Statement {
    let (list, until) = table.listing().unzip();
    statement.bind(table.due(LEASE_MS)).bind(list.map(name_of)).bind(until)
}

fn name_of(list: Listing) -> &'static str {
    match list {
        Listing::Challenges => "challenges",
        Listing::Games => "games",
    }
}
