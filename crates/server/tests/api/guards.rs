//! Other sites, other names, and limits.

use std::num::NonZeroU32;
use std::time::Duration;

use dango_server::Config;
use serde_json::json;
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::app::*;

fn limited(name: &'static str, most: u32) -> impl FnOnce(&mut Config) {
    move |config| config.limits.set(name, NonZeroU32::new(most).unwrap()).unwrap()
}

async fn create_with(app: &App, headers: &[(&str, &str)]) -> Answer {
    let request = app.posting("/api/games").json(&json!({ "game": "go" }));
    send(headers.iter().fold(request, |request, (name, value)| request.header(*name, *value))).await
}

/// The status of a WebSocket handshake.
async fn handshake(app: &App, table: &TestGame, origin: &str) -> u16 {
    let mut request = app.socket_url(table).into_client_request().unwrap();
    request.headers_mut().insert("origin", origin.parse().unwrap());
    match connect_async(request).await {
        Ok((_, response)) => response.status().as_u16(),
        Err(Error::Http(response)) => response.status().as_u16(),
        Err(other) => panic!("{other}"),
    }
}

#[tokio::test]
async fn a_page_of_another_site_can_neither_write_nor_open_a_socket() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go" })).await;
    for origin in
        ["https://other.example", "null", "http://127.0.0.1:1", "http://127.0.0.1.other.example"]
    {
        assert_problem(create_with(&app, &[("origin", origin)]).await, (403, "wrong-origin"));
        assert_eq!(handshake(&app, &table, origin).await, 403);
    }
    assert_eq!(create_with(&app, &[("origin", &app.url)]).await.0, 201);
    assert_eq!(handshake(&app, &table, &app.url).await, 101);
}

#[tokio::test]
async fn on_loopback_only_its_own_names_are_answered() {
    let app = App::start().await;
    for path in ["/", "/api/lobby"] {
        for (host, status) in [
            ("other.example", 403),
            ("localhost.other.example:80", 403),
            ("localhost:8361", 200),
            ("[::1]:8361", 200),
        ] {
            let response = app.request(path).header("host", host).send().await.unwrap();
            assert_eq!(response.status(), status, "{host}{path}");
        }
    }
}

#[tokio::test]
async fn behind_a_proxy_the_public_name_is_its_own_and_limits_follow_the_forwarded_address() {
    let app = App::start_with(|config| {
        (config.public_url, config.behind_proxy) = ("https://go.example.org/".parse().ok(), true);
        limited("games-per-hour", 1)(config);
    })
    .await;
    let from = async |addresses| {
        let (host, origin) = (("host", "go.example.org"), ("origin", "https://go.example.org"));
        create_with(&app, &[host, origin, ("x-forwarded-for", addresses)]).await.0
    };
    assert_eq!([from("192.0.2.1").await, from("192.0.2.2").await], [201, 201]);
    assert_eq!(from("192.0.2.3, 192.0.2.1").await, 429, "only the proxy's own word counts");
    assert_eq!([from("2001:db8::1").await, from("2001:db8::2").await], [201, 429]);
    let address = app.get("/api/address").await.1;
    assert_eq!(address, json!({ "origin": "https://go.example.org", "local_only": false }));
}

#[tokio::test]
async fn too_many_new_games_are_refused_whatever_address_the_client_claims() {
    let app = App::start_with(limited("games-per-hour", 2)).await;
    let table = app.create(json!({ "game": "go", "opponent": { "type": "same-screen" } })).await;
    app.create(json!({ "game": "go" })).await;
    let claimed = create_with(&app, &[("x-forwarded-for", "192.0.2.1")]).await;
    assert_problem(claimed, (429, "too-many-new-games"));
    app.run(&table, "b resign").await;
    assert_problem(app.try_act(&table, "b", action("rematch")).await, (429, "too-many-new-games"));
    let response = app.posting("/api/games").body(r#"{"game":"go"}"#).send().await.unwrap();
    let wait: u32 = response.headers()["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((1..=1800).contains(&wait));
}

#[tokio::test]
async fn a_socket_too_many_is_refused_until_one_closes() {
    for limit in ["sockets", "sockets-per-address"] {
        let app = App::start_with(limited(limit, 1)).await;
        let table = app.create(json!({ "game": "go" })).await;
        let first = app.watch(&table).await;
        assert_eq!(handshake(&app, &table, &app.url).await, 429);
        drop(first);
        eventually(async || (handshake(&app, &table, &app.url).await == 101).then_some(())).await;
    }
}

#[tokio::test]
async fn a_socket_that_says_anything_but_its_token_is_closed() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go" })).await;
    for text in ["hello".to_owned(), json!({ "token": "wrong" }).to_string()] {
        let mut socket = app.watch(&table).await;
        socket.say(&text).await;
        assert_eq!(socket.closing_code().await, 1008);
    }
    let mut socket = app.watch(&table).await;
    socket.until("view", |_| true).await;
    socket.say(&format!("{:2000}", json!({ "token": table.token("b") }).to_string())).await;
    assert!(socket.is_closed().await, "a message past the limit is not read");
}

#[tokio::test]
async fn chat_is_limited_for_each_seat() {
    let app = App::start_with(limited("chat-per-minute", 1)).await;
    let table = app.create(json!({ "game": "go" })).await;
    assert_eq!(app.say(&table, "b", "one").await.0, 201);
    assert_problem(app.say(&table, "b", "two").await, (429, "too-much-chat"));
    assert_eq!(app.say(&table, "w", "three").await.0, 201);
}

#[tokio::test]
async fn an_address_that_has_used_up_its_work_can_still_play_and_count() {
    let app = App::start_with(limited("work-per-minute", 1)).await;
    let open = async || send(app.posting("/api/records/open").body("(;SZ[5])")).await;
    assert_eq!(open().await.0, 200);
    assert_problem(open().await, (429, "too-much-work"));
    let table = app.create(json!({ "game": "go", "size": 5 })).await;
    assert!(app.run(&table, "b C3, w pass, b pass").await["count"].is_object());
}

#[tokio::test]
async fn work_is_refused_while_the_room_is_full_and_a_stalled_upload_holds_up_no_game() {
    let app = App::start_with(limited("work", 1)).await;
    let mut stalled = std::net::TcpStream::connect(app.url.trim_start_matches("http://")).unwrap();
    let head = "POST /api/records/open HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n(;";
    std::io::Write::write_all(&mut stalled, head.as_bytes()).unwrap();
    eventually(async || app.text("/metrics").await.contains("dango_work 1").then_some(())).await;

    let open = async || send(app.posting("/api/records/open").body("(;SZ[5])")).await;
    assert_problem(open().await, (429, "server-busy"));
    app.run(&app.create(json!({ "game": "go" })).await, "b C3").await;
    drop(stalled);
    eventually(async || (open().await.0 == 200).then_some(())).await;
}

#[tokio::test]
async fn a_busy_computer_takes_no_new_game_and_people_play_on() {
    let app = App::start_with(|config| {
        config.bot_pause = Duration::from_secs(3600);
        limited("bot-turns", 1)(config);
    })
    .await;
    let wanted = json!({ "game": "go", "color": "b", "opponent": { "type": "bot", "level": 1 } });
    app.run(&app.create(wanted.clone()).await, "b C3").await;
    assert_problem(send(app.posting("/api/games").json(&wanted)).await, (429, "bot-busy"));
    app.run(&app.create(json!({ "game": "go" })).await, "b C3, w D4").await;
}

#[tokio::test]
async fn metrics_count_by_route_and_name_no_game() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "go" })).await;
    app.run(&table, "b C3").await;
    let _socket = app.watch(&table).await;
    let metrics = app.text("/metrics").await;
    let answered = r#"dango_requests_total{route="/api/games/{id}/actions",status="200"} 1"#;
    for line in [answered, "dango_games_total 1", "dango_entries_total 1", "dango_sockets 1"] {
        assert!(metrics.lines().any(|found| found == line), "{line} in {metrics}");
    }
    assert!(!metrics.contains(table.id()));
}

#[tokio::test]
async fn metrics_do_not_pass_through_a_proxy_unless_they_are_public() {
    let direct = ("accept", "*/*");
    let (forwarded, named) = (("x-forwarded-for", "127.0.0.1"), ("host", "go.example.org"));
    for (has_public_url, behind_proxy, public_metrics, (name, value), status) in [
        (false, false, false, direct, 200),
        (false, false, false, forwarded, 403),
        (false, false, false, ("forwarded", "for=192.0.2.1"), 403),
        (true, true, false, direct, 200),
        (true, true, false, forwarded, 403),
        (true, true, false, named, 403),
        (true, false, false, direct, 403),
        (true, true, true, forwarded, 200),
    ] {
        let app = App::start_with(|config| {
            config.public_url = "https://go.example.org".parse().ok().filter(|_| has_public_url);
            (config.behind_proxy, config.public_metrics) = (behind_proxy, public_metrics);
        })
        .await;
        let response = app.request("/metrics").header(name, value).send().await.unwrap();
        assert_eq!(response.status(), status, "{has_public_url} {behind_proxy} {name}");
    }
}
