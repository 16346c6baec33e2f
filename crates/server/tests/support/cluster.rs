//! A throw-away PostgreSQL on loopback, for tests and the load benchmark.

use std::io::{self, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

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
    /// `None`, with a loud word, where PostgreSQL is not installed.
    pub(crate) fn start() -> Option<Self> {
        let Some(programs) = programs() else {
            assert!(std::env::var_os("CI").is_none(), "CI must have PostgreSQL");
            // Straight to the stream, since the test runner hides what `eprintln!` says.
            let _ = writeln!(io::stderr(), "SKIPPED: PostgreSQL's pg_ctl is not installed");
            return None;
        };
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
        Some(cluster)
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

/// The folder with `pg_ctl`: on the path, or where Debian keeps it.
fn programs() -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let debian = Path::new("/usr/lib/postgresql").read_dir().into_iter().flatten().flatten();
    let mut folders =
        std::env::split_paths(&path).chain(debian.map(|found| found.path().join("bin")));
    let found = folders.find_map(|folder| folder.join("pg_ctl").canonicalize().ok())?;
    found.parent().map(Path::to_owned)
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
