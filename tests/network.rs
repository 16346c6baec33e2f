//! Getting the network, and how commands find it. Downloads go only to a mirror on loopback.
#![cfg(target_os = "linux")]

#[expect(dead_code, reason = "these tests need an environment of their own")]
mod common;
#[path = "../crates/server/tests/support/mirror.rs"]
mod mirror;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use common::{DANGO, Run};
use dango_bot::Network;
use dango_server::PublishedNetwork;
use dango_test_inputs::{needs, path_to};
use mirror::{Reply, start_mirror};
use serde_json::Value;
use tempfile::TempDir;

const SMALL: &str = "g170-b6c96-s175395328-d26788732.bin.gz";

/// A user with an empty home folder, and a mirror in place of the network's makers.
struct User {
    home: TempDir,
    program: PathBuf,
    mirror: String,
}

impl User {
    fn new(mirror: &str) -> Self {
        let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self { home, program: DANGO.into(), mirror: mirror.to_owned() }
    }

    fn data_folder(&self) -> PathBuf {
        self.home.path().join(".local/share/dango")
    }

    fn installed_file(&self) -> PathBuf {
        self.data_folder().join(&PublishedNetwork::get().file)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command.args(arguments).env_clear().current_dir(&self.home).env("HOME", self.home.path());
        command.env("DANGO_NETWORK_URL", &self.mirror).env("DANGO_LISTEN", "127.0.0.1:0");
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn runs(&self, arguments: &[&str]) -> Run {
        Run::of(self.command(arguments).spawn().unwrap())
    }

    /// What a server that is started with these arguments says of its network.
    fn served(&self, arguments: &[&str]) -> Value {
        let mut server = self.command(arguments).spawn().unwrap();
        let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next();
        let address = greeting.expect("it did not start").unwrap();
        let mut stream = TcpStream::connect(address.rsplit('/').next().unwrap()).unwrap();
        stream.write_all(b"GET /api/network HTTP/1.0\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        server.kill().unwrap();
        server.wait().unwrap();
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

fn write(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

#[needs(networks)]
#[test]
fn a_download_replaces_a_damaged_file_and_is_not_repeated() {
    let network = fs::read(path_to!(networks).join(&PublishedNetwork::get().file)).unwrap();
    let (url, replies) = start_mirror();
    let user = User::new(&url);
    write(&user.installed_file(), &network[..1000]);
    let refused = user.runs(&["serve"]);
    assert!(refused.code == Some(1) && refused.err.contains("dango network"), "{}", refused.err);

    replies.send(Reply::File(network.clone())).unwrap();
    drop(replies);
    for news in ["(11 MB) from 127.0.0.1", "already there"] {
        let run = user.runs(&["network"]);
        assert!(run.code == Some(0) && run.err.contains(news), "{}", run.err);
        assert_eq!(Path::new(run.out.trim_end()), user.installed_file());
    }
    assert!(fs::read(user.installed_file()).unwrap() == network);
    assert_eq!(user.data_folder().read_dir().unwrap().count(), 1);
}

#[test]
fn a_download_that_goes_wrong_says_why_and_leaves_no_file() {
    let (url, replies) = start_mirror();
    let user = User::new(&url.replace("//", "//club:secret@"));
    let other = vec![7; PublishedNetwork::get().bytes as usize];
    for (reply, cause) in [
        (Reply::NotFound, "404 Not Found"),
        (Reply::Cut(other.clone()), "the connection failed"),
        (Reply::File(other), "checksum is wrong"),
        (Reply::File(b"<h1>Sign in to use this Wi-Fi</h1>".into()), "which has 11138361 bytes"),
        (Reply::Endless, "which has 11138361 bytes"),
    ] {
        replies.send(reply).unwrap();
        let run = user.runs(&["network"]);
        assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
        assert!(run.err.contains(cause) && !run.err.contains("secret"), "{}", run.err);
        assert_eq!(user.home.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_download_goes_through_the_users_proxy() {
    let ((proxy, replies), (url, _)) = (start_mirror(), start_mirror());
    replies.send(Reply::NotFound).unwrap();
    let user = User::new(&url);
    let run = Run::of(user.command(&["network"]).env("http_proxy", proxy).spawn().unwrap());
    assert!(run.err.contains("404"), "{}", run.err);
}

#[test]
fn a_named_file_that_cannot_be_used_is_named_with_the_cause() {
    let user = User::new(&start_mirror().0);
    write(&user.home.path().join("notes.txt"), b"Some notes of mine");
    write(&user.home.path().join("newer.txt"), b"some-model\n15\n22\n19\n");
    let huge = File::create(user.home.path().join("huge.bin")).unwrap();
    huge.set_len(Network::MAX_FILE_BYTES as u64 + 1).unwrap();
    for (file, cause) in [
        ("missing.bin.gz", "No such file"),
        ("notes.txt", "not a KataGo model"),
        ("newer.txt", "version 15"),
        ("huge.bin", "too large"),
    ] {
        let run = user.runs(&["serve", "--network", file]);
        assert_eq!(run.code, Some(1));
        assert!(run.err.contains(file) && run.err.contains(cause), "{}", run.err);
    }
}

#[needs(networks)]
#[test]
fn the_flag_comes_before_the_data_folder_and_that_before_the_file_beside_the_program() {
    let small = path_to!(networks).join(SMALL);
    let mut user = User::new(&start_mirror().0);
    let status = user.served(&[]);
    assert!(status["state"] == "absent" && status["can_download"] == true, "{status}");

    user.program = user.home.path().join("dango");
    fs::hard_link(DANGO, &user.program).unwrap();
    let beside = user.home.path().join(&PublishedNetwork::get().file);
    fs::copy(&small, &beside).unwrap();
    assert_eq!(user.served(&[])["name"], SMALL.trim_end_matches(".bin.gz"));

    write(&user.installed_file(), b"damaged");
    assert!(user.runs(&["serve"]).err.contains(user.installed_file().to_str().unwrap()));
    assert_eq!(user.served(&["serve", "--network", small.to_str().unwrap()])["state"], "ready");
    let status = user.served(&["--network", "none"]);
    assert!(status["state"] == "absent" && status["can_download"] == false, "{status}");
}
