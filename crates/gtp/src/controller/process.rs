//! An engine's child process, which may fail to read, to answer or to exit.
//!
//! Each pipe has a thread, so that the caller only ever waits with a deadline.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::command::EngineCommand;
use super::error::{ControllerError, excerpt};

const MAX_RESPONSE_BYTES: u64 = 1 << 20;
const MAX_LOG_LINE_BYTES: u64 = 1024;
/// How long an engine may take to end once it is asked to, or has closed its output.
const GRACE: Duration = Duration::from_millis(500);

enum Response {
    Success(String),
    Failure(String),
    NotGtp(String),
    TooLong,
}

/// Dropping it kills the engine and waits for it.
#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    commands: Sender<String>,
    responses: Receiver<Response>,
    last_words: Receiver<String>,
}

impl Process {
    pub(super) fn spawn(command: &EngineCommand) -> io::Result<Self> {
        let (child_input, mut input) = io::pipe()?;
        let (output, child_output) = io::pipe()?;
        let (log, child_log) = io::pipe()?;
        let (commands, to_write) = mpsc::channel::<String>();
        let (answered, responses) = mpsc::sync_channel(0);
        let (logged, last_words) = mpsc::channel();
        let worker = || thread::Builder::new().name("gtp-pipe".into());
        worker()
            .spawn(move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        worker().spawn(move || forward_responses(BufReader::new(output), &answered))?;
        worker().spawn(move || logged.send(last_line(BufReader::new(log))))?;

        let mut builder = Command::new(command.program());
        builder.args(command.args());
        builder.stdin(Stdio::from(child_input)).stdout(child_output).stderr(child_log);
        // In a group of its own, an engine behind a wrapper script can be killed with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut builder, 0);
        Ok(Self { child: builder.spawn()?, commands, responses, last_words })
    }

    /// Sends one line and waits for its response.
    pub(super) fn ask(&self, line: &str, limit: Duration) -> Result<String, ControllerError> {
        let command = excerpt(line.split_whitespace().next().unwrap_or(""));
        // If the engine has stopped reading, that shows below as an exit or a time-out.
        let _ = self.commands.send(format!("{line}\n"));
        Err(match self.responses.recv_timeout(limit) {
            Ok(Response::Success(text)) => return Ok(text),
            Ok(Response::Failure(text)) => {
                ControllerError::Refused { command: excerpt(line), reason: excerpt(&text) }
            }
            Ok(Response::NotGtp(text)) => {
                ControllerError::Nonsense { command, answer: excerpt(&text) }
            }
            Ok(Response::TooLong) => ControllerError::Flooded { command },
            Err(RecvTimeoutError::Timeout) => ControllerError::TimedOut { command, limit },
            Err(RecvTimeoutError::Disconnected) => {
                let last_words = self.last_words.recv_timeout(GRACE).unwrap_or_default();
                ControllerError::Died { command, last_words }
            }
        })
    }

    /// Gives the engine a moment to end by itself.
    pub(super) fn quit(self) {
        let asked = Instant::now();
        if self.ask("quit", GRACE).is_ok() {
            let _ = self.responses.recv_timeout(GRACE.saturating_sub(asked.elapsed()));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The child has not been waited for, so its id can't have passed to another process.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn forward_responses(mut output: impl BufRead, answered: &SyncSender<Response>) {
    while let Some(response) = read_response(&mut output)
        && answered.send(response).is_ok()
    {}
}

/// The next response, or `None` if the output ends before it does.
fn read_response(output: impl BufRead) -> Option<Response> {
    let mut output = output.take(MAX_RESPONSE_BYTES);
    let mut text = String::new();
    loop {
        let mut line = Vec::new();
        if output.read_until(b'\n', &mut line).ok()? == 0 || !line.ends_with(b"\n") {
            return (output.limit() == 0).then_some(Response::TooLong);
        }
        let line = String::from_utf8_lossy(&line).replace('\r', "");
        if text.is_empty() && line.trim().is_empty() {
            continue;
        } else if text.is_empty() && !line.starts_with(['=', '?']) {
            return Some(Response::NotGtp(line));
        } else if line == "\n" {
            break;
        }
        text += &line;
    }
    let body = text[1..].trim_start_matches(|letter: char| letter.is_ascii_digit()).trim().into();
    Some(if text.starts_with('=') { Response::Success(body) } else { Response::Failure(body) })
}

/// Reads the engine's standard error to its end and returns the last line. Unread, the pipe would
/// fill and block the engine.
fn last_line(mut log: impl BufRead) -> String {
    let (mut last, mut line) = (Vec::new(), Vec::new());
    while log.by_ref().take(MAX_LOG_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|n| n > 0) {
        if !line.trim_ascii().is_empty() {
            std::mem::swap(&mut last, &mut line);
        }
        line.clear();
    }
    excerpt(&String::from_utf8_lossy(&last))
}
