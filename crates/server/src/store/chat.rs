//! What the players say to each other. It is no part of the game, and takes no `seq`.

use dango_rules::Color;
use serde::Serialize;
use utoipa::ToSchema;

use super::Store;
use super::sql::sql;
use crate::error::Problem;
use crate::uptime::wall_ms;

const MAX_LINES: i64 = 1000;

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct ChatLine {
    /// From 1.
    pub(crate) n: i64,
    by: Color,
    text: String,
    /// Milliseconds since 1970.
    at: i64,
}

impl Store {
    pub(crate) async fn say(&self, id: &str, by: Color, text: String) -> Result<ChatLine, Problem> {
        let at = wall_ms();
        let count = sql("UPDATE games SET chat_lines = chat_lines + 1, revision = revision + 1
            WHERE id = $1 AND chat_lines < $2 RETURNING chat_lines");
        let add = sql("INSERT INTO chat (game_id, n, at_ms, color, line)
            SELECT id, chat_lines, $2, $3, $4 FROM games WHERE id = $1");
        let add = add.bind(id).bind(at).bind(&*by.to_string()).bind(&*text);
        let n = self.revise(id, count.bind(id).bind(MAX_LINES).then([add])).await?.ok_or_else(
            || {
                Problem::illegal(
                    "chat-full",
                    format_args!("a game's chat has at most {MAX_LINES} lines"),
                )
            },
        )?;
        Ok(ChatLine { n, by, text, at })
    }

    pub(crate) async fn chat_after(&self, id: &str, n: i64) -> Result<Vec<ChatLine>, Problem> {
        let lines =
            sql("SELECT n, color, line, at_ms FROM chat WHERE game_id = $1 AND n > $2 ORDER BY n");
        let rows: Vec<(i64, String, String, i64)> = self.read(lines.bind(id).bind(n)).await?;
        rows.into_iter()
            .map(|(n, by, text, at)| {
                Ok(ChatLine { n, by: by.parse().map_err(Problem::internal)?, text, at })
            })
            .collect()
    }
}
