//! The two players' chat.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use dango_app::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::Shared;
use super::extract::{Body, Seated};
use super::roles::device;
use crate::error::Problem;
use crate::store::ChatLine;

const MAX_KEY_BYTES: usize = 64;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Said {
    /// One line of up to 300 characters.
    text: String,
    /// A random name for the line. Sent again with the same key, it is not added again.
    #[schema(pattern = "^[0-9A-Za-z-]{1,64}$")]
    key: Option<String>,
}

/// Says something to the opponent. It takes no `seq`, and spectators don't hear it.
#[utoipa::path(post, path = "/api/games/{id}/chat", params(("id" = String, Path)), request_body = Said,
    security(("seat" = [])), responses(
    (status = CREATED, description = "The line is on disk", body = ChatLine),
    (status = "4XX", description = "401 or 403 wrong token, 404, 422 a bad line, 429 too fast", body = Problem),
))]
pub(super) async fn say(
    State(games): Shared,
    Seated(table, seat): Seated,
    headers: HeaderMap,
    Body(said): Body<Said>,
) -> Result<(StatusCode, Json<ChatLine>), Problem> {
    if table.header.setup.is_casual() {
        return Err(Problem::illegal("no-chat", "only a game between two people has a chat"));
    }
    if games.admit(&table, device(&headers), None).await?.is_some_and(|it| !it.club.has_chat) {
        return Err(Problem::illegal("chat-off", "the club's teacher has switched the chat off"));
    }
    let (id, text) = (&table.header.id, text::chat_line(&said.text)?);
    if said.key.as_deref().is_some_and(|key| !is_key(key)) {
        let cause = format_args!("a key has 1 to {MAX_KEY_BYTES} letters, digits and hyphens");
        return Err(Problem::illegal("bad-request", cause));
    }
    games.limiter.chat(id, seat.color)?;
    let line = games.store.say(id, seat.color, text, said.key).await?;
    games.refresh(id).await;
    Ok((StatusCode::CREATED, Json(line)))
}

fn is_key(text: &str) -> bool {
    (1..=MAX_KEY_BYTES).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// All that the players have said.
#[utoipa::path(get, path = "/api/games/{id}/chat", params(("id" = String, Path)), security(("seat" = [])), responses(
    (status = OK, description = "The lines, in order", body = Vec<ChatLine>),
    (status = "4XX", description = "401 or 403 wrong token, 404", body = Problem),
))]
pub(super) async fn chat(
    State(games): Shared,
    Seated(table, _): Seated,
) -> Result<Json<Vec<ChatLine>>, Problem> {
    games.store.chat_after(&table.header.id, 0).await.map(Json)
}

/// Erases all that your seat has said in this game, for both players.
#[utoipa::path(post, path = "/api/games/{id}/chat/erase", params(("id" = String, Path)), security(("seat" = [])), responses(
    (status = OK, description = "The lines that remain", body = Vec<ChatLine>),
    (status = "4XX", description = "401 or 403 wrong token, 404", body = Problem),
))]
pub(super) async fn erase(
    State(games): Shared,
    Seated(table, seat): Seated,
) -> Result<Json<Vec<ChatLine>>, Problem> {
    let id = &table.header.id;
    games.store.erase_chat(id, seat.color).await?;
    games.refresh(id).await;
    games.store.chat_after(id, 0).await.map(Json)
}
