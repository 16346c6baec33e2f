//! What the players say to each other. It is no part of the game, and takes no `seq`.

use dango_rules::Color;
use serde::Serialize;
use utoipa::ToSchema;

use super::Store;
use super::sql::{Statement, sql};
use crate::error::Problem;
use crate::uptime::wall_ms;

const MAX_LINES: i64 = 1000;

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct ChatLine {
    /// From 1. Erased lines leave gaps.
    pub(crate) n: i64,
    by: Color,
    text: String,
    /// Milliseconds since 1970.
    at: i64,
    /// The `key` that it was sent with.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
}

impl Store {
    /// Adds a line. If the player has sent one with this key before, it gives that one instead.
    pub(crate) async fn say(
        &self,
        id: &str,
        by: Color,
        text: String,
        key: Option<String>,
    ) -> Result<ChatLine, Problem> {
        let (at, color) = (wall_ms(), &*by.to_string());
        let count = sql("UPDATE games SET chat_lines = chat_lines + 1, revision = revision + 1
            WHERE id = $1 AND chat_lines < $2 AND NOT EXISTS
                (SELECT 1 FROM chat WHERE game_id = $1 AND color = $3 AND client_key = $4)
            RETURNING chat_lines");
        let count = count.bind(id).bind(MAX_LINES).bind(color).bind(key.as_deref());
        let add = sql("INSERT INTO chat (game_id, n, at_ms, color, line, client_key)
            SELECT id, chat_lines, $2, $3, $4, $5 FROM games WHERE id = $1");
        let add = add.bind(id).bind(at).bind(color).bind(&*text).bind(key.as_deref());
        let added = self.revise(id, count.then([add])).await;
        if let Ok(Some(n)) = added {
            return Ok(ChatLine { n, by, text, at, key });
        }
        // Of two copies that race on PostgreSQL, the second passes the guard and fails on the index.
        let earlier = sql("SELECT n, color, line, at_ms, client_key FROM chat
            WHERE game_id = $1 AND color = $2 AND client_key = $3");
        let earlier = self.chat_lines(earlier.bind(id).bind(color).bind(key.as_deref())).await?;
        earlier.into_iter().next().ok_or_else(|| {
            let cause = format_args!("a game's chat has at most {MAX_LINES} lines");
            added.err().unwrap_or(Problem::illegal("chat-full", cause))
        })
    }

    pub(crate) async fn chat_after(&self, id: &str, n: i64) -> Result<Vec<ChatLine>, Problem> {
        let lines = sql("SELECT n, color, line, at_ms, client_key FROM chat
            WHERE game_id = $1 AND n > $2 ORDER BY n");
        self.chat_lines(lines.bind(id).bind(n)).await
    }

    /// Deletes all that one player has said in a game.
    pub(crate) async fn erase_chat(&self, id: &str, by: Color) -> Result<(), Problem> {
        let tell =
            sql("UPDATE games SET chat_erasures = chat_erasures + 1, revision = revision + 1
            WHERE id = $1 AND EXISTS (SELECT 1 FROM chat WHERE game_id = $1 AND color = $2)
            RETURNING revision");
        let delete = sql("DELETE FROM chat WHERE game_id = $1 AND color = $2");
        let [tell, delete] = [tell, delete].map(|part| part.bind(id).bind(&*by.to_string()));
        self.revise(id, tell.then([delete])).await.map(drop)
    }

    async fn chat_lines(&self, query: Statement) -> Result<Vec<ChatLine>, Problem> {
        let rows: Vec<(i64, String, String, i64, Option<String>)> = self.read(query).await?;
        rows.into_iter()
            .map(|(n, by, text, at, key)| {
                Ok(ChatLine { n, by: by.parse().map_err(Problem::internal)?, text, at, key })
            })
            .collect()
    }
}
