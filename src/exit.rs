//! How a command ends: 0 for success, 1 for bad input, 2 for bad usage.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Reports a command's error on standard error. A [`clap::Error`] is bad usage, and a closed pipe
/// is no error: the reader has all that it wants.
pub(crate) fn code(outcome: anyhow::Result<ExitCode>) -> ExitCode {
    match outcome.map_err(anyhow::Error::downcast::<clap::Error>) {
        Ok(code) => code,
        Err(Ok(usage)) => usage.exit(),
        Err(Err(error)) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(Err(error)) => {
            // If standard error is closed too, only the exit code can report the failure.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// An error for flags that don't go together, which only the command itself can tell.
pub(crate) fn usage(cause: impl Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, format!("{cause}\n")).into()
}

/// Whether our own output was closed. An I/O error wrapped in another error is about some other
/// pipe.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
