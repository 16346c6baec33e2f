//! What the nodes share besides games: server time, which of them live, and who is connected where.

use dango_rules::Color;

use super::Store;
use super::sql::{Pool, sql};
use crate::error::Problem;

/// Adds the time since the last beat to the server time, unless it is more than `$1`. It goes by the
/// database's clock, since the nodes' clocks differ.
macro_rules! beat {
    ($now:literal) => {
        concat!(
            "UPDATE uptime SET beat_ms = ",
            $now,
            ", uptime_ms = uptime_ms + CASE WHEN ",
            $now,
            " - beat_ms BETWEEN 0 AND $1 THEN ",
            $now,
            " - beat_ms ELSE 0 END RETURNING uptime_ms"
        )
    };
}

/// Notes `$2` as the time at which seat `$3` of game `$1` was left.
const NOTE_LEAVING: &str = "UPDATE games SET revision = revision + 1,
        black_left_ms = CASE $3 WHEN 'b' THEN $2 ELSE black_left_ms END,
        white_left_ms = CASE $3 WHEN 'w' THEN $2 ELSE white_left_ms END
    WHERE id = $1 RETURNING revision";

impl Store {
    /// Gives the server time. A longer gap since any node's last beat was downtime, and is left out.
    pub(crate) async fn beat(&self, longest_gap_ms: i64) -> Result<i64, Problem> {
        let beat = sql(match self.pool {
            Pool::Sqlite(_) => beat!("CAST(unixepoch('subsec') * 1000 AS BIGINT)"),
            Pool::Postgres(_) => beat!("CAST(extract(epoch FROM now()) * 1000 AS BIGINT)"),
        });
        let time = self.write(beat.bind(longest_gap_ms)).await?;
        time.ok_or_else(|| Problem::internal("the table uptime is empty"))
    }

    /// The server time at the last beat of any node.
    pub(crate) async fn stored_time(&self) -> Result<i64, Problem> {
        let time = self.read::<(i64,)>(sql("SELECT uptime_ms FROM uptime")).await?.pop();
        time.map(|(time,)| time).ok_or_else(|| Problem::internal("the table uptime is empty"))
    }

    pub(crate) fn node(&self) -> &str {
        &self.node
    }

    /// Notes that this node lives. False if it was unknown: new, or given up by the others.
    pub(crate) async fn check_in(&self, now: i64) -> Result<bool, Problem> {
        let renew = sql("UPDATE nodes SET seen_ms = $2 WHERE id = $1 RETURNING seen_ms");
        if self.write(renew.bind(self.node()).bind(now)).await?.is_some() {
            return Ok(true);
        }
        let add = sql("INSERT INTO nodes (id, seen_ms) VALUES ($1, $2) RETURNING seen_ms");
        self.write(add.bind(self.node()).bind(now)).await.map(|_| false)
    }

    pub(crate) async fn nodes_silent_since(&self, time: i64) -> Result<Vec<String>, Problem> {
        self.ids(sql("SELECT id FROM nodes WHERE seen_ms < $1").bind(time)).await
    }

    /// Forgets a node, and notes that all who were connected to it have left.
    pub(crate) async fn retire(&self, node: &str, now: i64) -> Result<(), Problem> {
        let forget = sql("DELETE FROM nodes WHERE id = $1 RETURNING seen_ms");
        let black = sql("UPDATE games SET revision = revision + 1, black_left_ms = $2
            WHERE id IN (SELECT game_id FROM presence WHERE node_id = $1 AND color = 'b')");
        let white = sql("UPDATE games SET revision = revision + 1, white_left_ms = $2
            WHERE id IN (SELECT game_id FROM presence WHERE node_id = $1 AND color = 'w')");
        let clear = sql("DELETE FROM presence WHERE node_id = $1").bind(node);
        let then = [black.bind(node).bind(now), white.bind(node).bind(now), clear];
        self.write(forget.bind(node).then(then)).await.map(drop)
    }

    /// Notes whether a seat has a socket on this node.
    pub(crate) async fn note_presence(
        &self,
        (id, color): (&str, Color),
        is_here: bool,
        now: i64,
    ) -> Result<(), Problem> {
        let color = &*color.to_string();
        let (guard, then) = if is_here {
            // A node that was given up adds no row, since nobody would ever remove it.
            let arrive = sql("INSERT INTO presence (game_id, color, node_id)
                SELECT $1, $2, id FROM nodes WHERE id = $3 ON CONFLICT DO NOTHING");
            let revise =
                "UPDATE games SET revision = revision + 1 WHERE id = $1 RETURNING revision";
            (sql(revise).bind(id), arrive)
        } else {
            let leave = "DELETE FROM presence WHERE game_id = $1 AND color = $2 AND node_id = $3";
            (sql(NOTE_LEAVING).bind(id).bind(now).bind(color), sql(leave))
        };
        self.revise(id, guard.then([then.bind(id).bind(color).bind(self.node())])).await.map(drop)
    }
}
