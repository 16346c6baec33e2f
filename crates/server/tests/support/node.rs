//! A `dango serve` process on loopback.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// It is killed without warning when it is dropped.
pub(crate) struct Node {
    pub(crate) url: String,
    pub(crate) process: Child,
}

impl Node {
    pub(crate) fn start(
        binary: impl AsRef<OsStr>,
        database: &str,
        flags: &[&str],
        log: Stdio,
    ) -> Self {
        let mut command = Command::new(binary);
        command.env("DANGO_NETWORK", "none");
        command.args(["serve", "--listen", "127.0.0.1:0", "--database", database]).args(flags);
        let process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut node = Self { url: String::new(), process };
        let greeting = BufReader::new(node.process.stdout.take().unwrap()).lines().next();
        node.url = greeting.expect("the server did not start").unwrap().replace("Dango is at ", "");
        node
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
