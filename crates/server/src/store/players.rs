//! Players, their keys and their devices.

use super::Store;
use super::sql::{Statement, sql};
use crate::error::Problem;
use crate::players::{Key, NewPlayer, Player};
use crate::uptime::wall_ms;

/// Past this, a player's oldest device has to sign in again.
const MAX_DEVICES: i64 = 50;

impl Store {
    pub(crate) async fn add_player(&self, player: &NewPlayer, device: &str) -> Result<(), Problem> {
        let write = player_row(player, None).then([device_row(&player.key, device)]);
        self.write(write).await.map(drop)
    }

    /// Adds a device to the player who has this key. False if none has.
    pub(crate) async fn add_device(&self, key: &Key, device: &str) -> Result<bool, Problem> {
        // It holds the player's row, so that a key which is being replaced lets no device in.
        let hold = sql("UPDATE players SET seen_ms = $2 WHERE key_hash = $1 RETURNING seen_ms");
        let drop_oldest = sql("DELETE FROM devices
            WHERE player_id = (SELECT id FROM players WHERE key_hash = $1) AND hash NOT IN (
                SELECT hash FROM devices JOIN players ON id = player_id WHERE key_hash = $1
                ORDER BY devices.created_ms DESC LIMIT $2)");
        let hash = &*key.hash();
        let then = [drop_oldest.bind(hash).bind(MAX_DEVICES - 1), device_row(key, device)];
        Ok(self.write(hold.bind(hash).bind(wall_ms()).then(then)).await?.is_some())
    }

    /// `None` for an unknown device, and `Some(None)` for one that was signed out.
    pub(crate) async fn device(&self, hash: &str) -> Result<Option<Option<Player>>, Problem> {
        type Text = Option<String>;
        type Number = Option<i64>;
        let find = sql("SELECT id, name, players.created_ms, seen_ms, playing, revision
            FROM devices LEFT JOIN players ON id = player_id WHERE hash = $1");
        let row = self.read::<(Text, Text, Number, Number, Text, Number)>(find.bind(hash)).await?;
        Ok(row.into_iter().next().map(|(id, name, created_ms, seen_ms, playing, revision)| {
            Some(Player {
                id: id?,
                name: name?,
                created_ms: created_ms?,
                seen_ms: seen_ms?,
                playing,
                revision: revision?,
                device: hash.to_owned(),
            })
        }))
    }

    pub(crate) async fn sign_out(&self, device: &str) -> Result<(), Problem> {
        let revoke = "UPDATE devices SET player_id = NULL WHERE hash = $1 RETURNING created_ms";
        self.write(sql(revoke).bind(device)).await.map(drop)
    }

    /// Signs out all the player's devices but `kept`.
    pub(crate) async fn replace_key(
        &self,
        player: &str,
        key: &Key,
        kept: Option<&str>,
    ) -> Result<(), Problem> {
        let [replace, revoke] = key_replacement(player, key, kept);
        self.write(replace.then([revoke])).await.map(drop)
    }

    pub(crate) async fn rename_player(&self, player: &str, name: &str) -> Result<(), Problem> {
        let rename = sql("UPDATE players SET name = $2 WHERE id = $1 RETURNING created_ms");
        self.write(rename.bind(player).bind(name)).await.map(drop)
    }

    pub(crate) async fn note_visit(&self, player: &str, game: Option<&str>) -> Result<(), Problem> {
        let note = "UPDATE players SET seen_ms = $2, playing = $3 WHERE id = $1 RETURNING seen_ms";
        self.write(sql(note).bind(player).bind(wall_ms()).bind(game)).await.map(drop)
    }

    /// The player's items go too. Their places in clubs stay, without a name, for the results.
    pub(crate) async fn erase_player(&self, player: &str) -> Result<(), Problem> {
        let hold = sql("UPDATE players SET playing = NULL WHERE id = $1 RETURNING seen_ms");
        let then = [
            "UPDATE members SET name = NULL, role = 'former', dango_rating = NULL, go_rating = NULL
                WHERE player_id = $1",
            "DELETE FROM players WHERE id = $1",
        ];
        self.write(hold.bind(player).then(then.map(|it| sql(it).bind(player)))).await.map(drop)
    }
}

pub(super) fn player_row(player: &NewPlayer, made_by: Option<&str>) -> Statement {
    let add = sql("INSERT INTO players (id, created_ms, name, key_hash, made_by)
        VALUES ($1, $2, $3, $4, $5) RETURNING created_ms");
    add.bind(&*player.id)
        .bind(wall_ms())
        .bind(&*player.name)
        .bind(&*player.key.hash())
        .bind(made_by)
}

fn device_row(key: &Key, device: &str) -> Statement {
    let add = sql("INSERT INTO devices (hash, player_id, created_ms)
        SELECT $1, id, $2 FROM players WHERE key_hash = $3");
    add.bind(device).bind(wall_ms()).bind(&*key.hash())
}

pub(super) fn key_replacement(player: &str, key: &Key, kept: Option<&str>) -> [Statement; 2] {
    let replace = sql("UPDATE players SET key_hash = $2 WHERE id = $1 RETURNING created_ms");
    let revoke = sql("UPDATE devices SET player_id = NULL WHERE player_id = $1 AND hash <> $2");
    [replace.bind(player).bind(&*key.hash()), revoke.bind(player).bind(kept.unwrap_or_default())]
}
