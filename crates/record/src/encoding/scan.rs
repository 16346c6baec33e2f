//! Finds the end of a game in undecoded bytes, where the second byte of a character may look like
//! `\` or `]`.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GB18030, GBK, ISO_2022_JP, SHIFT_JIS};

use super::ESCAPE;
use crate::sgf_syntax::may_follow_value;

/// The game at the start of some bytes.
pub(super) struct Game<'a> {
    /// The game's bytes, without the backslashes that a writer put inside or after a two-byte
    /// character.
    pub(super) bytes: Cow<'a, [u8]>,
    /// How many of the given bytes it takes.
    pub(super) length: usize,
    pub(super) is_closed: bool,
}

pub(super) fn game<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Game<'a> {
    let mut needless = Vec::new();
    let mut depth = usize::from(bytes.starts_with(b";"));
    let (mut at, mut in_value, mut is_closed) = (0, false, false);
    while at < bytes.len() && !is_closed {
        let mut width = 1;
        match bytes[at] {
            ESCAPE if encoding == ISO_2022_JP => width = shifted_run(&bytes[at..]),
            lead @ 0x80.. if is_lead(lead, encoding) => {
                let (length, backslash) = two_byte_character(&bytes[at..]);
                needless.extend(backslash.map(|offset| at + offset));
                width = length;
            }
            b'\\' if in_value && matches!(bytes.get(at + 1), Some(b'\\' | b']')) => width = 2,
            b'[' => in_value = true,
            b']' => in_value = false,
            b'(' if !in_value => depth += 1,
            b')' if !in_value => {
                depth = depth.saturating_sub(1);
                is_closed = depth == 0;
            }
            _ => {}
        }
        at += width;
    }
    let length = at.min(bytes.len());
    Game { bytes: without(&bytes[..length], &needless), length, is_closed }
}

/// Whether the byte starts a character whose second byte may be ASCII punctuation.
fn is_lead(byte: u8, encoding: &'static Encoding) -> bool {
    if encoding == SHIFT_JIS {
        matches!(byte, 0x81..=0x9f | 0xe0..=0xfc)
    } else {
        [GBK, GB18030, BIG5].contains(&encoding) && matches!(byte, 0x81..=0xfe)
    }
}

/// How many bytes the character takes, and which of them is an escape to drop.
///
/// Some writers escape a second byte that looks like `\` or `]`, and some don't. Only what comes
/// next tells them apart.
fn two_byte_character(bytes: &[u8]) -> (usize, Option<usize>) {
    match &bytes[1..] {
        [b'\\', b'\\', b']', rest @ ..] if !may_follow_value(rest) => (2, None),
        [b'\\', b'\\', b'\\', b']', rest @ ..] if may_follow_value(rest) => (2, None),
        [b'\\', b'\\', ..] => (3, Some(1)),
        [b'\\', b']', rest @ ..] if !may_follow_value(rest) => (3, Some(1)),
        // A text that was cut off in the middle of a character.
        [b']', rest @ ..] if is_next_move(rest) => (1, None),
        _ => (2, None),
    }
}

fn is_next_move(rest: &[u8]) -> bool {
    matches!(rest.trim_ascii_start(), [b';', b'B' | b'W', b'[', ..])
}

/// The length of a run of ISO-2022-JP's two-byte characters, up to the escape that ends it.
fn shifted_run(bytes: &[u8]) -> usize {
    if bytes.get(1) != Some(&b'$') {
        return 3;
    }
    1 + bytes[1..].iter().take_while(|&&byte| byte != ESCAPE).count()
}

fn without<'a>(bytes: &'a [u8], sorted_places: &[usize]) -> Cow<'a, [u8]> {
    if sorted_places.is_empty() {
        return bytes.into();
    }
    let mut places = sorted_places.iter().peekable();
    bytes
        .iter()
        .enumerate()
        .filter(|(at, _)| places.next_if_eq(&at).is_none())
        .map(|(_, &byte)| byte)
        .collect()
}
