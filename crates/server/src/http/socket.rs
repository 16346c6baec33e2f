//! Pushes a game to its open pages. Actions go by HTTP, so the socket hears only whose it is.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};
use utoipa::ToSchema;

use super::Shared;
use super::extract::Client;
use crate::error::Problem;
use crate::games::{Attendance, Games};
use crate::hub::News;
use crate::secret;
use crate::table::Table;
use crate::view::{Company, Update};

/// Tells a page that the line is alive, and keeps proxies from closing it.
const PULSE_EVERY: Duration = Duration::from_secs(10);
/// A client that leaves this many pings in a row unanswered has vanished.
const MAX_UNANSWERED: u32 = 3;
/// Between two pulses. A page sends a hello and a pong.
const MAX_INCOMING: u32 = 20;
const MAX_INCOMING_BYTES: usize = 1024;
const SEND_WITHIN: Duration = Duration::from_secs(30);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

/// The one message that a player sends. It makes the seat connected, and turns chat on.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Hello {
    token: String,
}

/// A WebSocket of `Update`s. A player sends a `Hello`, and a spectator nothing.
#[utoipa::path(get, path = "/api/games/{id}/updates", params(("id" = String, Path)), responses(
    (status = SWITCHING_PROTOCOLS, description = "Each text message is an `Update`; a slow reader skips to the newest"),
    (status = "4XX", description = "No such game, no WebSocket handshake, or 429 too many sockets", body = Problem),
))]
pub(super) async fn updates(
    State(games): Shared,
    Client(client): Client,
    table: Table,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let upgrade =
        upgrade.map_err(|cause| Problem::new(cause.status(), "not-a-websocket", cause))?;
    let (place, id) = (games.limiter.socket(client)?, table.header.id);
    Ok(upgrade
        .read_buffer_size(MAX_INCOMING_BYTES)
        .max_frame_size(MAX_INCOMING_BYTES)
        .max_message_size(MAX_INCOMING_BYTES)
        .on_upgrade(async move |socket| {
            let sent = Sent::default();
            let mut relay =
                Relay { games: &games, id: &id, socket, sent, token_hash: None, attendance: None };
            let Err(Closing(code, reason)) = relay.run().await;
            relay.attendance = None;
            let farewell = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
            let _ = timeout(CLOSE_WITHIN, relay.socket.send(farewell)).await;
            drop(place);
        }))
}

struct Relay<'a> {
    games: &'a Arc<Games>,
    id: &'a str,
    socket: WebSocket,
    sent: Sent,
    token_hash: Option<String>,
    attendance: Option<Attendance<'a>>,
}

/// What the client has been told.
#[derive(Default)]
struct Sent {
    view: Utf8Bytes,
    company: Option<Company>,
    chat_lines: i64,
    chat_erasures: i64,
    token_changes: i64,
}

/// Why a socket ends.
struct Closing(u16, &'static str);

const GONE: Closing = Closing(close_code::AWAY, "gone");
const WRONG_TOKEN: Closing = Closing(close_code::POLICY, "wrong-token");

impl From<Problem> for Closing {
    fn from(problem: Problem) -> Self {
        Self(close_code::RESTART, problem.code)
    }
}

impl Relay<'_> {
    async fn run(&mut self) -> Result<std::convert::Infallible, Closing> {
        let games = self.games;
        // Subscribing before reading leaves no moment in which an action could go unseen.
        let mut subscription = games.hub.subscribe(self.id);
        // Boxed, or every open socket would keep room for a whole table.
        Box::pin(async { games.tell(games.load(self.id).await?).await.map(drop) }).await?;
        let mut stopping = games.stopping.subscribe();
        let mut pulses = interval_at(Instant::now() + PULSE_EVERY, PULSE_EVERY);
        pulses.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (mut unanswered, mut heard) = (0, 0);
        while !*stopping.borrow_and_update() {
            if let Some(news) = subscription.latest() {
                Box::pin(self.catch_up(news)).await?;
            }
            tokio::select! {
                () = subscription.changed() => {}
                _ = stopping.changed() => {}
                _ = pulses.tick() => {
                    if unanswered == MAX_UNANSWERED {
                        return Err(GONE);
                    }
                    (unanswered, heard, self.sent.company) = (unanswered + 1, 0, None);
                    self.send(Message::Ping(Default::default())).await?;
                }
                incoming = self.socket.recv() => {
                    (unanswered, heard) = (0, heard + 1);
                    if heard > MAX_INCOMING {
                        return Err(Closing(close_code::POLICY, "too-many-messages"));
                    }
                    Box::pin(self.hear(incoming)).await?;
                }
            }
        }
        Err(Closing(close_code::AWAY, "stopping"))
    }

    async fn catch_up(&mut self, news: News) -> Result<(), Closing> {
        if std::mem::replace(&mut self.sent.token_changes, news.token_changes) < news.token_changes
        {
            self.check_token().await?;
        }
        if self.sent.company.replace(news.company) != Some(news.company) {
            let pulse = news.company.at(self.games.now().await?);
            self.send(Message::Text(Update::Pulse(pulse).to_text())).await?;
        }
        if std::mem::replace(&mut self.sent.view, news.view.clone()) != news.view {
            self.send(Message::Text(news.view)).await?;
        }
        let is_erased = self.sent.chat_erasures < news.chat_erasures;
        if self.attendance.is_some() && (is_erased || self.sent.chat_lines < news.chat_lines) {
            // The seat may have been taken back in another game, such as this one's rematch.
            self.check_token().await?;
            let after = if is_erased { 0 } else { self.sent.chat_lines };
            let lines = self.games.store.chat_after(self.id, after).await?;
            self.sent.chat_lines = lines.last().map_or(0, |line| line.n).max(news.chat_lines);
            self.sent.chat_erasures = news.chat_erasures;
            self.send(Message::Text(Update::Chat { lines, whole: after == 0 }.to_text())).await?;
        }
        Ok(())
    }

    async fn check_token(&mut self) -> Result<(), Closing> {
        match &self.token_hash {
            Some(hash) => self.games.store.token(hash).await?.map(drop).ok_or(WRONG_TOKEN),
            None => Ok(()),
        }
    }

    async fn hear(
        &mut self,
        incoming: Option<Result<Message, axum::Error>>,
    ) -> Result<(), Closing> {
        let hello = match incoming {
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Ok(()),
            Some(Ok(Message::Text(text))) => serde_json::from_str::<Hello>(&text).ok(),
            Some(Ok(Message::Binary(_)) | Err(_)) => None,
            Some(Ok(Message::Close(_))) | None => return Err(GONE),
        };
        let hello = hello.ok_or(Closing(close_code::POLICY, "bad-message"))?;
        let table = self.games.load(self.id).await?;
        let seat = self.games.seat(&table, &hello.token).await?.ok_or(WRONG_TOKEN)?;
        self.token_hash = Some(secret::hash(&hello.token));
        if !table.header.setup.is_casual() {
            self.attendance = Some(self.games.attend(self.id, seat.color));
        }
        Ok(())
    }

    async fn send(&mut self, message: Message) -> Result<(), Closing> {
        timeout(SEND_WITHIN, self.socket.send(message)).await.map_err(|_| GONE)?.map_err(|_| GONE)
    }
}
