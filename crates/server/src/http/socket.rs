//! Pushes a game's view to its open pages. Actions go by HTTP, so the socket only speaks.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::time::{interval, timeout};

use super::Shared;
use crate::error::Problem;
use crate::games::Games;
use crate::table::Table;

/// Keeps proxies from closing a quiet socket, and finds clients that have vanished.
const PING_EVERY: Duration = Duration::from_secs(25);
const SEND_WITHIN: Duration = Duration::from_secs(30);
const MAX_INCOMING_BYTES: usize = 1024;

/// A WebSocket that sends the game's `View` at once, and again whenever it changes.
#[utoipa::path(get, path = "/api/games/{id}/updates", params(("id" = String, Path)), responses(
    (status = SWITCHING_PROTOCOLS, description = "Each text message is a `View`; a slow reader skips to the newest"),
    (status = "4XX", description = "No such game, or no WebSocket handshake", body = Problem),
))]
pub(super) async fn updates(
    State(games): Shared,
    table: Table,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let upgrade =
        upgrade.map_err(|cause| Problem::new(cause.status(), "not-a-websocket", cause))?;
    let id = table.header.id;
    Ok(upgrade
        .read_buffer_size(MAX_INCOMING_BYTES)
        .max_frame_size(MAX_INCOMING_BYTES)
        .max_message_size(MAX_INCOMING_BYTES)
        .on_upgrade(async move |socket| relay(&games, &id, socket).await))
}

async fn relay(games: &Arc<Games>, id: &str, mut socket: WebSocket) {
    // Subscribing before reading leaves no moment in which an action could go unseen.
    let mut subscription = games.hub.subscribe(id);
    if games.open(id).await.is_err() {
        return;
    }
    let mut pings = interval(PING_EVERY);
    pings.reset();
    loop {
        let message = tokio::select! {
            Some(view) = subscription.next() => Message::Text(view),
            _ = pings.tick() => Message::Ping(Default::default()),
            incoming = socket.recv() => match incoming {
                Some(Ok(_)) => continue,
                Some(Err(_)) | None => return,
            },
        };
        if !matches!(timeout(SEND_WITHIN, socket.send(message)).await, Ok(Ok(()))) {
            return;
        }
    }
}
