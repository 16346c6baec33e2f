//! Values that several subcommands take.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use dango_rules::{Deck, Size, SizeError};

/// The most games that run at once.
pub(crate) const MAX_JOBS: usize = 256;
const SECONDS_IN_A_DAY: f64 = 86_400.0;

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

/// A seed for a run that names none. It is short, so that it is easy to give back.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

/// Reads a built-in deck's name, ids of cards between commas, or the path of a deck file.
pub(crate) fn deck(name: &str) -> anyhow::Result<Deck> {
    let is_path = name.contains(['.', '/', '\\']) || Path::new(name).is_file();
    if !is_path || Deck::named(name).is_some() {
        return name.parse().map_err(crate::exit::usage);
    }
    let read = || -> anyhow::Result<Deck> {
        let file = io::Read::take(std::fs::File::open(name)?, Deck::MAX_FILE_BYTES as u64 + 1);
        Ok(Deck::from_toml(&io::read_to_string(file)?)?)
    };
    read().map_err(|error| error.context(name.to_owned()))
}
