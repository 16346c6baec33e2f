//! A server to test, and a client for its games.

use std::path::PathBuf;
use std::time::Duration;

use dango_server::{Config, Database, Server};
use futures_util::{SinkExt, StreamExt};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

pub(crate) struct App {
    pub(crate) url: String,
    pub(crate) client: Client,
    pub(crate) database: Database,
    folder: TempDir,
    stop: oneshot::Sender<()>,
    running: JoinHandle<()>,
}

#[derive(rust_embed::Embed)]
#[folder = "../../web"]
struct Pages;

/// A status with its JSON body.
pub(crate) type Answer = (u16, Value);

impl App {
    pub(crate) async fn start() -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), |_| {}).await
    }

    pub(crate) fn database_in(folder: &TempDir) -> PathBuf {
        folder.path().join("games.db")
    }

    pub(crate) async fn start_in(folder: TempDir, configure: impl FnOnce(&mut Config)) -> Self {
        let database = Database::Sqlite(Self::database_in(&folder));
        Self::serve(database, folder, configure).await
    }

    pub(crate) async fn start_with(configure: impl FnOnce(&mut Config)) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), configure).await
    }

    /// A node on a database that outlives it.
    pub(crate) async fn start_on(database: &Database, configure: impl FnOnce(&mut Config)) -> Self {
        Self::serve(database.clone(), tempfile::tempdir().unwrap(), configure).await
    }

    async fn serve(
        database: Database,
        folder: TempDir,
        configure: impl FnOnce(&mut Config),
    ) -> Self {
        let mut config = Config::new("127.0.0.1:0", database.clone());
        (config.bot_pause, config.pages) = (Duration::ZERO, Pages::get);
        configure(&mut config);
        let server = Server::bind(config).await.unwrap();
        let url = format!("http://{}", server.address().unwrap());
        let (stop, stopped) = oneshot::channel();
        let running =
            tokio::spawn(async { server.run(async { drop(stopped.await) }).await.unwrap() });
        let client = Client::builder().no_proxy().build().unwrap();
        Self { url, client, database, folder, stop, running }
    }

    /// Stops the server, and gives the folder of its database.
    pub(crate) async fn stop(self) -> TempDir {
        self.stop.send(()).unwrap();
        self.running.await.unwrap();
        self.folder
    }

    pub(crate) async fn restart(self) -> Self {
        let database = self.database.clone();
        Self::serve(database, self.stop().await, |_| {}).await
    }

    pub(crate) fn request(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.url))
    }

    pub(crate) fn posting(&self, path: &str) -> RequestBuilder {
        self.client.post(format!("{}{path}", self.url))
    }

    pub(crate) async fn get(&self, path: &str) -> Answer {
        send(self.request(path)).await
    }

    pub(crate) async fn text(&self, path: &str) -> String {
        self.request(path).send().await.unwrap().error_for_status().unwrap().text().await.unwrap()
    }

    pub(crate) async fn create(&self, settings: Value) -> TestGame {
        self.create_at("/api/games", settings).await
    }

    pub(crate) async fn create_at(&self, route: &str, settings: Value) -> TestGame {
        let (status, made) = send(self.posting(route).json(&settings)).await;
        assert_eq!(status, 201, "{made}");
        TestGame {
            path: format!("/api/games/{}", made["id"].as_str().unwrap()),
            seats: made["seats"].clone(),
        }
    }

    pub(crate) async fn view(&self, table: &TestGame) -> Value {
        let (status, view) = self.get(&table.path).await;
        assert_eq!(status, 200, "{view}");
        view
    }

    /// Posts to a route of the game for a seat, with the game's present `seq`.
    pub(crate) async fn ask(
        &self,
        table: &TestGame,
        seat: &str,
        route: &str,
        mut body: Value,
    ) -> Answer {
        if body.get("seq").is_none() {
            body["seq"] = self.view(table).await["seq"].clone();
        }
        let token = table.token(seat);
        send(self.posting(&format!("{}/{route}", table.path)).bearer_auth(token).json(&body)).await
    }

    pub(crate) async fn try_act(&self, table: &TestGame, seat: &str, action: Value) -> Answer {
        self.ask(table, seat, "actions", json!({ "action": action })).await
    }

    /// Takes actions such as `b C3 D4, w pass, b draw`, and gives the view after the last.
    pub(crate) async fn run(&self, table: &TestGame, script: &str) -> Value {
        let mut last = Value::Null;
        for line in script.split(", ") {
            let (status, view) = self.try_act(table, &line[..1], action(&line[2..])).await;
            assert_eq!(status, 200, "{line}: {view}");
            last = view;
        }
        last
    }

    /// Checks that an action is refused with this code, and changes nothing.
    pub(crate) async fn refuses(&self, table: &TestGame, line: &str, code: &str) {
        let before = self.view(table).await;
        let (status, problem) = self.try_act(table, &line[..1], action(&line[2..])).await;
        assert_eq!((status, problem["code"].as_str()), (422, Some(code)), "{line}: {problem}");
        assert_eq!(self.view(table).await, before);
    }

    /// The first view from the game's WebSocket that is wanted.
    pub(crate) async fn watch_until(
        &self,
        table: &TestGame,
        wanted: impl Fn(&Value) -> bool,
    ) -> Value {
        self.watch(table).await.until("view", wanted).await
    }

    pub(crate) async fn watch(&self, table: &TestGame) -> Socket {
        Socket(tokio_tungstenite::connect_async(self.socket_url(table)).await.unwrap().0)
    }

    pub(crate) async fn watch_changes(&self, table: &TestGame) -> Socket {
        let url = self.socket_url(table) + "?changes=true";
        Socket(tokio_tungstenite::connect_async(url).await.unwrap().0)
    }

    /// A socket that has said whose it is.
    pub(crate) async fn attend(&self, table: &TestGame, seat: &str) -> Socket {
        let mut socket = self.watch(table).await;
        socket.say(&json!({ "token": table.seats[seat] }).to_string()).await;
        socket
    }

    pub(crate) fn socket_url(&self, table: &TestGame) -> String {
        format!("{}{}/updates", self.url.replace("http", "ws"), table.path)
    }

    pub(crate) async fn say(&self, table: &TestGame, seat: &str, text: &str) -> Answer {
        let chat = self.posting(&format!("{}/chat", table.path));
        send(chat.bearer_auth(table.token(seat)).json(&json!({ "text": text }))).await
    }

    pub(crate) async fn join(&self, table: &TestGame, body: Value) -> Answer {
        send(self.posting(&format!("{}/join", table.path)).json(&body)).await
    }

    pub(crate) async fn pulse(&self, table: &TestGame) -> Value {
        self.get(&format!("{}/pulse", table.path)).await.1
    }
}

pub(crate) struct Socket(pub(crate) WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub(crate) async fn say(&mut self, text: &str) {
        self.0.send(text.into()).await.unwrap();
    }

    /// The next update, or else the code with which the socket was closed.
    pub(crate) async fn next(&mut self) -> Result<Value, u16> {
        loop {
            match self.0.next().await.unwrap().unwrap() {
                Message::Text(text) => return Ok(serde_json::from_str(&text).unwrap()),
                Message::Close(frame) => return Err(frame.unwrap().code.into()),
                _ => {}
            }
        }
    }

    /// The first update of this type that is wanted, without its `type`.
    pub(crate) async fn until(&mut self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(async || {
            let mut update = self.next().await.unwrap();
            let is_of_kind = update.as_object_mut()?.remove("type")? == kind;
            (is_of_kind && wanted(&update)).then_some(update)
        })
        .await
    }

    /// Whether the socket ends, with or without a farewell, before it sends another pulse.
    pub(crate) async fn is_closed(&mut self) -> bool {
        !matches!(self.0.next().await, Some(Ok(Message::Text(_) | Message::Ping(_))))
    }

    pub(crate) async fn closing_code(&mut self) -> u16 {
        eventually(async || self.next().await.err()).await
    }
}

/// Asks until there is an answer. The limit only keeps a broken test from hanging.
pub(crate) async fn eventually<T>(mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let asking = async {
        loop {
            match ask().await {
                Some(answer) => return answer,
                None => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    };
    tokio::time::timeout(Duration::from_secs(120), asking).await.expect("it never happened")
}

#[track_caller]
pub(crate) fn assert_problem((status, body): Answer, expected: (u16, &str)) {
    assert_eq!((status, body["code"].as_str().unwrap_or_default()), expected, "{body}");
    assert!(body["message"].as_str().unwrap().ends_with('.'), "{body}");
}

pub(crate) struct TestGame {
    pub(crate) path: String,
    pub(crate) seats: Value,
}

impl TestGame {
    /// The rematch that a view names.
    pub(crate) fn rematch(view: &Value, seats: Value) -> Self {
        Self { path: format!("/api/games/{}", view["rematch"]["game"].as_str().unwrap()), seats }
    }

    pub(crate) fn id(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }

    pub(crate) fn token(&self, seat: &str) -> &str {
        self.seats[seat].as_str().unwrap()
    }
}

pub(crate) async fn send(request: RequestBuilder) -> Answer {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

pub(crate) fn action(words: &str) -> Value {
    let words: Vec<&str> = words.split(' ').collect();
    match words[0] {
        "pass" => json!({ "type": "play", "points": [] }),
        "mark" => json!({ "type": "mark", "dead": words[1..] }),
        "ask-takeback" => json!({ "type": words[0], "move": words[1].parse::<u32>().unwrap() }),
        "draw" if words.len() > 1 => json!({ "type": "draw", "card": words[1] }),
        word if word.starts_with(char::is_lowercase) => json!({ "type": word }),
        _ => json!({ "type": "play", "points": words }),
    }
}
