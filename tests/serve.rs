//! `dango serve`, `backup` and `verify` as an operator meets them.

#[path = "../crates/server/tests/support/node.rs"]
mod node;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};

use futures_util::{SinkExt, StreamExt};
use node::Node;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

fn dango(args: &[&str], database: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dango"));
    command
        .args(args)
        .env("DANGO_LISTEN", "127.0.0.1:0")
        .env("DANGO_NETWORK", "none")
        .env("DANGO_DATABASE", format!("sqlite://{}", database.display()));
    command
}

/// The exit code and the message of a start that must fail.
fn refusal(mut command: Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    assert_eq!(output.stdout, b"");
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[cfg(unix)]
fn signal(name: &str, process: u32) {
    Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status().unwrap();
}

fn start(database: &Path, flags: &[&str], log: Stdio) -> Node {
    Node::start(
        env!("CARGO_BIN_EXE_dango"),
        &format!("sqlite://{}", database.display()),
        flags,
        log,
    )
}

fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

/// Makes a Dango game in which Black draws and resigns. Gives its path, Black's token, and the seed.
async fn short_game(node: &Node) -> [String; 3] {
    let post = async |path: &str, token: &str, body: Value| {
        let request = client().post(node.url.clone() + path).bearer_auth(token).json(&body);
        request.send().await.unwrap().error_for_status().unwrap().json::<Value>().await.unwrap()
    };
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let made = post("/api/games", "", json!({ "game": "dango" })).await;
    let (path, token) = (format!("/api/games/{}", text(&made["id"])), text(&made["seats"]["b"]));
    let actions = format!("{path}/actions");
    post(&actions, &token, json!({ "seq": 0, "action": { "type": "draw" } })).await;
    let view = post(&actions, &token, json!({ "seq": 1, "action": { "type": "resign" } })).await;
    [path, token, text(&view["deal"]["seed"])]
}

async fn record(node: &Node, path: &str) -> String {
    let response = client().get(format!("{}{path}/sgf", node.url)).send().await.unwrap();
    response.error_for_status().unwrap().text().await.unwrap()
}

#[test]
fn a_port_in_use_is_named_and_no_database_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let (code, message) =
        refusal(dango(&["serve", "--listen", &address], &folder.path().join("new/games.db")));
    assert_eq!(code, Some(1));
    assert!(
        message.contains(&format!("{address} is already in use")) && message.contains("--listen"),
        "{message}"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_data_folder_that_cannot_be_written_is_named() {
    // A file in the folder's place stops even the superuser.
    let file = tempfile::NamedTempFile::new().unwrap();
    let database = file.path().join("games.db");
    let (code, message) = refusal(dango(&["serve"], &database));
    assert_eq!(code, Some(1));
    assert!(message.contains(&format!("can't keep games in {}", database.display())), "{message}");
}

#[test]
fn a_bad_address_url_or_engine_says_what_is_expected_and_repeats_no_password() {
    let folder = tempfile::tempdir().unwrap();
    for (flag, value, code, expected) in [
        ("--listen", "8000", 1, "127.0.0.1:8000"),
        ("--database", "mysql://club:secret@localhost/go", 1, "sqlite://PATH"),
        ("--database", "postgres://club:secret@localhost:port/go", 1, "postgres://USER"),
        (
            "--database",
            "postgres://club:secret@%2Fnowhere/go",
            1,
            "can't keep games in postgres:///nowhere:5432/go",
        ),
        ("--database", "postgres://%2Fnowhere/go?sslpassword=secret", 1, "sslpassword is not"),
        ("--database", "postgres://%2Fnowhere/go?password=secret", 1, "can't keep games"),
        ("--database", "postgres://%2Fnowhere/go?token=secret", 1, "parameter 1"),
        ("--limit", "chat=5", 2, "chat-per-minute"),
        ("--limit", "sockets=0", 2, "from 1"),
        ("--public-url", "https://example.org/go", 2, "no path"),
        ("--engine", "gnugo", 2, "NAME=COMMAND"),
    ] {
        let refused = refusal(dango(&["serve", flag, value], &folder.path().join("games.db")));
        assert!(
            refused.0 == Some(code)
                && refused.1.contains(expected)
                && !refused.1.contains("secret"),
            "{refused:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn the_environment_is_checked_like_the_url_and_the_password_file_is_not_logged() {
    let mut passwords = tempfile::NamedTempFile::new().unwrap();
    passwords.write_all(b"secret\n").unwrap();
    for (name, value, expected) in [
        ("PGCHANNELBINDING", "require", "PGCHANNELBINDING is not supported"),
        ("PGPASSFILE", passwords.path().to_str().unwrap(), "can't keep games"),
    ] {
        let mut command =
            dango(&["serve", "--database", "postgres://%2Fnowhere/go"], Path::new(""));
        command.env(name, value);
        let (_, message) = refusal(command);
        assert!(message.contains(expected) && !message.contains("secret"), "{message}");
    }
}

/// The limit only keeps a broken test from hanging.
#[cfg(target_os = "linux")]
async fn eventually(mut is_so: impl AsyncFnMut() -> bool) {
    let waiting = async { while !is_so().await {} };
    tokio::time::timeout(std::time::Duration::from_secs(120), waiting).await.unwrap();
}

/// The server, and its greeting, which comes in one write.
#[cfg(target_os = "linux")]
fn greeted(mut command: Command) -> (Node, String) {
    let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut node = Node { url: String::new(), process };
    let mut output = BufReader::new(node.process.stdout.take().unwrap());
    let greeting = String::from_utf8(output.fill_buf().unwrap().to_vec()).unwrap();
    node.url = greeting.lines().next().unwrap().replace("Dango is at ", "");
    (node, greeting)
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_shared_server_listens_on_every_address_and_a_container_shows_none_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    for (args, in_container) in [(&["--share"][..], false), (&["serve", "--share"], true)] {
        let mut command = dango(args, &folder.path().join("games.db"));
        command.env("DANGO_IN_CONTAINER", in_container.to_string());
        for screen in ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"] {
            command.env_remove(screen);
        }
        let (node, greeting) = greeted(command);
        // A server that listened on 127.0.0.1 alone would not answer at this other loopback address.
        let url = node.url.replace("127.0.0.1", "127.0.0.2") + "/api/address";
        let address: Value = client().get(url).send().await.unwrap().json().await.unwrap();
        match address["origin"].as_str() {
            Some(origin) => assert!(!in_container && greeting.contains(origin), "{greeting}"),
            None => assert!(greeting.contains("--public-url"), "{greeting}"),
        }
    }
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn while_the_disk_takes_no_writes_games_are_read_and_clocks_stand_still() {
    let folder = tempfile::tempdir().unwrap();
    let database = format!("sqlite://{}", folder.path().join("games.db").display());
    // With the signal ignored, a write past the limit on a file's size fails as it does past a quota.
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap '' XFSZ; exec "$@""#, "sh", env!("CARGO_BIN_EXE_dango")]);
    command.args(["serve", "--listen", "127.0.0.1:0", "--database", &database]);
    let (node, _) = greeted(command);
    let limit_files = |bytes: &str| {
        let flags = [format!("--pid={}", node.process.id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(flags).status().unwrap().success());
    };
    let get = async |path: &str| client().get(node.url.clone() + path).send().await.unwrap();
    let json_of = async |response: reqwest::Response| response.json::<Value>().await.unwrap();
    let [path, ..] = short_game(&node).await;
    let sgf = record(&node, &path).await;

    limit_files("1");
    let create = client().post(format!("{}/api/games", node.url)).json(&json!({ "game": "go" }));
    for refused in [create.send().await.unwrap(), get("/healthz").await] {
        assert_eq!(refused.status(), 503);
        assert_eq!(json_of(refused).await["code"], "disk-error");
    }
    let now = async || json_of(get(&format!("{path}/pulse")).await).await["now"].as_i64().unwrap();
    let pause = || tokio::time::sleep(std::time::Duration::from_millis(100));
    eventually(async || {
        let before = now().await;
        pause().await;
        now().await == before
    })
    .await;
    assert_eq!(record(&node, &path).await, sgf);
    assert_eq!(get("/api/lobby").await.status(), 200);

    limit_files("unlimited");
    short_game(&node).await;
    eventually(async || get("/healthz").await.status() == 200).await;
}

#[test]
#[cfg(target_os = "linux")]
fn dango_alone_serves_from_the_users_data_folder_and_stops_cleanly() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dango"));
    command.env_clear().env("HOME", home.path()).env("DANGO_LISTEN", "127.0.0.1:0");
    let mut server = command.stdout(Stdio::piped()).spawn().unwrap();
    let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let mut answer = String::new();
    let mut stream =
        TcpStream::connect(greeting.strip_prefix("Dango is at http://").unwrap()).unwrap();
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();

    signal("INT", server.id());
    assert!(server.wait().unwrap().success());
    assert!(answer.starts_with("HTTP/1.0 200"), "{answer}");
    assert!(home.path().join(".local/share/dango/dango.db").is_file());
}

#[tokio::test]
#[cfg(unix)]
async fn it_stops_cleanly_with_clients_connected_and_its_fullest_log_has_no_secret() {
    let folder = tempfile::tempdir().unwrap();
    let (database, log) = (folder.path().join("games.db"), folder.path().join("log"));
    let flags = ["--log", "trace", "--log-json"];
    let mut node = start(&database, &flags, std::fs::File::create(&log).unwrap().into());
    let [path, token, seed] = short_game(&node).await;
    let updates = format!("{}{path}/updates", node.url.replace("http", "ws"));
    let (mut socket, _) = tokio_tungstenite::connect_async(updates).await.unwrap();
    socket.send(json!({ "token": token }).to_string().into()).await.unwrap();
    while !socket.next().await.unwrap().unwrap().to_string().contains(r#""connected":{"b":true"#) {}
    let mut stalled = TcpStream::connect(node.url.trim_start_matches("http://")).unwrap();
    stalled.write_all(b"POST /api/games HTTP/1.1\r\nContent-Length: 99\r\n\r\n{").unwrap();

    signal("TERM", node.process.id());
    let farewell = loop {
        if let Message::Close(frame) = socket.next().await.unwrap().unwrap() {
            break frame.unwrap();
        }
    };
    assert_eq!(u16::from(farewell.code), 1001);
    assert!(node.process.wait().unwrap().success());

    let log = std::fs::read_to_string(log).unwrap();
    let events: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().any(|event| event["route"] == "/api/games" && event["status"] == 201));
    assert!(!log.contains(&token) && !log.contains(&seed), "{log}");
}

#[tokio::test]
async fn a_backup_is_taken_from_a_running_server_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [live, backup, restored] =
        ["live", "backup", "restored"].map(|name| folder.path().join(name));
    let save = || dango(&["backup", backup.to_str().unwrap()], &live);
    let restore = |into| dango(&["backup", "--restore", backup.to_str().unwrap()], into);
    assert!(refusal(save()).1.contains("can't read games from"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    let node = start(&live, &[], Stdio::null());
    let [path, ..] = short_game(&node).await;
    assert!(save().output().unwrap().status.success());
    assert!(refusal(save()).1.contains("exists already"));
    assert!(refusal(restore(&live)).1.contains("already holds games"));
    assert!(restore(&restored).output().unwrap().status.success());
    assert_eq!(
        record(&start(&restored, &[], Stdio::null()), &path).await,
        record(&node, &path).await
    );
}

#[tokio::test]
async fn the_servers_record_verifies_and_a_doctored_one_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let (database, file) = (folder.path().join("games.db"), folder.path().join("game.sgf"));
    let node = start(&database, &[], Stdio::null());
    let [path, _, seed] = short_game(&node).await;
    let (sgf, hash) = (record(&node, &path).await, dango_record::Deal::new(&seed, 0).hash);
    let verify = |sgf: &str, hash: &str| {
        std::fs::write(&file, sgf).unwrap();
        dango(&["verify", "--hash", hash, file.to_str().unwrap()], &database)
    };
    let fair = verify(&sgf, &hash[..16]).output().unwrap();
    assert!(
        fair.status.success() && String::from_utf8(fair.stdout).unwrap().contains("checked: 1.")
    );

    let other_hash = dango_record::Deal::new("another", 0).hash;
    for (sgf, hash, cause) in [
        (&*sgf, &other_hash, "another hash"),
        (&sgf.replace(&seed, "another"), &hash, "does not have the hash"),
        (&sgf.replace("DGSEED", "XX"), &hash, "still secret"),
        ("(;SZ[9];B[cc])", &hash, "no hash"),
    ] {
        let (code, message) = refusal(verify(sgf, hash));
        assert!(code == Some(1) && message.contains(cause), "{message}");
    }
}
