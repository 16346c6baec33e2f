//! Pushes a game to its open pages. Actions go by HTTP, so the socket hears only whose it is.

use std::mem::replace;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::HeaderMap;
use axum::response::Response;
use dango_app::secret;
use dango_app::view::{Presence, ViewFormat};
use futures_util::SinkExt;
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};
use utoipa::ToSchema;

use super::Shared;
use super::extract::{Client, Loaded, Parameters};
use super::roles::{PLAYER_PROTOCOL, device};
use crate::error::Problem;
use crate::games::{Games, SeatConnection};
use crate::hub::{News, Update};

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
#[utoipa::path(get, path = "/api/games/{id}/updates", params(("id" = String, Path), ViewFormat), responses(
    (status = SWITCHING_PROTOCOLS, description = "Each text message is an `Update`; a slow reader skips to the newest"),
    (status = "4XX", description = "No such game, no WebSocket handshake, or 429 too many sockets", body = Problem),
))]
pub(super) async fn updates(
    State(games): Shared,
    Client(client): Client,
    Loaded(table): Loaded,
    Parameters(format): Parameters<ViewFormat>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let upgrade =
        upgrade.map_err(|cause| Problem::new(cause.status(), "not-a-websocket", cause))?;
    let (place, id) = (games.limiter.socket(client)?, table.header.id.clone());
    let device = device(&headers).filter(|_| table.club().is_some()).map(str::to_owned);
    Ok(upgrade
        .protocols([PLAYER_PROTOCOL])
        .read_buffer_size(MAX_INCOMING_BYTES)
        .max_frame_size(MAX_INCOMING_BYTES)
        .max_message_size(MAX_INCOMING_BYTES)
        .on_upgrade(async move |socket| {
            let sent = Sent::default();
            let mut relay = Relay {
                games: &games,
                id: &id,
                socket,
                format,
                sent,
                device,
                token_hash: None,
                connection: None,
            };
            let Err(Closing(code, reason)) = relay.run().await;
            relay.connection = None;
            let farewell = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
            let _ = timeout(CLOSE_WITHIN, relay.socket.send(farewell)).await;
            drop(place);
        }))
}

struct Relay<'a> {
    games: &'a Arc<Games>,
    id: &'a str,
    socket: WebSocket,
    format: ViewFormat,
    sent: Sent,
    /// In a club's game, the token of the member's device.
    device: Option<String>,
    token_hash: Option<String>,
    connection: Option<SeatConnection<'a>>,
}

/// What the client has been told.
#[derive(Default)]
struct Sent {
    /// The number of the last view; 0 before the first.
    view: u64,
    presence: Option<Presence>,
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
        let code = if problem.is_not_found() { close_code::POLICY } else { close_code::RESTART };
        Self(code, problem.error.code)
    }
}

impl Relay<'_> {
    async fn run(&mut self) -> Result<std::convert::Infallible, Closing> {
        let games = self.games;
        // Subscribing before reading leaves no moment in which an action could go unseen.
        let mut subscription = games.hub.subscribe(self.id);
        // Boxed, or every open socket would keep room for a whole table.
        games.publish(&Box::pin(games.load(self.id)).await?);
        let mut stopping = games.stopping.subscribe();
        // Made once, since all sockets share the lock behind it.
        let mut stopped = pin!(async move { drop(stopping.wait_for(|&stops| stops).await) });
        let mut pulses = interval_at(Instant::now() + PULSE_EVERY, PULSE_EVERY);
        pulses.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (mut unanswered, mut heard) = (0, 0);
        loop {
            if let Some(news) = subscription.latest() {
                Box::pin(self.catch_up(news)).await?;
            }
            timeout(SEND_WITHIN, self.socket.flush()).await.map_err(|_| GONE)?.map_err(|_| GONE)?;
            tokio::select! {
                () = subscription.changed() => {}
                () = &mut stopped => return Err(Closing(close_code::AWAY, "stopping")),
                _ = pulses.tick() => {
                    if unanswered == MAX_UNANSWERED {
                        return Err(GONE);
                    }
                    (unanswered, heard, self.sent.presence) = (unanswered + 1, 0, None);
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
    }

    async fn catch_up(&mut self, news: News) -> Result<(), Closing> {
        // A member may have been removed, or have had their key replaced, on any node.
        self.games.admit(&news.table, self.device.as_deref(), None).await?;
        let (activity, presence) = (&news.table.activity, Presence::of(&news.table));
        if replace(&mut self.sent.token_changes, activity.token_changes) < activity.token_changes {
            self.check_token().await?;
        }
        if self.sent.presence.replace(presence) != Some(presence) {
            let pulse = presence.at(self.games.now().await?);
            self.send(Message::Text(Update::Pulse(pulse).to_text())).await?;
        }
        let missed = news.view.number - replace(&mut self.sent.view, news.view.number);
        if missed > 0 {
            // A reader that has skipped a view, or has had none, can't apply the change from it.
            let change = news.view.change.clone().filter(|_| self.format.changes && missed == 1);
            self.send(Message::Text(change.unwrap_or_else(|| news.whole_view()))).await?;
        }
        let is_erased = self.sent.chat_erasures < activity.chat_erasures;
        if self.connection.is_some() && (is_erased || self.sent.chat_lines < activity.chat_lines) {
            // The seat may have been taken back in another game, such as this one's rematch.
            self.check_token().await?;
            let after = if is_erased { 0 } else { self.sent.chat_lines };
            let lines = self.games.store.chat_after(self.id, after).await?;
            self.sent.chat_lines = lines.last().map_or(0, |line| line.n).max(activity.chat_lines);
            self.sent.chat_erasures = activity.chat_erasures;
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
        match self.games.admit(&table, self.device.as_deref(), None).await? {
            Some(member) if hello.token != secret::member_token(&member.id) => {
                return Err(WRONG_TOKEN);
            }
            Some(_) => {}
            None => self.token_hash = Some(secret::hash(&hello.token)),
        }
        if !table.header.setup.is_casual() {
            self.connection = Some(self.games.connect(self.id, seat.color));
        }
        Ok(())
    }

    /// The message leaves with the next flush, so that those of one moment share a packet.
    async fn send(&mut self, message: Message) -> Result<(), Closing> {
        timeout(SEND_WITHIN, self.socket.feed(message)).await.map_err(|_| GONE)?.map_err(|_| GONE)
    }
}
