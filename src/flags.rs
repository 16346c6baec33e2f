//! Values that several subcommands take.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::builder::RangedU64ValueParser;
use dango_rules::{Deck, Language, Size, SizeError};
use directories::ProjectDirs;

/// The most games that run at once.
pub(crate) const MAX_JOBS: usize = 256;
const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// The values of `--lang`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Lang {
    En,
    Ru,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::En => Self::English,
            Lang::Ru => Self::Russian,
        }
    }
}

/// Reads a time, such as `0.5`.
pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let is_sane = |seconds: &f64| *seconds > 0.0 && *seconds <= SECONDS_IN_A_DAY;
    let seconds = text.parse().ok().filter(is_sane).map(Duration::from_secs_f64);
    seconds.ok_or_else(|| format!("a time is over 0 and at most {SECONDS_IN_A_DAY} seconds"))
}

/// Reads a whole number from 1 to `most`.
pub(crate) fn count(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

/// Reads a board's number of lines.
pub(crate) fn size(text: &str) -> Result<Size, SizeError> {
    Size::new(text.parse::<u8>().unwrap_or(0))
}

/// A random seed for a run that names none. It is short, so that it is easy to pass to `--seed`
/// later.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

/// Where the games and the network are kept by default. A user with no home folder has none.
pub(crate) fn data_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "Dango").map(|folders| folders.data_local_dir().to_owned())
}

/// Writes the file that `--out` names, where `-` is standard output.
pub(crate) fn write_file(out: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if out == Path::new("-") {
        return Ok(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())?);
    }
    std::fs::write(out, bytes).with_context(|| format!("can't write {}", out.display()))
}

/// The built-in deck of that name, or else the deck in that file.
pub(crate) fn deck(name_or_file: impl AsRef<Path>) -> anyhow::Result<Deck> {
    let path = name_or_file.as_ref();
    if let Some(deck) = path.to_str().and_then(Deck::named) {
        return Ok(deck);
    }
    let read = || {
        let file = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let names: Vec<_> = Deck::built_in().iter().map(Deck::name).collect();
                bail!("no such file, and the built-in decks are {}", names.join(", "));
            }
            file => file?,
        };
        let mut bytes = Vec::new();
        file.take(Deck::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Deck::from_bytes(&bytes)?)
    };
    read().with_context(|| path.display().to_string())
}
