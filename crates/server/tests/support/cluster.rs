//! A throw-away PostgreSQL on loopback, for tests and the load benchmark.

use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use dango_test_inputs::path_to;

/// Waits for its input to close, which happens however the test ends, and then clears up.
const CARETAKER: &str =
    r#"trap '' INT TERM; read -r _; "$1/pg_ctl" stop -D "$2/data" -m immediate; rm -rf "$2""#;

pub(crate) struct Cluster {
    programs: PathBuf,
    folder: PathBuf,
    port: u16,
    databases: AtomicU32,
    caretaker: Child,
}

impl Cluster {
    /// Panics where PostgreSQL is not installed, so a test that calls it has `#[needs(pg_ctl)]`.
    pub(crate) fn start() -> Self {
        let programs = path_to!(pg_ctl).parent().unwrap().to_owned();
        let made = run(as_owner("mktemp").args(["-d", "/tmp/dango-postgres.XXXXXX"]));
        let folder = PathBuf::from(made.trim());
        let mut caretaker = as_owner("sh");
        caretaker.args(["-c", CARETAKER, "sh"]).args([&programs, &folder]);
        caretaker.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let caretaker = caretaker.spawn().unwrap();

        let cluster = Self { programs, folder, port: free_port(), databases: 0.into(), caretaker };
        let settings = ["-U", "dango", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
        run(cluster.program("initdb").args(settings));
        cluster.resume();
        cluster
    }

    /// The URL of a new, empty database.
    pub(crate) fn new_database(&self) -> String {
        let name = format!("games{}", self.databases.fetch_add(1, Ordering::Relaxed));
        let port = self.port.to_string();
        run(self.program("createdb").args(["-h", "127.0.0.1", "-p", &port, "-U", "dango", &name]));
        format!("postgres://dango@127.0.0.1:{port}/{name}")
    }

    /// Stops it without warning, so that it must recover from its log.
    pub(crate) fn crash(&self) {
        run(self.program("pg_ctl").args(["stop", "-m", "immediate"]));
    }

    pub(crate) fn resume(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k '' -N 300", self.port);
        let mut start = self.program("pg_ctl");
        run(start.args(["start", "-t", "300", "-o", &options, "-l"]).arg(self.folder.join("log")));
    }

    fn program(&self, name: &str) -> Command {
        let mut command = as_owner(self.programs.join(name));
        command.env("PGDATA", self.folder.join("data"));
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.caretaker.wait();
    }
}

/// PostgreSQL refuses to run as root.
fn as_owner(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir("/");
    #[cfg(unix)]
    {
        use std::os::unix::process::CommandExt;
        let id = |args: &[&str]| run(Command::new("id").args(args)).trim().parse().unwrap();
        if id(&["-u"]) == 0 {
            let known = Command::new("id").arg("postgres").output().unwrap().status.success();
            let user = if known { "postgres" } else { "nobody" };
            command.uid(id(&["-u", user])).gid(id(&["-g", user]));
        }
    }
    command
}

/// One below those that the system hands out, so that nothing takes it while the cluster is down.
fn free_port() -> u16 {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    let next = || (std::process::id() * 16 + TRIED.fetch_add(1, Ordering::Relaxed)) % 12_000;
    let mut ports = std::iter::repeat_with(|| 20_000 + next() as u16).take(1000);
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
