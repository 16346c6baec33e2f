//! Names, keys, and what follows a player.

use std::fs;

use dango_server::Database;
use serde_json::{Value, json};

use crate::app::*;
use crate::people::*;
use crate::storage::node;

pub(crate) async fn items_follow_a_player_to_another_device_and_node(database: &Database) {
    let (one, two) = (node(database).await, node(database).await);
    let phone = Person::named(&one, "  Аня   Иванова ").await;
    phone.store(&one, "dango.decks", json!({ "decks": ["'); DROP TABLE items; --\0"] })).await;
    phone.store(&one, "dango.lessons", json!({ "solved": [] })).await;
    let tablet = Person::with_card(&two, &json!({ "code": phone.code.to_lowercase() })).await;
    assert_eq!(
        tablet.visit(&two).await,
        json!({ "name": "Аня Иванова", "revision": 2, "clubs": [] })
    );
    let all = tablet.get(&two, "/api/me/items").await;
    assert!(text(&all["items"][0]["value"]).contains("DROP TABLE items; --\\u0000"));

    let removal = json!({ "revision": 2, "items": [{ "key": "dango.decks", "value": null }] });
    let (first, second) = tokio::join!(
        phone.try_post(&one, "/api/me/items", removal.clone()),
        tablet.try_post(&two, "/api/me/items", removal.clone())
    );
    assert_eq!([first.0.min(second.0), first.0.max(second.0)], [200, 409]);
    let news = phone.get(&one, "/api/me/items?since=2").await;
    assert_eq!(news, json!({ "revision": 3, "items": removal["items"] }));
    let other = Person::named(&one, "Аня Иванова").await;
    assert_eq!(other.get(&one, "/api/me/items").await["items"], json!([]));
}

pub(crate) async fn a_new_key_signs_out_the_other_devices(database: &Database) {
    let (one, two) = (node(database).await, node(database).await);
    let phone = Person::named(&one, "Аня").await;
    let lost = phone.on_another_device(&two).await;
    let new = phone.post(&one, "/api/me/key", json!({})).await;
    assert_problem(lost.try_get(&two, "/api/me/items").await, (401, "signed-out"));
    assert_problem(Person::try_code(&two, &phone.code).await, (403, "wrong-code"));
    assert_eq!(phone.visit(&two).await, Person::with_card(&two, &new).await.visit(&one).await);
    let elsewhere = App::start().await;
    assert_problem(phone.try_get(&elsewhere, "/api/me/items").await, (401, "unknown-player"));
}

pub(crate) async fn an_erased_player_leaves_no_name_and_no_chat(database: &Database) {
    let (one, two) = (&node(database).await, &node(database).await);
    let club = TestClub::with(one, &["Зульфия", "Боря"]).await;
    let [leaver, friend] = &club.pupils[..] else { unreachable!() };
    let finished = club.played(one, [leaver, friend]).await;
    let (live, _) = club.game(one, [leaver, friend]).await;
    leaver.post_seated(one, &live, "chat", json!({ "text": "Я Зульфия" })).await;
    friend.post_seated(one, &live, "chat", json!({ "text": "Привет" })).await;

    let alone = one.create(json!({ "game": "go", "opponent": { "type": "same-screen" } })).await;
    let mut shared =
        one.create(json!({ "game": "go", "invite": true, "color": "b", "name": "Гость" })).await;
    shared.seats["w"] =
        one.join(&shared, json!({ "name": "Зульфия" })).await.1["seats"]["w"].take();
    let rematch =
        TestGame::rematch(&one.run(&shared, "b resign, b rematch, w rematch").await, Value::Null);
    let foreign = one.create(json!({ "game": "go", "opponent": { "type": "same-screen" } })).await;
    let own_seat = json!({ "w": shared.seats["w"] });
    for (game, seats) in [(&alone, &alone.seats), (&shared, &own_seat), (&foreign, &own_seat)] {
        leaver.store(one, &format!("dango.game.{}", game.id()), json!({ "seats": seats })).await;
    }
    let export = leaver.get(two, "/api/me/export").await;
    assert_eq!(export["items"].as_array().unwrap().len(), 3);
    assert_eq!(export["clubs"][0]["games"].as_array().unwrap().len(), 2);
    assert_eq!(export["clubs"][0]["chat"].as_array().unwrap().len(), 1);

    leaver.post(two, "/api/me/erase", json!({})).await;
    assert_problem(leaver.try_get(one, "/api/me/items").await, (401, "signed-out"));
    assert_problem(Person::try_code(one, &leaver.code).await, (403, "wrong-code"));
    assert_eq!([one.get(&alone.path).await.0, one.get(&foreign.path).await.0], [404, 200]);
    let remains = [
        (&finished, "Боря"),
        (&live, "Боря"),
        (&shared.path, "Гость"),
        (&rematch.path, "Гость"),
        (&club.path, "Боря"),
        (&club.at("games"), "Боря"),
        (&club.at("sgf"), "Боря"),
        (&club.at("results"), "Боря"),
    ];
    for (path, kept) in remains {
        let found = String::from_utf8(club.teacher.file(one, path).await).unwrap();
        assert!(found.contains(kept) && !found.contains("Зульфия"), "{path}: {found}");
    }
    let chat = friend.post_seated(one, &live, "chat/erase", json!({})).await;
    assert_eq!(chat, (200, json!([])));
    assert_eq!(club.member(one, friend).await["games"], 1);
}

#[tokio::test]
async fn keys_and_devices_tokens_are_not_on_disk() {
    let app = App::start().await;
    let club = TestClub::with(&app, &["Аня"]).await;
    let invitation = text(&club.post(&app, "invitation", json!({})).await["code"]);
    let folder = app.stop().await;
    let files = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
    let stored = Vec::from_iter(files.flat_map(|file| fs::read(file).unwrap()));
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("Аня"));
    for secret in [&invitation, &club.teacher.code, &club.pupils[0].code, &club.pupils[0].token] {
        assert!(!stored.contains(secret) && !stored.contains(&secret.replace('-', "")));
    }
}

#[tokio::test]
async fn guessing_is_limited_and_devices_that_are_signed_in_go_on() {
    let app = &App::start_with(|config| config.limits.keys_per_hour = 3.try_into().unwrap()).await;
    let player = Person::named(app, "Аня").await;
    let guess = json!({ "code": "AAAAA-AAAAA-AAAAA" });
    assert_problem(Person::try_code(app, "AAAAA-AAAAA-AAAAA").await, (403, "wrong-code"));
    assert_problem(Person::try_code(app, "\0").await, (403, "wrong-code"));
    assert_problem(player.try_post(app, "/api/me/join", guess.clone()).await, (403, "wrong-code"));
    assert_problem(Person::try_code(app, &player.code).await, (429, "too-many-tries"));
    assert_problem(player.try_post(app, "/api/me/join", guess).await, (429, "too-many-tries"));
    assert_eq!(player.visit(app).await["name"], "Аня");
}

#[tokio::test]
async fn bad_names_and_items_are_refused_whole() {
    let app =
        &App::start_with(|config| config.limits.players_per_hour = 1.try_into().unwrap()).await;
    let take =
        async |name: &str| send(app.posting("/api/players").json(&json!({ "name": name }))).await;
    for name in ["", " \u{200b}", &"я".repeat(61)] {
        assert_problem(take(name).await, (422, "bad-full-name"));
    }
    let player = Person::named(app, "Аня").await;
    assert_problem(take("Боря").await, (429, "too-many-players"));

    let change = async |revision: u32, key: &str, value: &str| {
        let items = json!([{ "key": "dango.fine", "value": "1" }, { "key": key, "value": value }]);
        player.try_post(app, "/api/me/items", json!({ "revision": revision, "items": items })).await
    };
    for (key, value) in
        [("other.key", "1"), ("dango.\0", "1"), ("dango.a", "{"), ("dango.a", "\"\0\"")]
    {
        assert_problem(change(0, key, value).await, (422, "bad-request"));
    }
    let large = format!("\"{}\"", "x".repeat(6 << 20));
    accepted(change(0, "dango.a", &large).await);
    accepted(change(1, "dango.b", &large).await);
    assert_problem(change(2, "dango.c", &large).await, (413, "player-full"));
    // Half of an emoji, as a browser writes it.
    accepted(change(2, "dango.b", r#""\ud83d""#).await);
}
