//! A server to test, and a client for its games.

use std::path::PathBuf;
use std::time::Duration;

use dango_server::{Config, Database, Server};
use futures_util::StreamExt;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

pub(crate) struct App {
    pub(crate) url: String,
    pub(crate) client: Client,
    folder: TempDir,
    stop: oneshot::Sender<()>,
    running: JoinHandle<()>,
}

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
        let mut config = Config::new("127.0.0.1:0", Database::Sqlite(Self::database_in(&folder)));
        config.bot_pause = Duration::ZERO;
        configure(&mut config);
        let server = Server::bind(config).await.unwrap();
        let url = format!("http://{}", server.address().unwrap());
        let (stop, stopped) = oneshot::channel();
        let running =
            tokio::spawn(async { server.run(async { drop(stopped.await) }).await.unwrap() });
        Self { url, client: Client::builder().no_proxy().build().unwrap(), folder, stop, running }
    }

    /// Stops the server, and gives the folder of its database.
    pub(crate) async fn stop(self) -> TempDir {
        self.stop.send(()).unwrap();
        self.running.await.unwrap();
        self.folder
    }

    pub(crate) async fn restart(self) -> Self {
        Self::start_in(self.stop().await, |_| {}).await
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

    pub(crate) async fn create(&self, settings: Value) -> Table {
        self.create_at("/api/games", settings).await
    }

    pub(crate) async fn create_at(&self, route: &str, settings: Value) -> Table {
        let (status, made) = send(self.posting(route).json(&settings)).await;
        assert_eq!(status, 201, "{made}");
        Table {
            path: format!("/api/games/{}", made["id"].as_str().unwrap()),
            seats: made["seats"].clone(),
        }
    }

    pub(crate) async fn view(&self, table: &Table) -> Value {
        let (status, view) = self.get(&table.path).await;
        assert_eq!(status, 200, "{view}");
        view
    }

    /// Posts to a route of the game for a seat, with the game's present `seq`.
    pub(crate) async fn ask(
        &self,
        table: &Table,
        seat: &str,
        route: &str,
        mut body: Value,
    ) -> Answer {
        if body.get("seq").is_none() {
            body["seq"] = self.view(table).await["seq"].clone();
        }
        let token = table.seats[seat].as_str().unwrap();
        send(self.posting(&format!("{}/{route}", table.path)).bearer_auth(token).json(&body)).await
    }

    pub(crate) async fn try_act(&self, table: &Table, seat: &str, action: Value) -> Answer {
        self.ask(table, seat, "actions", json!({ "action": action })).await
    }

    /// Takes actions such as `b C3 D4, w pass, b draw`, and gives the view after the last.
    pub(crate) async fn run(&self, table: &Table, script: &str) -> Value {
        let mut last = Value::Null;
        for line in script.split(", ") {
            let (status, view) = self.try_act(table, &line[..1], action(&line[2..])).await;
            assert_eq!(status, 200, "{line}: {view}");
            last = view;
        }
        last
    }

    /// Checks that an action is refused with this code, and changes nothing.
    pub(crate) async fn refuses(&self, table: &Table, line: &str, code: &str) {
        let before = self.view(table).await;
        let (status, problem) = self.try_act(table, &line[..1], action(&line[2..])).await;
        assert_eq!((status, problem["code"].as_str()), (422, Some(code)), "{line}: {problem}");
        assert_eq!(self.view(table).await, before);
    }

    /// The first view from the game's WebSocket that is wanted.
    pub(crate) async fn watch_until(
        &self,
        table: &Table,
        wanted: impl Fn(&Value) -> bool,
    ) -> Value {
        let mut updates = self.watch(table).await;
        loop {
            let view = updates.next().await.unwrap();
            if wanted(&view) {
                return view;
            }
        }
    }

    pub(crate) async fn watch(&self, table: &Table) -> impl StreamExt<Item = Value> + use<> {
        let url = format!("{}{}/updates", self.url.replace("http", "ws"), table.path);
        let (socket, _) = tokio_tungstenite::connect_async(url).await.unwrap();
        socket.map(|message| {
            serde_json::from_str(message.unwrap().to_text().unwrap()).unwrap_or_default()
        })
    }
}

pub(crate) struct Table {
    pub(crate) path: String,
    pub(crate) seats: Value,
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
        word if word.starts_with(char::is_lowercase) => json!({ "type": word }),
        _ => json!({ "type": "play", "points": words }),
    }
}
