//! What the commands that read records share: going through the games of several files.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use dango_record::{MAX_BYTES, Record, Replay};
use dango_rules::printable;
use serde::Serialize;

/// A game that was read and played through.
pub(crate) struct Opened<'a> {
    /// The file's name as it was given.
    pub(crate) file: &'a str,
    /// The same made safe to print, with the game's number in a collection.
    pub(crate) label: String,
    /// All that the file holds, and which of its games this is, from 0.
    pub(crate) contents: &'a [u8],
    pub(crate) index: usize,
    pub(crate) record: Record,
    pub(crate) replay: Replay,
}

/// Where a record comes from, as in [`Opened`].
pub(crate) struct Source<'a> {
    pub(crate) file: &'a str,
    pub(crate) label: String,
    contents: &'a [u8],
    index: usize,
}

#[derive(Serialize)]
struct Failure<'a> {
    file: &'a str,
    error: String,
}

/// Shows each game of each file, and goes on after a bad one. Warnings and errors go to standard
/// error; with `json`, an error is also a line of output.
pub(crate) fn each_game(
    paths: &[PathBuf],
    json: bool,
    mut show: impl FnMut(&mut dyn Write, &Opened<'_>) -> io::Result<()>,
) -> anyhow::Result<ExitCode> {
    each_record(paths, json, |out, Source { file, label, contents, index }, record| {
        let replay = record.replay().map_err(bad_game)?;
        tell("warning", &label, &replay.warnings);
        show(out, &Opened { file, label, contents, index, record, replay })
    })
}

/// Like [`each_game`], with no look at the moves.
pub(crate) fn each_record(
    paths: &[PathBuf],
    json: bool,
    mut show: impl FnMut(&mut dyn Write, Source<'_>, Record) -> io::Result<()>,
) -> anyhow::Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut code = ExitCode::SUCCESS;
    for path in paths {
        let file = &*path.to_string_lossy();
        let name = printable(file);
        let mut fail = |out: &mut dyn Write, label: &str, error: String| {
            code = ExitCode::FAILURE;
            tell("error", label, [&error]);
            if json { write_json(out, &Failure { file, error }) } else { Ok(()) }
        };
        let bytes = contents(path).map_err(|error| format!("can't read the file: {error}"));
        let games = bytes
            .as_deref()
            .map_err(String::clone)
            .and_then(|bytes| dango_record::read(bytes).map_err(|error| error.to_string()));
        let games = match games {
            Ok(games) => games,
            Err(error) => {
                fail(&mut out, &name, error)?;
                out.flush()?;
                continue;
            }
        };
        let contents = bytes.as_deref().unwrap_or_default();
        for (index, game) in games.enumerate() {
            let number = index + 1;
            let label = if number == 1 { name.clone() } else { format!("{name}, game {number}") };
            let source = Source { file, label: label.clone(), contents, index };
            match game.map_err(bad_game).and_then(|record| show(&mut out, source, record)) {
                Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                    fail(&mut out, &label, error.to_string())?;
                }
                shown => shown?,
            }
            out.flush()?;
        }
    }
    Ok(code)
}

/// An error for `show` to give when only this game is at fault, so that the others are still shown.
pub(crate) fn bad_game(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.to_string())
}

pub(crate) fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    out.write_all((serde_json::to_string(value)? + "\n").as_bytes())
}

/// Reads one byte past the limit and no more, so that an endless input is refused too.
pub(crate) fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn tell(kind: &str, label: &str, messages: impl IntoIterator<Item = impl ToString>) {
    let lines: String = messages
        .into_iter()
        .map(|message| format!("{kind}: {label}: {}\n", printable(&message.to_string())))
        .collect();
    // A closed standard error must not stop the output.
    let _ = io::stderr().write_all(lines.as_bytes());
}
