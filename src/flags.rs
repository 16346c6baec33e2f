//! Values that several subcommands take.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use dango_rules::{Size, SizeError};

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
