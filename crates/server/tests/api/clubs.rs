//! A club's members, games and homework.

use dango_server::{CopyError, Database, copy_games, list_clubs, recover_club};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::app::*;
use crate::people::*;
use crate::sqlite::assert_has;
use crate::storage::node;

fn go() -> Value {
    json!({ "game": { "game": "go" } })
}

fn rating(member: &Value) -> f64 {
    member["ratings"]["go"]["value"].as_f64().unwrap()
}

pub(crate) async fn everyone_present_is_paired_once_with_even_handicaps(database: &Database) {
    let (one, two) = (&node(database).await, &node(database).await);
    let club =
        TestClub::with(one, &["Аня/1d", "Боря/5k", "Вера/20k", "Гена/15k", "Даша/never"]).await;
    club.add(one, &["Не пришёл/3k"]).await;
    let path = club.at("pair");
    let (first, second) = tokio::join!(
        club.teacher.try_post(one, &path, go()),
        club.teacher.try_post(two, &path, go())
    );
    let (made, refused) = if first.0 == 201 { (first, second) } else { (second, first) };
    assert_eq!(accepted(made)["games"].as_array().unwrap().len(), 3);
    assert!(
        ["club-changed", "nobody-to-pair"].contains(&&*text(&refused.1["code"])),
        "{refused:?}"
    );
    assert_problem(club.teacher.try_post(two, &path, go()).await, (422, "nobody-to-pair"));

    let mut found = Vec::new();
    for board in club.get(two, "boards").await.as_array().unwrap() {
        let (players, setup) = (&board["game"]["players"], &board["game"]["setup"]);
        assert!(setup["even"]["steps"].as_u64() > Some(0), "{setup}");
        found.push(format!("{} {}", players["b"]["name"], players["w"]["name"]));
    }
    found.sort();
    assert_eq!(found, [r#""Боря" "Аня""#, r#""Вера" "Гена""#, r#""Даша" null"#]);
    for pupil in &club.pupils {
        let games = pupil.visit(two).await["clubs"][0]["games"].take();
        let [game] = &games.as_array().unwrap()[..] else { panic!("{games}") };
        let (color, token) =
            pupil.seat(one, &format!("/api/games/{}", text(&game["id"]))).await.unwrap();
        assert_eq!(game["seats"], json!({ color: token }));
    }
}

pub(crate) async fn a_result_moves_both_ratings_though_nobody_looks(database: &Database) {
    let one = node(database).await;
    let club = TestClub::with(&one, &["Аня/10k", "Боря/10k"]).await;
    let before = rating(&club.member(&one, &club.pupils[0]).await);
    let clock = json!({ "type": "fischer", "main": 1, "increment": 0 });
    let made = club.post(&one, "pair", json!({ "game": { "game": "go", "clock": clock } })).await;
    let game = format!("/api/games/{}", text(&made["games"][0]));
    let [mut black, mut white] = [&club.pupils[0], &club.pupils[1]];
    if black.seat(&one, &game).await.unwrap().0 == "w" {
        (black, white) = (white, black);
    }
    black.act(&one, &game, "C3").await;
    white.act(&one, &game, "G7").await;
    one.stop().await;

    let two = &node(database).await;
    let ended =
        async || Some(club.get(two, "games").await[0].take()).filter(|it| it["result"].is_string());
    let listed = eventually(ended).await;
    let (loser, winner) = (club.member(two, black).await, club.member(two, white).await);
    assert_eq!(
        json!([listed["result"], loser["games"], loser["wins"], winner["wins"]]),
        json!(["W+T", 1, 0, 1])
    );
    assert!(rating(&loser) < before && before < rating(&winner));
    assert_eq!(listed["sides"]["w"]["change"].as_f64(), Some(rating(&winner) - before));

    // The rematch is the club's too, and agreeing on it counts nothing again.
    black.act(two, &game, "rematch").await;
    let next = TestGame::rematch(&white.act(two, &game, "rematch").await, Value::Null);
    assert_eq!(club.member(two, white).await["ratings"], winner["ratings"]);
    assert_problem(two.get(&next.path).await, (404, "no-such-game"));
    let (color, _) = black.seat(two, &next.path).await.unwrap();
    assert_eq!(club.get(two, "games").await[0]["sides"][color]["member"], black.member);
    club.post(two, &format!("games/{}/annul", next.id()), json!({})).await;
    assert_eq!(club.get(two, "games").await[0]["result"], "Void");
    assert_eq!(club.member(two, white).await["games"], 1);
}

pub(crate) async fn games_of_one_member_that_end_at_once_all_move_the_rating(database: &Database) {
    let app = &node(database).await;
    let names = ["Аня/10k", "Боря/10k", "Вера/10k", "Гоша/10k", "Даша/10k"];
    let club = TestClub::with(app, &names).await;
    let (anya, others) = club.pupils.split_first().unwrap();
    let before = rating(&club.member(app, anya).await);
    let mut games = Vec::new();
    for other in others {
        let (game, [black, white]) = club.game(app, [anya, other]).await;
        black.act(app, &game, "C3").await;
        white.act(app, &game, "G7").await;
        games.push(game);
    }
    join_all(others.iter().zip(&games).map(|(other, game)| other.act(app, game, "resign"))).await;

    let listed = club.get(app, "games").await;
    let sides =
        listed.as_array().unwrap().iter().flat_map(|it| ["b", "w"].map(|at| &it["sides"][at]));
    let own = sides.filter(|side| side["member"] == anya.member);
    let gains = Vec::from_iter(own.map(|side| side["change"].as_f64().unwrap()));
    assert_eq!(gains.len(), others.len());
    assert_eq!(rating(&club.member(app, anya).await), before + gains.iter().sum::<f64>());
}

pub(crate) async fn a_reissued_card_shuts_the_lost_one_out_on_every_node(database: &Database) {
    let (one, two) = (&node(database).await, &node(database).await);
    let club = TestClub::with(one, &["Аня", "Боря"]).await;
    let [lost, other] = &club.pupils[..] else { unreachable!() };
    lost.store(one, "dango.decks", json!(1)).await;
    let (game, _) = club.game(one, [lost, other]).await;
    let mut socket = open_socket(two, &game, Some(lost)).await.unwrap();
    socket.until("view", |_| true).await;

    let cards = club.post(one, "cards", json!({ "members": [lost.member] })).await;
    assert_problem(Person::try_code(two, &lost.code).await, (403, "wrong-code"));
    let found = Person::with_card(two, &cards[0]).await;
    assert_eq!(found.get(two, "/api/me/items").await["items"][0]["key"], "dango.decks");
    found.act(one, &game, "resign").await;
    assert_eq!(socket.next().await, Err(1008));
}

pub(crate) async fn teachers_see_who_did_the_homework(database: &Database) {
    let app = &node(database).await;
    let club = TestClub::with(app, &["Аня", "Боря"]).await;
    let [keen, idle] = &club.pupils[..] else { unreachable!() };
    let file = "id = 'ko'\ntitle.ru = 'Своя глава'\n[[exercise]]\nid = 'one'\ntask.ru = 'Возьмите.'\n\
        goal = 'capture'\ncount = 1\nboard = \".....\\n..X..\\n.XOX.\\n.....\\n.....\"";
    let set = async |task: Value| {
        text(&club.post(app, "homework", json!({ "task": task, "note": "К пятнице" })).await["id"])
    };
    let own = set(json!({ "type": "chapter", "chapter": { "file": file } })).await;
    let built_in = set(json!({ "type": "chapter", "chapter": { "id": "ko" } })).await;
    let deck = set(json!({ "type": "deck", "deck": "miss-turn,any-move", "size": 9 })).await;
    let faulty = json!({ "task": { "type": "chapter", "chapter": { "file": "id = " } } });
    assert_problem(
        club.teacher.try_post(app, &club.at("homework"), faulty).await,
        (422, "bad-lesson"),
    );

    let seen = keen.get(app, &club.at(&format!("homework/{own}"))).await;
    assert_eq!(json!([seen["task"]["chapter"]["file"], seen["pupils"]]), json!([file, {}]));
    let lessons = app.get("/api/lessons").await.1;
    let ko = lessons["go"].as_array().unwrap().iter().find(|it| it["id"] == "ko").unwrap();
    let solved =
        [format!("{own}/one"), format!("ko/{}", text(&ko["exercises"][0]["id"])), "ko/one".into()];
    keen.store(app, "dango.lessons", json!({ "solved": solved })).await;
    idle.store(app, "dango.lessons", json!({ "solved": 7 })).await;

    let play = club.at(&format!("homework/{deck}/play"));
    let [played, given_up] =
        [keen.post(app, &play, json!({})).await, idle.post(app, &play, json!({})).await];
    assert_eq!(keen.post(app, &play, json!({})).await, played);
    idle.act(app, &format!("/api/games/{}", text(&given_up["id"])), "resign").await;
    play_some_moves_and_resign(app, keen, &format!("/api/games/{}", text(&played["id"]))).await;

    for (id, finished) in [(own, 1), (built_in, 0), (deck, 1)] {
        let view = club.get(app, &format!("homework/{id}")).await;
        let done = [keen, idle].map(|pupil| view["pupils"][&pupil.member]["done"].clone());
        assert_eq!(json!([done, view["summary"]["finished"]]), json!([[1, 0], finished]), "{view}");
    }
    let list = keen.get(app, &club.at("homework")).await;
    assert!(
        list.as_array()
            .unwrap()
            .iter()
            .all(|it| it["yours"]["done"] == 1 && it["finished"].is_null())
    );
}

async fn play_some_moves_and_resign(app: &App, player: &Person, game: &str) {
    let (color, _) = player.seat(app, game).await.unwrap();
    let turn =
        async || Some(player.get(app, game).await).filter(|view| view["state"]["turn"] == color);
    for _ in 0..9 {
        let view = eventually(turn).await;
        let rows = view["state"]["board"].as_array().unwrap();
        let is_free = |column: usize, row: usize| {
            text(&rows[row]).as_bytes()[column - 1..=column + 1] == *b"..."
        };
        let mut points = (0..9).flat_map(|row| (1..8).map(move |column| (column, row)));
        let (column, row) = points.find(|&(column, row)| is_free(column, row)).unwrap();
        let point = format!("{}{}", &"ABCDEFGHJ"[column..=column], 9 - row);
        player
            .act(app, game, if view["choices"]["task"].is_null() { "draw" } else { &point })
            .await;
    }
    eventually(turn).await;
    player.act(app, game, "resign").await;
}

/// The fixture is a backup from the first version with clubs, and what that version answered.
pub(crate) async fn the_first_database_with_clubs_opens_whole(database: &Database) {
    let kept: Value = serde_json::from_str(include_str!("../fixtures/clubs-3.json")).unwrap();
    copy_games(&Database::Sqlite("tests/fixtures/clubs-3.db".into()), database).await.unwrap();
    let app = &node(database).await;
    for asked in kept["answers"].as_array().unwrap() {
        let path = text(&asked["path"]);
        let found = send(app.request(&path).header("Dango-Player", text(&asked["device"]))).await;
        assert_has(&accepted(found), &asked["answer"], &path);
    }
    let pupil = Person::with_card(app, &json!({ "code": kept["card"] })).await;
    let joined = pupil.post(app, "/api/me/join", json!({ "code": kept["invitation"] })).await;
    assert_eq!(pupil.visit(app).await["clubs"][0]["id"], joined["id"]);
}

pub(crate) async fn a_club_is_carried_by_a_backup_recovered_and_erased(database: &Database) {
    let source = App::start().await;
    let club = TestClub::with(&source, &["Аня", "Боря"]).await;
    let unused = club.add(&source, &["Вера"]).await;
    let game = club.played(&source, [&club.pupils[0], &club.pupils[1]]).await;
    let results = club.teacher.file(&source, &club.at("results")).await;
    copy_games(&source.database, database).await.unwrap();
    let app = &node(database).await;
    assert_eq!(club.teacher.file(app, &club.at("results")).await, results);

    let listed = list_clubs(database).await.unwrap();
    assert_eq!((listed[0].members, &*listed[0].teachers[0]), (4, "Мария Петровна"));
    let added = recover_club(database, "Школа 57", "Директор").await.unwrap();
    let renewed = recover_club(database, &listed[0].id, "Мария Петровна").await.unwrap();
    assert!(added.is_new && !renewed.is_new);
    assert_problem(club.teacher.try_get(app, &club.path).await, (401, "signed-out"));
    let director = Person::with_card(app, &json!({ "code": added.key })).await;
    let teacher = Person::with_card(app, &json!({ "code": renewed.key })).await;
    assert_eq!(teacher.get(app, &club.path).await["you"], club.teacher.member);

    director.post(app, &club.at("erase"), json!({})).await;
    assert_problem(teacher.try_get(app, &game).await, (404, "no-such-game"));
    assert_eq!(club.pupils[0].visit(app).await["clubs"], json!([]));
    assert_problem(Person::try_code(app, &text(&unused[0]["code"])).await, (403, "wrong-code"));
    // It has players but no games, which a restore must not overwrite either.
    let refused = copy_games(&source.database, database).await;
    assert!(matches!(refused, Err(CopyError::TargetNotEmpty(_))), "{refused:?}");
}

pub(crate) async fn a_teacher_gets_no_key_to_a_player_who_joined_by_invitation(
    database: &Database,
) {
    let app = &node(database).await;
    let club = TestClub::with(app, &["Боря"]).await;
    let mut guest = Person::named(app, "Аня").await;
    guest.store(app, "dango.decks", json!("private")).await;
    let invitation = club.post(app, "invitation", json!({})).await;
    guest.post(app, "/api/me/join", invitation.clone()).await;
    guest.member = text(&guest.get(app, &club.path).await["you"]);
    club.played(app, [&guest, &club.pupils[0]]).await;
    guest.post(app, &club.at("leave"), json!({})).await;
    for member in [&guest, &club.teacher] {
        member.post(app, "/api/me/join", invitation.clone()).await;
    }
    let leaving = club.teacher.try_post(app, &club.at("leave"), json!({})).await;
    assert_problem(leaving, (422, "last-teacher"));

    let cards = club.post(app, "cards", json!({ "members": [guest.member] })).await;
    let card = Person::with_card(app, &cards[0]).await;
    assert_eq!(card.get(app, "/api/me/items").await["items"], json!([]));
    assert_eq!(club.member(app, &card).await["wins"], 1);
    assert_eq!(guest.visit(app).await, json!({ "name": "Аня", "revision": 1, "clubs": [] }));
    club.post(app, "settings", json!({ "invites": false })).await;
    assert_problem(guest.try_post(app, "/api/me/join", invitation).await, (403, "wrong-code"));
}

#[tokio::test]
async fn the_chat_can_be_switched_off() {
    let app = &App::start().await;
    let club = TestClub::with(app, &["Аня", "Боря"]).await;
    let (game, [black, _]) = club.game(app, [&club.pupils[0], &club.pupils[1]]).await;
    let say = async || black.post_seated(app, &game, "chat", json!({ "text": "Привет" })).await;
    club.post(app, "settings", json!({ "chat": false })).await;
    assert_problem(say().await, (422, "chat-off"));
    club.post(app, "settings", json!({ "chat": true })).await;
    assert_eq!(accepted(say().await)["n"], 1);
}

#[tokio::test]
async fn a_seat_elsewhere_with_a_members_token_does_not_lock_the_member_out() {
    let app = &App::start().await;
    let club = TestClub::with(app, &["Аня", "Боря"]).await;
    let (game, [black, _]) = club.game(app, [&club.pupils[0], &club.pupils[1]]).await;
    let other = app.create(json!({ "game": "go" })).await;
    let taking =
        app.posting(&format!("{}/seat/take-back", other.path)).bearer_auth(other.token("b"));
    accepted(send(taking.json(&json!({ "token": black.seat(app, &game).await.unwrap().1 }))).await);
    assert_eq!(black.act(app, &game, "C3").await["seq"], 1);
}

#[tokio::test]
async fn a_teacher_sees_weak_themes_and_games_against_the_computer_but_no_others() {
    let app = &App::start().await;
    let club = TestClub::with(app, &["Аня"]).await;
    let pupil = &club.pupils[0];
    let counts = |tried, solved| json!({ "tried": tried, "solved": solved });
    let themes = json!({ "ko": counts(5, 3), "ladder": counts(5, 1), "net": counts(9, 8), "new": counts(1, 0), "odd": 1 });
    pupil.store(app, "dango.puzzles", json!({ "themes": themes })).await;
    pupil.store(app, "dango.ratings", json!({ "go": [{ "rating": { "value": 1234 } }] })).await;
    let member = club.member(app, pupil).await;
    let weak =
        member["notes"]["weak_themes"].as_array().unwrap().iter().map(|it| text(&it["theme"]));
    assert_eq!(
        (Vec::from_iter(weak), rating(&member)),
        (vec!["ladder".to_owned(), "ko".into()], 1234.0)
    );

    let practice =
        app.create(json!({ "game": "go", "opponent": { "type": "bot", "level": 1 } })).await;
    for (game, boards) in [(&app.create(json!({ "game": "go" })).await, 0), (&practice, 1)] {
        pupil
            .store(app, &format!("dango.game.{}", game.id()), json!({ "seats": game.seats }))
            .await;
        pupil.post(app, "/api/me/visit", json!({ "game": game.id() })).await;
        assert_eq!(club.get(app, "boards").await.as_array().unwrap().len(), boards);
        let seen = club.get(app, &format!("members/{}", pupil.member)).await;
        assert_eq!(seen["practice"].as_array().unwrap().len(), boards);
    }
    assert_eq!(pupil.get(app, &club.at("boards")).await, json!([]));
}

#[tokio::test]
async fn names_stay_text_in_the_exports() {
    let app = &App::start().await;
    let long = "Константинопольская Александра Владимировна";
    let club = TestClub::with(app, &["=1+1;\"x\"] \\", long]).await;
    for _ in 0..2 {
        club.played(app, [&club.pupils[0], &club.pupils[1]]).await;
    }
    for (language, delimiter) in [("en", b','), ("ru", b';')] {
        let file = club.teacher.file(app, &club.at(&format!("results?language={language}"))).await;
        assert!(file.starts_with("\u{feff}".as_bytes()));
        let rows =
            csv::ReaderBuilder::new().delimiter(delimiter).from_reader(&file[..]).into_records();
        let rows = Vec::from_iter(rows.map(Result::unwrap));
        assert_eq!(rows.len(), 2);
        assert!(
            rows.iter().all(|row| &row[5] == "'=1+1;\"x\"] \\" && row.iter().any(|it| it == long))
        );
    }
    let collection = club.teacher.file(app, &club.at("sgf")).await;
    let (_, opened) = send(app.posting("/api/records/open?game=1").body(collection)).await;
    let mut names = ["b", "w"].map(|color| text(&opened["review"]["players"][color]["name"]));
    names.sort();
    assert_eq!(names, ["=1+1;\"x\"] \\", "Константинопольская А."]);
}

#[tokio::test]
async fn a_position_reaches_the_projector_and_only_if_asked_the_pupils() {
    let app = &App::start().await;
    let club = TestClub::with(app, &["Аня"]).await;
    let board = [".....", ".X...", "..O..", ".....", "....."];
    let mut exhibit =
        json!({ "type": "position", "board": board, "marked": ["C3"], "caption": "Ход чёрных" });
    for everyone in [false, true] {
        let shown = json!({ "showing": { "exhibit": exhibit, "everyone": everyone } });
        club.post(app, "projector", shown.clone()).await;
        assert_eq!(club.get(app, "projector").await, shown);
        assert_eq!(club.pupils[0].visit(app).await["clubs"][0]["shown"] == exhibit, everyone);
    }
    exhibit["marked"] = json!(["K10"]);
    let faulty = json!({ "showing": { "exhibit": exhibit, "everyone": true } });
    assert_problem(
        club.teacher.try_post(app, &club.at("projector"), faulty).await,
        (422, "bad-request"),
    );
}

#[tokio::test]
async fn names_are_found_in_lists_as_spreadsheets_give_them() {
    let app = &App::start().await;
    let club = TestClub::with(app, &["Фёдор Уже"]).await;
    let read = async |list: Vec<u8>| {
        send(club.teacher.signs(app.posting(&club.at("names"))).body(list)).await
    };
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let lists: [(Vec<u8>, &str); 15] = [
        ("Аня\r\n\r\n Боря \r\nаня\r\nФедор Уже".into(), "Аня|Боря"),
        ("Мои ученики:\n1. Аня Ли\n2) Боря\n• Вера".into(), "Аня Ли|Боря|Вера"),
        ("Аня, Боря, Вера".into(), "Аня|Боря|Вера"),
        ("1\tЛи\tАня\t5А\n2\tКим\tБоря\t5К\t12 кю".into(), "Ли Аня|Ким Боря 12k"),
        ("Anna Lee\tYork\ta@b.org\nBo Kim\tBath\t3k".into(), "Anna Lee|Bo Kim 3k"),
        (
            "Кружок го;;\n;;\n№;Ф.И.О. ученика;ФИО родителя;Ранг\n1;Ли Аня;Ли Ира;25к\n;Итого: 1;"
                .into(),
            "Ли Аня rules",
        ),
        (
            "Class,First name,Last name,Rank\n3D,Anna,\"Lee, Jr\",5D\n3D,Bo,,".into(),
            "Anna Lee, Jr 3d|Bo",
        ),
        ("\u{feff}Name\nLee, Anna\nBo\n\"Kim\nBo\"".into(), "Lee Anna|Bo|Kim Bo"),
        ("Player 1\nPlayer 2".into(), "Player 1|Player 2"),
        (wide("\u{feff}Фамилия\tИмя\r\nЛи\u{a0}\tАня"), "Ли Аня"),
        (b"\xc8\xe2\xe0\xed\xee\xe2\xe0 \xc0\xed\xed\xe0\r\n".into(), "Иванова Анна"),
        ("Аня 15к\nБоря 3 кю\nВера 5К".into(), "Аня 15k|Боря 3k|Вера 5К"),
        ("Spring term\nLee,Anna,5A\nKim,Bo,5B".into(), "Lee Anna|Kim Bo"),
        ("Anna\nBo,3k\nEva,5k".into(), "Anna|Bo 3k|Eva 5k"),
        ("".into(), ""),
    ];
    for (list, wanted) in lists {
        let found = accepted(read(list).await);
        let names = found["names"].as_array().unwrap().iter().map(|it| {
            format!("{} {}", text(&it["name"]), it["strength"].as_str().unwrap_or_default())
                .trim()
                .to_owned()
        });
        assert_eq!(Vec::from_iter(names).join("|"), wanted, "{found}");
    }
    let found = accepted(read(format!("Имя\nФёдор уже\n42\n{}", "я".repeat(61)).into()).await);
    let why = found["skipped"].as_array().unwrap().iter().map(|it| text(&it["why"]));
    assert_eq!(Vec::from_iter(why), ["heading", "member", "no-name", "too-long"]);
    assert_problem(read(b"PK\x03\x04\x14\0\0\0".into()).await, (422, "not-a-list"));
    assert_problem(
        read((0..501).map(|n| format!("Ученик {n}\n")).collect::<String>().into()).await,
        (422, "club-full"),
    );
    assert_eq!(club.add(app, &["Федор Уже", "Аня", "АНЯ"]).await.len(), 1);
}
