//! Invitations, chat, and leaving.

use std::time::Duration;

use serde_json::json;

use crate::app::*;

#[tokio::test]
async fn looking_takes_no_seat_and_nobody_plays_until_it_is_taken() {
    let app = App::start().await;
    let mut table =
        app.create(json!({ "game": "go", "invite": true, "color": "b", "name": " Аня] " })).await;
    assert_eq!(table.seats.get("w"), None);
    app.text(&format!("/game/{}", table.id())).await;
    assert_problem(app.get(&format!("{}/join", table.path)).await, (405, "wrong-method"));
    let view = app.view(&table).await;
    assert_eq!(json!([view["waiting"], view["choices"]]), json!(["w", null]));
    app.refuses(&table, "b C3", "not-started").await;

    for name in ["x".repeat(25), "two\nlines".into(), "\u{202e}sirob".into()] {
        assert_problem(app.join(&table, json!({ "name": name })).await, (422, "bad-name"));
    }
    table.seats["w"] = app.join(&table, json!({ "name": "<b>Борис" })).await.1["seats"]["w"].take();
    app.run(&table, "b C3, w D4").await;
    app.refuses(&table, "b cancel", "already-started").await;
    let sgf = app.text(&format!("{}/sgf", table.path)).await;
    let players = dango_record::Record::read(sgf.as_bytes()).unwrap().info().players;
    assert_eq!(json!(players), json!({ "b": "Аня]", "w": "<b>Борис" }));
}

#[tokio::test]
async fn a_guest_who_missed_the_answer_asks_again_and_keeps_the_seat() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go", "invite": true, "color": "w" })).await;
    assert_problem(app.join(&table, json!({ "token": "1234" })).await, (422, "bad-request"));
    let (mine, other) = (json!({ "token": "5e".repeat(24) }), json!({ "token": "6f".repeat(24) }));
    let (first, second) =
        tokio::join!(app.join(&table, mine.clone()), app.join(&table, mine.clone()));
    assert_eq!((first.0, &first.1["seats"]), (200, &json!({ "b": mine["token"] })));
    assert_eq!(first, second);
    assert_problem(app.join(&table, other).await, (409, "seat-taken"));
    let seat = app.request(&format!("{}/seat", table.path)).bearer_auth("5e".repeat(24));
    assert_eq!(send(seat).await.1, json!({ "color": "b" }));
}

#[tokio::test]
async fn a_withdrawn_invitation_and_a_game_with_both_seats_given_take_nobody() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go", "invite": true, "color": "b" })).await;
    assert_eq!(app.run(&table, "b cancel").await["result"]["reason"], "cancelled");
    app.refuses(&table, "b rematch", "no-rematch").await;
    let bot = json!({ "game": "go", "opponent": { "type": "bot", "level": 1 } });
    for table in [table, app.create(json!({ "game": "go" })).await, app.create(bot).await] {
        assert_problem(app.join(&table, json!({})).await, (409, "seat-taken"));
    }
}

#[tokio::test]
async fn chat_takes_no_seq_and_reaches_no_spectator() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go" })).await;
    let mut spectator = app.watch(&table).await;
    let first = app.say(&table, "b", "secret one").await.1;
    let mut white = app.attend(&table, "w").await;
    assert_eq!(white.until("chat", |_| true).await["lines"], json!([first]));
    let second = app.say(&table, "w", "secret two").await.1;
    assert_eq!(white.until("chat", |_| true).await["lines"], json!([second]));
    for text in ["", " ", "a\0b", &"я".repeat(301)] {
        assert_problem(app.say(&table, "b", text).await, (422, "bad-chat"));
    }
    assert_problem(app.get(&format!("{}/chat", table.path)).await, (401, "no-token"));

    assert_eq!(app.run(&table, "b C3").await["seq"], 1);
    loop {
        let update = spectator.next().await.unwrap();
        assert!(!update.to_string().contains("secret"), "{update}");
        if update["seq"] == 1 {
            break;
        }
    }
}

#[tokio::test]
async fn a_player_can_be_claimed_against_only_after_leaving() {
    let app = App::start_with(|config| config.claim_time = Duration::from_millis(100)).await;
    let table = app.create(json!({ "game": "go" })).await;
    let (mut black, white) = (app.attend(&table, "b").await, app.attend(&table, "w").await);
    black.until("pulse", |pulse| pulse["connected"] == json!({ "b": true, "w": true })).await;
    app.run(&table, "b C3, w D4, b E5").await;
    app.refuses(&table, "b claim", "cannot-claim").await;

    drop(white);
    let from =
        black.until("pulse", |pulse| pulse["claim"]["by"] == "b").await["claim"]["from"].as_i64();
    eventually(async || (app.pulse(&table).await["now"].as_i64() > from).then_some(())).await;
    app.refuses(&table, "w claim", "cannot-claim").await;
    let view = eventually(async || {
        Some(app.try_act(&table, "b", action("claim")).await).filter(|answer| answer.0 == 200)
    });
    assert_eq!(view.await.1["result"]["text"], "B+F");
}

#[tokio::test]
async fn a_rematch_with_the_computer_needs_no_consent() {
    let app = App::start().await;
    let bot = json!({ "type": "bot", "level": 1 });
    let table = app.create(json!({ "game": "go", "color": "b", "opponent": bot })).await;
    let agreed = app.run(&table, "b resign, b rematch").await;
    let next = TestGame::rematch(&agreed, json!({ "w": table.seats["b"] }));
    app.watch_until(&next, |view| view["seq"] == 1).await;
    app.run(&next, "w pass").await;
}

#[tokio::test]
async fn a_link_becomes_a_qr_code() {
    let app = App::start().await;
    let code =
        async |text: String| send(app.posting("/api/qr").json(&json!({ "text": text }))).await;
    let rows = code("http://192.168.1.5:8361/game/0123456789abcdef".into()).await.1["rows"].take();
    let rows: Vec<String> = serde_json::from_value(rows).unwrap();
    assert!(rows.iter().all(|row| row.len() == rows.len()));
    assert!(rows[0].starts_with("XXXXXXX.") && rows[0].ends_with(".XXXXXXX"));
    assert_problem(code("x".repeat(513)).await, (422, "bad-request"));
    assert_eq!(app.get("/api/address").await.1, json!({ "origin": null, "local_only": true }));
}

#[tokio::test]
async fn an_invitation_whose_host_never_came_is_annulled_and_can_be_offered_again() {
    let app = App::start_with(|config| config.claim_time = Duration::ZERO).await;
    let wanted = json!({ "game": "dango", "size": 9, "invite": true, "color": "b", "name": "Аня" });
    let mut table = app.create(wanted).await;
    table.seats["w"] = app.join(&table, json!({ "name": "Борис" })).await.1["seats"]["w"].take();
    assert_eq!(app.pulse(&table).await["claim"]["outcome"], "annulment");
    assert_eq!(
        app.run(&table, "w claim").await["result"],
        json!({ "text": "Void", "reason": "annulled", "winner": null, "margin": null })
    );

    let again = TestGame::rematch(&app.run(&table, "b rematch").await, table.seats.clone());
    let view = app.view(&again).await;
    assert_eq!(view["players"], json!({ "b": { "name": "Аня" }, "w": { "name": null } }));
    assert_eq!((&view["waiting"], &view["setup"]), (&json!("w"), &app.view(&table).await["setup"]));
    assert_problem(app.try_act(&again, "w", action("cancel")).await, (403, "wrong-token"));
    assert_eq!(app.join(&again, json!({})).await.0, 200);
    app.run(&again, "b draw").await;
}

#[tokio::test]
async fn a_handicap_stays_with_whoever_asked_for_it_also_in_a_rematch() {
    let app = App::start().await;
    let bot = json!({ "type": "bot", "level": 1 });
    for _ in 0..12 {
        let table = app.create(json!({ "game": "go", "handicap": 4, "opponent": bot })).await;
        app.watch_until(&table, |view| view["seq"] == 1).await;
        let next =
            TestGame::rematch(&app.run(&table, "b resign, b rematch").await, table.seats.clone());
        assert_eq!(app.view(&next).await["setup"]["computer"], "w");
    }
    let table = app.create(json!({ "game": "dango", "handicap": 2, "invite": true })).await;
    assert_eq!(app.view(&table).await["waiting"], "w");
    let giving = json!({ "game": "go", "handicap": 2, "color": "w", "opponent": bot });
    assert!(app.create(giving).await.seats["w"].is_string());
}

#[tokio::test]
async fn a_list_tells_of_requests_and_a_view_of_their_answers() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go" })).await;
    let listed = async || app.get(&format!("/api/games?ids={}", table.id())).await.1[0].take();
    app.run(&table, "b C3, w D4, b ask-takeback 1").await;
    assert_eq!(listed().await["takeback_asked_by"], "b");
    let view = app.run(&table, "w decline-takeback, w ask-takeback 2, w decline-takeback").await;
    assert_eq!(view["takeback"]["ended"], json!({ "b": "declined", "w": "withdrawn" }));

    let withdrawn = app.run(&table, "b resign, b rematch, b decline-rematch").await;
    assert_eq!(withdrawn["rematch"]["declined_by"], json!(null));
    app.run(&table, "b rematch, w decline-rematch").await;
    assert_eq!(listed().await["rematch"]["declined_by"], "w");
    let agreed = app.run(&table, "b rematch, w rematch").await;
    assert_eq!(listed().await["rematch"]["game"], agreed["rematch"]["game"].as_str().unwrap());
}
