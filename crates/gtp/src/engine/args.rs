//! Reading a command's arguments.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use dango_rules::Point;

use super::failure::Failure;

pub(super) fn exactly<'a, const N: usize>(args: &[&'a str]) -> Result<[&'a str; N], Failure> {
    args.try_into().map_err(|_| {
        let noun = if N == 1 { "argument" } else { "arguments" };
        Failure::syntax(format!("expected {N} {noun}, not {}", args.len()))
    })
}

/// A value whose own error says what is expected, such as a colour or a vertex.
pub(super) fn value<T: FromStr<Err: Display>>(word: &str) -> Result<T, Failure> {
    word.parse().map_err(Failure::syntax)
}

/// The only argument.
pub(super) fn single<T: FromStr<Err: Display>>(args: &[&str]) -> Result<T, Failure> {
    let [word] = exactly(args)?;
    value(word)
}

/// The first argument, and the others.
pub(super) fn leading<'a, T: FromStr<Err: Display>>(
    args: &'a [&'a str],
) -> Result<(T, &'a [&'a str]), Failure> {
    let (first, rest) = args.split_first().unwrap_or((&"", &[]));
    Ok((value(first)?, rest))
}

/// A whole number. One that is too large becomes `u32::MAX`, so that the command reports it as out
/// of range.
pub(super) fn whole(word: &str) -> Result<u32, Failure> {
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Failure::syntax("expected a whole number"));
    }
    Ok(word.parse().unwrap_or(u32::MAX))
}

/// A time in seconds. GTP specifies whole seconds, but controllers also send fractions, and
/// negative times when a player is late.
pub(super) fn seconds(word: &str) -> Result<Duration, Failure> {
    let seconds = word.parse::<f64>().ok().filter(|seconds| seconds.is_finite());
    let seconds = seconds.ok_or_else(|| Failure::syntax("expected a number of seconds"))?;
    Ok(Duration::from_secs_f64(seconds.clamp(0.0, u32::MAX.into())))
}

pub(super) fn vertices(words: &[&str]) -> Result<Vec<Point>, Failure> {
    words.iter().map(|word| value(word)).collect()
}

/// The points of a move: none for `pass`.
pub(super) fn move_points(words: &[&str]) -> Result<Vec<Point>, Failure> {
    match words {
        [] => Err(Failure::syntax("expected a vertex or pass")),
        [word] if word.eq_ignore_ascii_case("pass") => Ok(Vec::new()),
        _ => vertices(words),
    }
}
