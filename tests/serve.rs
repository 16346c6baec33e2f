//! `dango serve` as an operator meets it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};

fn dango(args: &[&str], database: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dango"));
    command
        .args(args)
        .env("DANGO_LISTEN", "127.0.0.1:0")
        .env("DANGO_DATABASE", format!("sqlite://{}", database.display()));
    command
}

/// The exit code and the message of a start that must fail.
fn refusal(mut command: Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    assert_eq!(output.stdout, b"");
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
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

    Command::new("sh").args(["-c", &format!("kill -INT {}", server.id())]).status().unwrap();
    assert!(server.wait().unwrap().success());
    assert!(answer.starts_with("HTTP/1.0 200"), "{answer}");
    assert!(home.path().join(".local/share/dango/dango.db").is_file());
}
