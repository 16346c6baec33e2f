//! Many games at once, with both seats racing and every action sent twice, while nodes are killed.

#[path = "../crates/server/tests/support/cluster.rs"]
mod cluster;
#[path = "../crates/server/tests/support/node.rs"]
mod node;

use std::collections::BTreeMap;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cluster::Cluster;
use dango_record::Record;
use dango_rules::{Action, Point};
use dango_test_inputs::needs;
use futures_util::future::join_all;
use node::Node;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

const KILLS: u64 = 100;
const KILLS_PER_DATABASE_CRASH: u64 = 20;
/// The least that must be acknowledged between two kills.
const ACTIONS_PER_KILL: u64 = 8;
const TABLES: usize = 12;
const ACTIONS_PER_GAME: u64 = 40;

#[test]
fn on_sqlite_every_acknowledged_action_is_there_exactly_once() {
    let folder = tempfile::tempdir().unwrap();
    play_through_faults(&format!("sqlite://{}", folder.path().join("games.db").display()), 2, None);
}

#[needs(pg_ctl)]
#[test]
fn on_postgres_every_acknowledged_action_is_there_exactly_once() {
    let cluster = Cluster::start();
    play_through_faults(&cluster.new_database(), 3, Some(&cluster));
}

fn play_through_faults(database: &str, nodes: usize, cluster: Option<&Cluster>) {
    let start =
        || Node::start(env!("CARGO_BIN_EXE_dango"), database, &["--log", "off"], Stdio::inherit());
    let mut nodes: Vec<Option<Node>> = (0..nodes).map(|_| Some(start())).collect();
    let club = Arc::new(Club {
        client: Client::builder().no_proxy().timeout(Duration::from_secs(60)).build().unwrap(),
        urls: Mutex::new(nodes.iter().flatten().map(|node| node.url.clone()).collect()),
        chance: AtomicU64::new(1),
        acknowledged: AtomicU64::new(0),
        closing: AtomicBool::new(false),
    });
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let tables: Vec<_> = (0..TABLES).map(|table| runtime.spawn(club.clone().play(table))).collect();

    for kill in 1..=KILLS {
        let (enough, began) = (club.acknowledged.load(Relaxed) + ACTIONS_PER_KILL, Instant::now());
        while club.acknowledged.load(Relaxed) < enough
            && !tables.iter().any(|table| table.is_finished())
        {
            assert!(began.elapsed() < Duration::from_secs(300), "play stopped after {kill} kills");
            std::thread::sleep(Duration::from_millis(1 + club.below(8) as u64));
        }
        let victim = club.below(nodes.len());
        nodes[victim] = None;
        if let Some(cluster) = cluster.filter(|_| kill % KILLS_PER_DATABASE_CRASH == 0) {
            cluster.crash();
            cluster.resume();
        }
        club.urls.lock().unwrap()[victim] = nodes[victim].insert(start()).url.clone();
    }
    club.closing.store(true, Relaxed);
    let games: Vec<Game> =
        runtime.block_on(join_all(tables)).into_iter().flat_map(Result::unwrap).collect();

    // What is checked must come from the disk, and from no node's memory.
    nodes.clear();
    let last = start();
    *club.urls.lock().unwrap() = vec![last.url.clone()];
    let checked: usize = games.iter().map(|game| runtime.block_on(game.check(&club))).sum();
    assert_eq!(checked as u64, club.acknowledged.load(Relaxed));
    println!("{checked} acknowledged actions in {} games", games.len());
}

struct Club {
    client: Client,
    urls: Mutex<Vec<String>>,
    chance: AtomicU64,
    acknowledged: AtomicU64,
    closing: AtomicBool,
}

impl Club {
    /// A seeded random number.
    fn below(&self, bound: usize) -> usize {
        let state = self.chance.fetch_add(0x9e37_79b9_7f4a_7c15, Relaxed);
        ((state ^ state >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33) as usize % bound
    }

    fn at_any_node(&self, path: &str) -> String {
        let urls = self.urls.lock().unwrap();
        urls[self.below(urls.len())].clone() + path
    }

    /// The body of a success. A dead node, a conflict, an illegal point and an absent database are
    /// all to be expected, and no other failure is.
    async fn send(&self, request: RequestBuilder) -> Option<Value> {
        let Ok(response) = request.send().await else {
            tokio::time::sleep(Duration::from_millis(10)).await;
            return None;
        };
        let (status, body) = (response.status(), response.json::<Value>().await.ok()?);
        assert!(
            status.is_success() || [409, 422, 503].contains(&status.as_u16()),
            "{status} {body}"
        );
        status.is_success().then_some(body)
    }

    /// One game after another, until the club closes.
    async fn play(self: Arc<Self>, table: usize) -> Vec<Game> {
        let mut wanted = json!({ "game": "go", "size": 9, "clock": { "type": "days", "days": 1 } });
        if table.is_multiple_of(2) {
            let deck = "any-move,place-2,miss-turn,double";
            wanted =
                json!({ "game": "dango", "size": 9, "deck": deck, "rounds": 100, "passing": true });
        }
        let mut games = Vec::new();
        while !self.closing.load(Relaxed) {
            let making = self.client.post(self.at_any_node("/api/games")).json(&wanted);
            let Some(made) = self.send(making).await else { continue };
            let path = format!("/api/games/{}", made["id"].as_str().unwrap());
            let mut game = Game { path, seats: made["seats"].clone(), ..Game::default() };
            while !self.closing.load(Relaxed) && game.seq() < ACTIONS_PER_GAME {
                game.race(&self).await;
            }
            games.push(game);
        }
        games
    }
}

#[derive(Default)]
struct Game {
    path: String,
    seats: Value,
    /// By `seq`. An action is sent only for a view that was seen, so there are no gaps.
    views: BTreeMap<u64, Value>,
    /// By the `seq` that each led to: the seat and the action.
    acknowledged: BTreeMap<u64, (String, Value)>,
}

impl Game {
    fn seq(&self) -> u64 {
        self.views.keys().next_back().copied().unwrap_or(0)
    }

    /// Notes a view. The game must never go back, nor look two ways at one `seq`.
    fn see(&mut self, view: &Value) -> u64 {
        let seq = view["seq"].as_u64().unwrap();
        assert!(seq >= self.seq(), "{} went back to {seq}", self.path);
        assert_eq!(self.views.entry(seq).or_insert_with(|| view.clone()), view);
        seq
    }

    /// One seat moves while the other asks for a takeback, each at two nodes.
    async fn race(&mut self, club: &Club) {
        let Some(view) = club.send(club.client.get(club.at_any_node(&self.path))).await else {
            return;
        };
        let seq = self.see(&view);
        let (mover, other) = if view["state"]["turn"] == "b" { ("b", "w") } else { ("w", "b") };
        let point = Point::new(club.below(9) as u8, club.below(9) as u8);
        let action = match view["choices"]["task"] {
            Value::Null => json!({ "type": "draw" }),
            _ => json!({ "type": "play", "points": [point] }),
        };
        let number = view["takeback"]["can_ask"][other].as_u64().unwrap_or(0);
        let request = json!({ "type": "ask-takeback", "move": number });
        let mut racers = [(mover, &action), (other, &request), (mover, &action), (other, &request)];
        racers.rotate_left(club.below(2));

        let sending = racers.map(|(seat, action)| {
            let post = club.client.post(club.at_any_node(&format!("{}/actions", self.path)));
            let body = json!({ "seq": seq, "action": action });
            club.send(post.bearer_auth(self.seats[seat].as_str().unwrap()).json(&body))
        });
        for ((seat, action), answer) in racers.into_iter().zip(join_all(sending).await) {
            let Some(view) = answer else { continue };
            assert_eq!(self.see(&view), seq + 1);
            let earlier = self.acknowledged.insert(seq + 1, (seat.to_owned(), action.clone()));
            assert_eq!(earlier, None, "two actions were acknowledged at one seq");
            club.acknowledged.fetch_add(1, Relaxed);
        }
    }

    /// Spells the stored game as one action for each `seq`, and finds each acknowledged one in its
    /// place. Gives their number.
    async fn check(&self, club: &Club) -> usize {
        let get = async |path: &str| club.client.get(club.at_any_node(path)).send().await.unwrap();
        let last: Value = get(&self.path).await.json().await.unwrap();
        let sgf = get(&format!("{}/sgf", self.path)).await.bytes().await.unwrap();
        let game = Record::read(&sgf).unwrap().game().unwrap();
        let mut views = self.views.clone();
        assert_eq!(views.entry(last["seq"].as_u64().unwrap()).or_insert(last.clone()), &last);
        assert_eq!(json!(views.keys().next_back()), last["seq"], "{} lost its end", self.path);

        let mut steps = game.steps().iter();
        for (seq, view) in views.range(1..) {
            let request = &view["takeback"]["request"];
            let stored = if views[&(seq - 1)]["takeback"]["request"].is_null() && !request.is_null()
            {
                json!([request["by"], { "type": "ask-takeback", "move": request["move"] }])
            } else {
                let step = steps.next().expect("the record lacks an action");
                match &step.action {
                    Action::Draw(_) => json!([step.color, { "type": "draw" }]),
                    Action::Play(points) => {
                        json!([step.color, { "type": "play", "points": points }])
                    }
                    other => panic!("nobody sent {other:?}"),
                }
            };
            if let Some(acknowledged) = self.acknowledged.get(seq) {
                assert_eq!(stored, json!(acknowledged), "{} at {seq}", self.path);
            }
        }
        assert_eq!(steps.next(), None, "the record of {} has an action too many", self.path);
        self.acknowledged.len()
    }
}
