//! The server and the browser's module give the same answers.

mod backends;

use backends::{Answer, Browser, Http};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};

struct Both {
    browser: Browser,
    server: Http,
}

impl Both {
    async fn start() -> Self {
        Self { browser: Browser::default(), server: Http::start().await }
    }

    async fn send(&mut self, path: &str, token: Option<&str>, body: Option<&[u8]>) -> Answer {
        let local = self.browser.ask(path, token, body);
        let remote = self.server.ask(path, token, body).await;
        let request = format!("{path} {}", String::from_utf8_lossy(body.unwrap_or_default()));
        assert_eq!(comparable(local.clone()), comparable(remote), "{request:.300}");
        local
    }

    async fn get(&mut self, path: &str) -> Value {
        self.send(path, None, None).await.1
    }

    async fn post(&mut self, path: &str, token: Option<&str>, body: Value) -> Answer {
        self.send(path, token, Some(body.to_string().as_bytes())).await
    }

    /// Makes a game in the browser and takes it to the server, so that both deal the same cards.
    async fn create(&mut self, wanted: Value) -> (String, Value) {
        let made = self.browser.ask("games", None, Some(wanted.to_string().as_bytes())).1;
        let path = format!("games/{}", made["id"].as_str().unwrap());
        let game =
            &self.browser.ask(&format!("{path}/export"), made["seats"]["b"].as_str(), None).1;
        let import = json!({ "game": game["game"], "seats": made["seats"] });
        assert_eq!(self.post("import", None, import).await.1["id"], made["id"]);
        (path, made["seats"].clone())
    }
}

/// An answer without what must differ: the id of a rematch is random, and only a server is online.
fn comparable((is_refusal, mut body): Answer) -> Answer {
    for place in ["/rematch/game", "/0/rematch/game", "/fields/rematch/game", "/online"] {
        body.pointer_mut(place).map(Value::take);
    }
    (is_refusal, body)
}

fn random_point(rng: &mut impl Rng) -> String {
    format!("{}{}", "ABCDEFGH".chars().choose(rng).unwrap(), rng.random_range(1..=7))
}

fn random_action(rng: &mut impl Rng) -> Value {
    let points: Vec<String> = (0..rng.random_range(0..3)).map(|_| random_point(rng)).collect();
    let kinds = "draw free block pass pass undo undo accept resume mark claim cancel rematch fly";
    match kinds.split(' ').choose(rng).unwrap() {
        "pass" => json!({ "type": "play", "points": points }),
        "mark" => json!({ "type": "mark", "dead": points }),
        kind => json!({ "type": kind }),
    }
}

#[tokio::test]
async fn random_games_with_faulty_requests_go_the_same_way() {
    let (mut both, mut accepted, mut refused) = (Both::start().await, 0, 0);
    for seed in 0..6 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = if seed % 3 == 0 { "go" } else { "dango" };
        let wanted = json!({ "game": game, "size": 7, "opponent": { "type": "same-screen" } });
        let (path, seats) = both.create(wanted).await;
        for step in 0..90 {
            let view = both.get(&path).await;
            let (seq, turn) =
                (view["seq"].as_u64().unwrap(), view["state"]["turn"].as_str().unwrap());
            let mut points = Vec::new();
            for _ in 0..view["choices"]["task"]["pieces"].as_u64().unwrap_or(0) {
                let staged = json!({ "seq": seq, "points": points });
                let found = both.post(&format!("{path}/placements"), None, staged).await.1;
                let piece = found["placements"].as_array().unwrap().choose(rng);
                points.extend(piece.and_then(Value::as_array).cloned().unwrap_or_default());
            }
            both.post(&format!("{path}/preview"), None, json!({ "seq": seq, "points": points }))
                .await;
            let action = match view["choices"]["task"] {
                _ if step == 85 => json!({ "type": "resign" }),
                _ if view["choices"].is_null() || rng.random_bool(0.3) => random_action(rng),
                Value::Null => json!({ "type": "draw" }),
                _ => json!({ "type": "play", "points": points }),
            };
            let token = match rng.random_range(0..30) {
                0 => None,
                1 => Some("nobody's"),
                2 => seats["w"].as_str(),
                _ => seats[turn].as_str(),
            };
            let route = format!("{path}/actions?changes={}", rng.random_bool(0.5));
            let body = json!({ "seq": seq + u64::from(rng.random_bool(0.03)), "action": action });
            *if both.post(&route, token, body).await.0 { &mut refused } else { &mut accepted } += 1;
        }
        both.get(&format!("{path}/sgf")).await;
        both.get(&format!("{path}/recap")).await;
        both.post(&format!("{path}/replay"), None, json!({ "number": 3 })).await;
        both.get(&format!("games?ids={},unknown", &path["games/".len()..])).await;
    }
    assert!(accepted > 200 && refused > 80, "{accepted} accepted, {refused} refused");
}

#[tokio::test]
async fn records_lessons_and_paper_get_the_same_answers_also_when_mangled() {
    let mut both = Both::start().await;
    for path in ["catalog", "lessons", "lessons/files/ko", "lessons/files/x", "gallery", "nothing"]
    {
        both.get(path).await;
    }
    let sgf = "(;SZ[7]KM[0.5];B[cc](;W[dd]C[main])(;W[ee]))";
    let (place, point) =
        (json!({ "sgf": sgf, "node": 1 }), json!({ "type": "play", "points": ["B2"] }));
    let chapter = both.get("lessons").await["go"][1].take();
    let exercise =
        json!({ "chapter": { "id": chapter["id"] }, "exercise": chapter["exercises"][0]["id"] });
    let answers = both.post("lessons/solution", None, exercise.clone()).await.1["answers"].take();
    let puzzle = both.get("puzzles").await["themes"][0]["puzzles"][0]["id"].take();
    both.get(&format!("puzzles/{}", puzzle.as_str().unwrap())).await;
    both.post("worksheet", None, json!({ "title": "Club", "puzzles": [puzzle] })).await;
    let taps = json!([{ "by": "b", "type": "draw" }]);
    let board = [".......", "...X...", "..XOX..", ".......", ".......", ".......", "......."];
    let drawn = json!({ "board": board, "turn": "b", "goal": "best-move" });
    let questions = [
        ("records/open?collection=true", sgf.to_owned()),
        ("records/trial", json!({ "place": place, "points": ["B2"] }).to_string()),
        ("records/edit", json!({ "type": "move", "place": place, "actions": [point] }).to_string()),
        ("records/edit", json!({ "type": "delete", "place": place }).to_string()),
        ("records/list", json!({ "games": [sgf, null] }).to_string()),
        ("lessons/attempt", json!({ "place": exercise, "answers": answers }).to_string()),
        ("problems/open", "(;SZ[5]AB[bc][cb][dc]AW[cc]TR[cc];B[cd]C[RIGHT])".to_owned()),
        ("problems/compose", drawn.to_string()),
        ("problems/mistakes", json!({ "sgf": sgf, "mistakes": [{ "node": 2 }] }).to_string()),
        ("puzzle-rating", json!({ "puzzle": puzzle, "solved": true }).to_string()),
        ("gallery/example", json!({ "picture": ["XX", ".X"] }).to_string()),
        ("table", json!({ "rounds": 1, "seed": "s", "taps": taps }).to_string()),
        ("decks/read", "name = 'own'\nactions = ['replace']".to_owned()),
    ];
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for (path, body) in questions {
        let (is_refusal, answer) = both.send(path, None, Some(body.as_bytes())).await;
        assert!(!is_refusal, "{path}: {answer}");
        for _ in 0..40 {
            let mut mangled = body.clone().into_bytes();
            *mangled.choose_mut(rng).unwrap() = *b"019abe[]\"{}:; ".choose(rng).unwrap();
            both.send(path, None, Some(&mangled)).await;
        }
    }
    both.post("print", None, json!({ "parts": ["rules"], "lang": "ru" })).await;
    both.send("table", None, Some(&[b' '; 400_000])).await;
}

#[test]
fn in_a_browser_a_fallen_flag_ends_the_game_when_it_is_next_read() {
    let mut browser = Browser::default();
    let mut post = |path: &str, token: Option<&str>, body: Value| {
        browser.ask(path, token, Some(body.to_string().as_bytes())).1
    };
    let invitation = post("games", None, json!({ "game": "go", "invite": true }));
    assert_eq!(invitation["code"], "needs-server");
    let clock = json!({ "type": "fischer", "main": 60, "increment": 0 });
    let wanted = json!({ "game": "go", "opponent": { "type": "same-screen" }, "clock": clock });
    let made = post("games", None, wanted);
    let path = format!("games/{}", made["id"].as_str().unwrap());
    for (seq, seat) in ["b", "w"].into_iter().enumerate() {
        let action = json!({ "type": "play", "points": [format!("C{}", seq + 1)] });
        post(
            &format!("{path}/actions"),
            made["seats"][seat].as_str(),
            json!({ "seq": seq, "action": action }),
        );
    }
    browser.now = 60_000;
    assert_eq!(browser.ask(&path, None, None).1["result"]["text"], "W+T");
    browser.now = 0;
    assert_eq!(browser.ask(&path, None, None).1["result"]["text"], "W+T", "it was stored");
}

#[test]
fn a_site_makes_a_ranked_game_only_if_it_has_a_network_to_load() {
    let wanted = json!({ "game": "go", "opponent": { "type": "rank", "rank": "5k" } }).to_string();
    let mut browser = Browser::default();
    assert_eq!(browser.ask("games", None, Some(wanted.as_bytes())).1["code"], "needs-network");
    browser.site_has_network = true;
    assert!(browser.ask("games", None, Some(wanted.as_bytes())).1["id"].is_string());
    assert_eq!(browser.ask("network", None, Some(b"<html>")).1["code"], "bad-network");
}

#[test]
fn a_stored_game_of_the_first_format_opens_whole() {
    assert_opens_whole(include_str!("../fixtures/game-1.json"));
}

#[test]
fn a_stored_game_against_a_rank_opens_whole() {
    assert_opens_whole(include_str!("../fixtures/game-1-rank.json"));
}

/// A fixture is a game as the site stored it, with what its view showed.
fn assert_opens_whole(fixture: &str) {
    let fixture: Value = serde_json::from_str(fixture).unwrap();
    let (mut browser, id) = (Browser::default(), fixture["game"]["id"].as_str().unwrap());
    browser.games.insert(id.to_owned(), fixture["game"].to_string());
    let view = browser.ask(&format!("games/{id}"), None, None).1;
    for field in ["seq", "state", "log", "setup", "result"] {
        assert_eq!(view[field], fixture["view"][field], "{field}");
    }
    let seat = browser.ask(&format!("games/{id}/seat"), fixture["token"].as_str(), None).1;
    assert_eq!(seat["color"], "b");
}

#[test]
fn a_stored_even_game_opens_whole() {
    assert_opens_whole(include_str!("../fixtures/game-1-even.json"));
}

#[tokio::test]
async fn terms_and_ratings_are_the_same() {
    let mut both = Both::start().await;
    let even = json!({ "you": { "value": 1500 }, "friend": { "value": 1900 } });
    let wanted = json!({ "game": "dango", "even": even });
    assert_eq!(both.post("terms", None, wanted).await.1["color"], "b");
    assert!(both.post("terms", None, json!({ "game": "dango", "steps": 99 })).await.0);

    let (path, seats) =
        both.create(json!({ "game": "go", "opponent": { "type": "same-screen" } })).await;
    let (rating, before) =
        (format!("{path}/rating"), json!({ "color": "b", "rating": { "value": 900 } }));
    assert_eq!(both.post(&rating, None, before.clone()).await.1["code"], "game-not-over");
    let resign = json!({ "seq": 0, "action": { "type": "resign" } });
    both.post(&format!("{path}/actions"), seats["b"].as_str(), resign).await;
    assert_eq!(both.post(&rating, None, before).await.1["unrated"], "not-played");
}
