//! The two back ends, behind one way of asking.

use std::collections::HashMap;

use dango_bot::Cancel;
use dango_server::{Config, Database, Server};
use dango_wasm::{App, Request, Teacher, answer_paper};
use serde_json::Value;
use tempfile::TempDir;

/// Whether a request was refused, and the body. One that is no JSON is given as a string.
pub(crate) type Answer = (bool, Value);

fn read(is_refusal: bool, body: &[u8]) -> Answer {
    let text = || Value::from(String::from_utf8_lossy(body));
    (is_refusal, serde_json::from_slice(body).unwrap_or_else(|_| text()))
}

/// Does what the Worker's script does, with a map for storage.
#[derive(Default)]
pub(crate) struct Browser {
    app: App,
    pub(crate) games: HashMap<String, String>,
    pub(crate) now: i64,
    pub(crate) site_has_network: bool,
    requests: u64,
}

impl Browser {
    pub(crate) fn ask(&mut self, path: &str, token: Option<&str>, body: Option<&[u8]>) -> Answer {
        self.requests += 1;
        let mut request = Request {
            method: if body.is_some() { "POST" } else { "GET" }.to_owned(),
            path: path.to_owned(),
            token: token.map(String::from),
            now: self.now,
            seed: std::array::from_fn(|index| self.requests.to_le_bytes()[index % 8]),
            games: HashMap::new(),
            site_has_network: self.site_has_network,
            body: body.unwrap_or_default().to_vec(),
        };
        loop {
            let is_paper = ["print", "worksheet", "decks/read"].contains(&path);
            let reply = if is_paper {
                answer_paper(&request)
            } else if ["lessons", "gallery", "puzzle", "problems"]
                .iter()
                .any(|start| path.starts_with(start))
            {
                Teacher::default().answer(&request)
            } else {
                self.app.answer(&request, Cancel::new())
            };
            self.games.extend(reply.writes.into_iter().map(|write| (write.id, write.json)));
            if reply.needs.is_empty() {
                return read(reply.is_refusal, &reply.body);
            }
            let read = reply.needs.into_iter().map(|id| (id.clone(), self.games.get(&id).cloned()));
            request.games.extend(read);
        }
    }
}

/// A real server on loopback, which stops with the test's runtime.
pub(crate) struct Http {
    url: String,
    client: reqwest::Client,
    _folder: TempDir,
}

impl Http {
    pub(crate) async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let config = Config::new("127.0.0.1:0", Database::Sqlite(folder.path().join("games.db")));
        let server = Server::bind(config).await.unwrap();
        let url = format!("http://{}/api", server.address().unwrap());
        tokio::spawn(server.run(std::future::pending()));
        Self {
            url,
            client: reqwest::Client::builder().no_proxy().build().unwrap(),
            _folder: folder,
        }
    }

    pub(crate) async fn ask(&self, path: &str, token: Option<&str>, body: Option<&[u8]>) -> Answer {
        let url = format!("{}/{path}", self.url);
        let mut request = match body {
            Some(body) => self.client.post(url).body(body.to_vec()),
            None => self.client.get(url),
        };
        if let Some(token) = token {
            request = request.bearer_auth(token);
        }
        let response = request.send().await.unwrap();
        read(!response.status().is_success(), &response.bytes().await.unwrap())
    }
}
