//! A club on a real server: the operator's command, and kills while it is being paired.

#[expect(dead_code, reason = "these tests crash no database")]
#[path = "../crates/server/tests/support/cluster.rs"]
mod cluster;
#[expect(dead_code, reason = "these tests read no JSON from the command")]
mod common;
#[path = "../crates/server/tests/support/node.rs"]
mod node;

use std::process::Stdio;
use std::time::Instant;

use common::dango;
use dango_test_inputs::needs;
use node::Node;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

const GAMES_IN_A_ROUND: usize = 40;
const KILLS: u32 = 10;

/// A server with one club, as its teacher uses it.
struct Teacher {
    node: Node,
    token: String,
    club: String,
}

fn serve(database: &str) -> Node {
    Node::start(env!("CARGO_BIN_EXE_dango"), database, &["--log", "off"], Stdio::inherit())
}

impl Teacher {
    async fn of_a_new_club(database: &str) -> Self {
        let mut teacher = Self { node: serve(database), token: String::new(), club: String::new() };
        let device = teacher.ask("players", json!({ "name": "Мария" })).await;
        teacher.token = device["token"].as_str().unwrap().into();
        let made = teacher.ask("clubs", json!({ "name": "Школа 57" })).await;
        teacher.club = format!("clubs/{}", made["id"].as_str().unwrap());
        teacher
    }

    /// A POST, or with a null body a GET.
    fn request(&self, path: &str, body: Value) -> RequestBuilder {
        let client = Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap();
        let url = format!("{}/api/{path}", self.node.url);
        let request = if body.is_null() { client.get(url) } else { client.post(url).json(&body) };
        request.header("Dango-Player", &self.token)
    }

    async fn ask(&self, path: &str, body: Value) -> Value {
        let answer = self.request(path, body).send().await.unwrap();
        answer.error_for_status().unwrap().json().await.unwrap()
    }
}

/// Pairs the club's evening, and then a tournament, again and again.
async fn pair_through_kills(database: &str) {
    let mut teacher = Teacher::of_a_new_club(database).await;
    let names =
        Vec::from_iter((0..2 * GAMES_IN_A_ROUND).map(|n| json!({ "name": format!("Pupil {n}") })));
    let cards = teacher.ask(&format!("{}/members", teacher.club), json!({ "names": names })).await;
    let members = Vec::from_iter(cards.as_array().unwrap().iter().map(|card| &card["member"]));
    let (pair, game) = (format!("{}/pair", teacher.club), json!({ "game": "go" }));
    let evenings =
        teacher.kill_while(database, &pair, json!({ "game": game, "members": members }), 0).await;

    // A round robin goes on without results.
    let cups = format!("{}/tournaments", teacher.club);
    let cup =
        teacher.ask(&cups, json!({ "name": "Кубок", "system": "round-robin", "game": game })).await;
    let cup = format!("{cups}/{}", cup["id"].as_str().unwrap());
    teacher
        .ask(&cup, json!({ "change": { "type": "enter", "members": members, "guests": [] } }))
        .await;
    let round = json!({ "change": { "type": "pair", "online": true } });
    let all = teacher.kill_while(database, &cup, round, evenings).await;
    let rounds = teacher.ask(&cup, Value::Null).await["rounds"].take();
    let games =
        rounds.as_array().unwrap().iter().flat_map(|round| round["games"].as_array().unwrap());
    let are_online = Vec::from_iter(games.map(|game| game["online"].is_string()));
    assert_eq!(are_online, vec![true; all - evenings]);
}

impl Teacher {
    /// Kills the server during a request that makes a round. Takes and gives the number of the club's games.
    async fn kill_while(
        &mut self,
        database: &str,
        path: &str,
        round: Value,
        mut games: usize,
    ) -> usize {
        let began = Instant::now();
        self.ask(path, round.clone()).await;
        let takes = began.elapsed();
        games += GAMES_IN_A_ROUND;

        // The kills are spread over the time that pairing takes, and a little beyond.
        for kill in 1..=KILLS {
            let asking = tokio::spawn(self.request(path, round.clone()).send());
            tokio::time::sleep(takes * kill / (KILLS - 2)).await;
            self.node.process.kill().unwrap();
            let was_acknowledged =
                asking.await.unwrap().is_ok_and(|answer| answer.status().is_success());
            self.node = serve(database);
            let all =
                self.request(&format!("{}/sgf", self.club), Value::Null).send().await.unwrap();
            let found = all.text().await.unwrap().matches("PB[Pupil").count();
            assert_eq!(found % GAMES_IN_A_ROUND, 0, "kill {kill} left a part of a round");
            assert!(found >= games + GAMES_IN_A_ROUND * usize::from(was_acknowledged));
            games = found;
        }
        games
    }
}

#[tokio::test]
async fn on_sqlite_a_kill_during_pairing_leaves_all_games_or_none() {
    let folder = tempfile::tempdir().unwrap();
    pair_through_kills(&format!("sqlite://{}", folder.path().join("games.db").display())).await;
}

#[needs(pg_ctl)]
#[tokio::test]
async fn on_postgres_a_kill_during_pairing_leaves_all_games_or_none() {
    let cluster = cluster::Cluster::start();
    pair_through_kills(&cluster.new_database()).await;
}

#[tokio::test]
async fn the_operator_recovers_a_club_while_its_server_runs() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.db");
    let database = format!("sqlite://{}", file.display());
    let club = |words: &[&str]| dango(&[&["club"], words, &["--database", &database]].concat(), "");
    assert!(club(&["list"]).code == Some(1) && !file.exists());

    let mut teacher = Teacher::of_a_new_club(&database).await;
    assert_eq!(
        format!("clubs/{}", club(&["list"]).out),
        format!("{}\tШкола 57\t1\tМария\n", teacher.club)
    );
    let unknown = club(&["recover", "Школа 2", "--teacher", "Мария"]);
    assert!(unknown.code == Some(1) && unknown.err.contains("dango club list"), "{}", unknown.err);
    let key = club(&["recover", "Школа 57", "--teacher", "Иван"]).out;
    let device = teacher.ask("players/sign-in", json!({ "code": key })).await;
    teacher.token = device["token"].as_str().unwrap().into();
    assert_eq!(teacher.ask(&teacher.club, Value::Null).await["role"], "teacher");
}
