//! Running the `dango` binary as a user would.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub(crate) const DANGO: &str = env!("CARGO_BIN_EXE_dango");

pub(crate) struct Run {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    pub(crate) fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), out, err }
    }

    pub(crate) fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub(crate) fn start(arguments: &[&str], input: &[u8]) -> Child {
    let mut command = Command::new(DANGO);
    // A network in the developer's data folder must not change what a test sees.
    command.env("DANGO_NETWORK", "none");
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child
}

pub(crate) fn dango(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    Run::of(start(arguments, input.as_ref()))
}
