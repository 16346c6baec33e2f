//! Cleans up a deck file's text after editors, chats and word processors, without changing its line
//! numbers.

use super::limits::MAX_FILE_BYTES;
use crate::{DeckError, DeckFault};

pub(super) fn check_size(file: &[u8]) -> Result<(), DeckError> {
    if file.len() > MAX_FILE_BYTES {
        return Err(DeckError { line: 1, fault: DeckFault::FileTooLarge });
    }
    Ok(())
}

pub(super) fn line_at(file: &[u8], offset: usize) -> usize {
    1 + file.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

pub(super) fn decoded(file: &[u8]) -> Result<String, DeckError> {
    check_size(file)?;
    let unreadable = |offset| DeckError { line: line_at(file, offset), fault: DeckFault::Encoding };
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = bytes.as_chunks() else { return Err(unreadable(0)) };
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(|_| unreadable(0))
    };
    match file {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if file.contains(&0) => Err(unreadable(0)),
        _ => String::from_utf8(file.to_vec())
            .map_err(|error| unreadable(error.utf8_error().valid_up_to())),
    }
}

/// Removes what copying from a web page or a chat adds: a byte-order mark, other line endings,
/// no-break spaces and code fences.
pub(super) fn tidied(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    text.split('\n')
        .map(|line| if line.starts_with("```") { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

/// Undoes what a word processor or a phone's keyboard makes of quotes and of three dots.
pub(super) fn with_straight_quotes(text: &str) -> String {
    text.replace(['“', '”', '„', '«', '»'], "\"").replace(['‘', '’'], "'").replace('…', "...")
}
