//! A club's tournaments. The laws of pairing and standings are tested in `dango-club`.

use dango_server::{Database, copy_games};
use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use crate::app::*;
use crate::people::*;
use crate::storage::node;

/// A tournament, as its teacher runs it.
pub(crate) struct Cup<'a> {
    club: &'a TestClub,
    pub(crate) path: String,
}

impl<'a> Cup<'a> {
    pub(crate) async fn new(app: &App, club: &'a TestClub, mut settings: Value) -> Self {
        settings["name"] = "Кубок".into();
        let id = text(&club.post(app, "tournaments", settings).await["id"]);
        Self { club, path: club.at(&format!("tournaments/{id}")) }
    }

    /// With all the club's pupils, and then these guests.
    async fn with_all(app: &App, club: &'a TestClub, settings: Value, guests: &[&str]) -> Self {
        let cup = Self::new(app, club, settings).await;
        let members = Vec::from_iter(club.pupils.iter().map(|pupil| &pupil.member));
        cup.change(app, json!({ "type": "enter", "members": members, "guests": guests })).await;
        cup
    }

    async fn view(&self, app: &App) -> Value {
        self.club.teacher.get(app, &self.path).await
    }

    async fn try_change(&self, app: &App, change: Value) -> Answer {
        self.club.teacher.try_post(app, &self.path, json!({ "change": change })).await
    }

    async fn change(&self, app: &App, change: Value) -> Value {
        accepted(self.try_change(app, change).await)
    }

    /// The games of the new round.
    async fn pair(&self, app: &App, online: bool) -> Vec<Value> {
        last_games(&self.change(app, json!({ "type": "pair", "online": online })).await)
    }

    async fn record(&self, app: &App, round: usize, game: &Value, result: Value) -> Value {
        let (black, white) = (&game["black"], &game["white"]);
        let change = json!({ "type": "result", "round": round, "black": black, "white": white, "result": result });
        self.change(app, change).await
    }

    async fn import(&self, app: &App, list: impl Into<reqwest::Body>) -> Answer {
        send(self.club.teacher.signs(app.posting(&format!("{}/wall-list", self.path))).body(list))
            .await
    }

    async fn export(&self, app: &App) -> String {
        String::from_utf8(self.club.teacher.file(app, &format!("{}/wall-list", self.path)).await)
            .unwrap()
    }

    /// The pupil who has a colour in a game.
    fn pupil(&self, game: &Value, color: &str) -> &Person {
        &self.club.pupils[game[color].as_u64().unwrap() as usize]
    }
}

pub(crate) fn swiss() -> Value {
    json!({ "system": "swiss", "game": { "game": "go" } })
}

fn last_games(view: &Value) -> Vec<Value> {
    view["rounds"].as_array().unwrap().last().unwrap()["games"].as_array().unwrap().clone()
}

fn path_of(game: &Value) -> String {
    format!("/api/games/{}", text(&game["online"]))
}

/// Each line as a name and a score.
fn standings(view: &Value) -> String {
    let lines = view["standings"].as_array().unwrap().iter().map(|line| {
        let name = &view["entrants"][line["player"].as_u64().unwrap() as usize]["name"];
        format!("{} {}", text(name), line["score"].as_f64().unwrap())
    });
    Vec::from_iter(lines).join(", ")
}

pub(crate) async fn a_round_mixes_server_games_and_real_boards_across_nodes(database: &Database) {
    let (one, two) = (&node(database).await, &node(database).await);
    let club = &TestClub::with(one, &["Аня/1d", "Боря/3k", "Вера/5k"]).await;
    let cup = Cup::with_all(one, club, swiss(), &["Гость 9k", "Даша"]).await;
    let [online, real] = &cup.pair(one, true).await[..] else { panic!("not two games") };
    assert!(real["online"].is_null());
    assert_problem(
        cup.try_change(two, json!({ "type": "pair", "online": true })).await,
        (422, "results-missing"),
    );

    let black = cup.pupil(online, "black");
    assert_eq!(black.seat(two, &path_of(online)).await.unwrap().0, "b");
    club.pupils[0].act(two, &path_of(online), "resign").await;
    assert_eq!(
        standings(&black.get(one, &cup.path).await),
        "Вера 1, Даша 1, Аня 0, Боря 0, Гость 0"
    );

    cup.record(two, 0, real, "jigo".into()).await;
    let annas = if online["black"] == 0 { "b" } else { "w" };
    let corrected = cup.record(one, 0, online, annas.into()).await;
    assert_eq!(standings(&corrected), "Аня 1, Даша 1, Боря 0.5, Гость 0.5, Вера 0");

    cup.change(two, json!({ "type": "entrant", "player": 3, "withdrawn": true })).await;
    club.change(one, &club.pupils[1], json!({ "role": "former" })).await;
    cup.change(one, json!({ "type": "enter", "members": [], "guests": ["Опоздавший"] })).await;
    let games = cup.pair(two, false).await;
    let mut paired = Vec::from_iter(games.iter().flat_map(|it| [&it["black"], &it["white"]]));
    paired.sort_by_key(|player| player.as_u64());
    assert_eq!(json!(paired), json!([0, 2, 4, 5]));

    let folder = tempfile::tempdir().unwrap();
    let copy = Database::Sqlite(App::database_in(&folder));
    copy_games(database, &copy).await.unwrap();
    assert_eq!(cup.view(&node(&copy).await).await, cup.view(one).await);
    club.post(two, "erase", json!({})).await;
}

pub(crate) async fn teachers_who_race_pair_one_round_and_lose_no_result(database: &Database) {
    let nodes = [&node(database).await, &node(database).await];
    let club = &TestClub::with(nodes[0], &["А", "Б", "В", "Г", "Д", "Е", "Ж", "З"]).await;
    let settings = json!({ "system": "round-robin", "game": { "game": "dango" } });
    let cup = &Cup::with_all(nodes[0], club, settings, &[]).await;
    let pair = json!({ "revision": 1, "change": { "type": "pair", "online": true } });
    let mut answers =
        join_all(nodes.map(|node| club.teacher.try_post(node, &cup.path, pair.clone()))).await;
    answers.sort_by_key(|answer| answer.0);
    assert_problem(answers.remove(1), (409, "tournament-changed"));
    let games = last_games(&accepted(answers.remove(0)));
    assert_eq!(club.get(nodes[1], "games").await.as_array().unwrap().len(), 4);

    join_all(
        games
            .iter()
            .zip(nodes.iter().cycle())
            .map(|(game, node)| cup.record(node, 0, game, "w".into())),
    )
    .await;
    assert!(last_games(&cup.view(nodes[0]).await).iter().all(|game| game["result"] == "w"));
    assert_eq!(club.get(nodes[0], "boards").await, json!([]));
}

#[tokio::test]
async fn a_server_game_has_the_pairings_colours_and_handicap_in_both_games() {
    let app = &App::start().await;
    let club = &TestClub::with(app, &["Аня/1k", "Боря/6k"]).await;
    for (game, size, stones, komi) in
        [("go", 19, 4, Some(0.5)), ("go", 9, 2, Some(4.5)), ("dango", 13, 0, None)]
    {
        let settings =
            json!({ "system": "swiss", "handicap": 1, "game": { "game": game, "size": size } });
        let paired = Cup::with_all(app, club, settings, &[]).await.pair(app, true).await.remove(0);
        let (odds, view) = (&paired["odds"], club.teacher.get(app, &path_of(&paired)).await);
        let setup = &view["setup"];
        assert_eq!((&paired["black"], &view["players"]["b"]["name"]), (&json!(1), &json!("Боря")));
        assert!(
            odds["steps"].as_u64() > Some(0) && komi.is_none_or(|komi| odds["komi"] == komi),
            "{odds}"
        );
        assert_eq!(json!([setup["handicap"], setup["komi"]]), json!([stones, odds["komi"]]));
        assert!(game == "go" || setup["cards"]["steps"] == odds["steps"], "{setup}");
    }
}

#[tokio::test]
async fn a_change_by_hand_replaces_server_games_and_an_annulled_one_can_start_again() {
    let app = &App::start().await;
    let club = &TestClub::with(app, &["Аня", "Боря", "Вера", "Гена"]).await;
    let cup = Cup::with_all(app, club, swiss(), &[]).await;
    let first = cup.pair(app, true).await;
    let second =
        last_games(&cup.change(app, json!({ "type": "game", "black": 1, "white": 0 })).await);
    for (games, result) in [(&first, json!("Void")), (&second, Value::Null)] {
        for game in games {
            assert_eq!(club.teacher.get(app, &path_of(game)).await["result"]["text"], result);
        }
    }

    club.post(app, &format!("games/{}/annul", text(&second[0]["online"])), json!({})).await;
    assert!(last_games(&cup.view(app).await)[0]["online"].is_null());
    let again = json!({ "type": "venue", "round": 0, "blacks": [1], "online": true });
    let third = last_games(&cup.change(app, again).await).remove(0);
    club.pupils[1].act(app, &path_of(&third), "resign").await;
    let take_back = || json!({ "type": "unpair-round" });
    assert_problem(cup.try_change(app, take_back()).await, (422, "has-result"));
    cup.record(app, 0, &third, Value::Null).await;
    assert_eq!(cup.change(app, take_back()).await["rounds"], json!([]));
    assert_eq!(club.get(app, "boards").await, json!([]));
}

#[tokio::test]
async fn a_wall_list_comes_in_with_members_known_and_goes_out_and_an_erased_player_leaves_it() {
    let app = &App::start().await;
    let club = &TestClub::with(app, &["Аня Ёлкина"]).await;
    let cup = Cup::new(app, club, swiss()).await;
    let (status, problem) = cup.import(app, "1 A a 5k 2+\n2 B b 5k 1=").await;
    assert_eq!(
        json!([status, problem["detail"]["line"], problem["detail"]["code"]]),
        json!([422, 1, "disagreement"])
    );
    let list = "Title\n1 Елкина Аня 2k RU Tver 2+/w |12345678\n2 Le_Roy Jean 4k FR 75Op 1-/b";
    assert_eq!(accepted(cup.import(app, list).await)["warnings"][0]["code"], "skipped");
    assert_problem(cup.import(app, list).await, (422, "has-entrants"));
    let view = cup.view(app).await;
    assert_eq!(
        (&*standings(&view), &view["finished"]),
        ("Аня Ёлкина 1, Le Roy Jean 0", &json!(true))
    );

    let (written, other) = (cup.export(app).await, Cup::new(app, club, swiss()).await);
    accepted(other.import(app, written.clone()).await);
    assert!(written.contains("|12345678") && other.export(app).await == written, "{written}");

    let anna = &club.pupils[0];
    let entry = anna.get(app, "/api/me/export").await["clubs"][0]["tournaments"][0].take();
    assert_eq!(
        json!([entry["standing"]["place"], entry["entrant"]["pin"]]),
        json!([1, "12345678"])
    );
    anna.post(app, "/api/me/erase", json!({})).await;
    assert_eq!(standings(&cup.view(app).await), " 1, Le Roy Jean 0");
    let stored: String = sqlx::query_scalar("SELECT group_concat(content) FROM tournaments")
        .fetch_one(&mut file_of(app).await)
        .await
        .unwrap();
    assert!(!["Аня", "1234567", "Tver"].iter().any(|word| stored.contains(word)), "{stored}");
}

async fn file_of(app: &App) -> SqliteConnection {
    let Database::Sqlite(path) = &app.database else { unreachable!() };
    SqliteConnection::connect(path.to_str().unwrap()).await.unwrap()
}

#[tokio::test]
async fn what_would_spoil_a_tournament_is_refused_and_changes_nothing() {
    let app = &App::start().await;
    let club = &TestClub::with(app, &["Аня"]).await;
    let cup = Cup::with_all(app, club, swiss(), &["Гость"]).await;
    let black = cup.pair(app, true).await[0]["black"].take();
    let before = cup.view(app).await;
    let settings = |key: &str, value: Value| {
        let mut settings = before["settings"].clone();
        settings[key] = value;
        json!({ "type": "settings", "settings": settings })
    };
    let crowd = Vec::from_iter((0..499).map(|number| format!("Гость N{number}")));
    for (change, code) in [
        (settings("system", "mcmahon".into()), "has-started"),
        (settings("game", json!({ "game": "go", "size": 19 })), "has-started"),
        (settings("game", json!({ "game": "go", "invite": true })), "bad-settings"),
        (settings("rounds", 0.into()), "bad-rounds"),
        (json!({ "type": "enter", "members": [], "guests": ["Новый", "гость"] }), "name-taken"),
        (json!({ "type": "enter", "members": [], "guests": crowd }), "too-many-entrants"),
        (json!({ "type": "venue", "round": 0, "blacks": [black], "online": true }), "guest-plays"),
        (json!({ "type": "game", "black": 0, "white": 2 }), "no-such-entrant"),
        (json!({ "type": "game", "black": 0, "white": 1, "handicap": 255 }), "bad-request"),
        (json!({ "type": "remove", "player": 1 }), "has-played"),
    ] {
        assert_problem(cup.try_change(app, change).await, (422, code));
    }
    assert_eq!(cup.view(app).await, before);
}

#[tokio::test]
async fn a_tournament_of_the_first_format_goes_on_and_a_damaged_one_is_refused() {
    let app = &App::start().await;
    let club = &TestClub::with(app, &["Аня"]).await;
    let cup = Cup::new(app, club, swiss()).await;
    let store = async |content: String| {
        let update = sqlx::query("UPDATE tournaments SET content = $1").bind(content);
        update.execute(&mut file_of(app).await).await.unwrap();
    };
    let fixture =
        include_str!("../fixtures/tournament-1.json").replace("MEMBER", &club.pupils[0].member);
    store(fixture.replace("\"black\": 3", "\"black\": 4")).await;
    assert_eq!(club.teacher.try_get(app, &cup.path).await.0, 500);

    store(fixture).await;
    let view = cup.record(app, 1, &json!({ "black": 2, "white": 0 }), "b".into()).await;
    assert_eq!(standings(&view), "Аня 29, Борис 28, Вера 26, Глеб 22");
    assert!(cup.export(app).await.contains("; PC[RU,Tver]"));
    assert_eq!(cup.pair(app, false).await.len(), 1);
}
