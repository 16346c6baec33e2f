//! Recognising SGF syntax in bytes that may not be decoded yet.

/// The offset at which the next game starts. Brackets in surrounding text, such as a heading or an
/// email, are skipped.
pub(crate) fn find_game(bytes: &[u8], from: usize) -> Option<usize> {
    // Some of Fox's files have lost their first bracket.
    if from == 0
        && [b";GM[", b";FF[", b";SZ[", b";CA["]
            .iter()
            .any(|root| bytes.trim_ascii_start().starts_with(*root))
    {
        return Some(bytes.len() - bytes.trim_ascii_start().len());
    }
    (from..bytes.len())
        .find(|&at| bytes[at] == b'(' && opens_game(bytes[at + 1..].trim_ascii_start()))
}

fn opens_game(bytes: &[u8]) -> bool {
    match bytes {
        [b';', rest @ ..] => {
            let rest = rest.trim_ascii_start();
            matches!(rest, [] | [b';' | b'(' | b')', ..])
                || rest[0].is_ascii_uppercase()
                || starts_property(after_separator(rest))
        }
        // The Nihon Ki-in leaves out the first semicolon.
        [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] => true,
        _ => false,
    }
}

/// Skips a separator such as `---`.
fn after_separator(bytes: &[u8]) -> &[u8] {
    let is_separator = |byte: &&u8| byte.is_ascii_whitespace() || b"-=_*#,.".contains(byte);
    &bytes[bytes.iter().take_while(is_separator).count()..]
}

/// The length of the stray text before SGF continues. Anything that may be a damaged move or set-up
/// is not counted as stray, so that the parser refuses it.
pub(crate) fn stray_length(text: &str) -> usize {
    let (bytes, mut at) = (text.as_bytes(), 0);
    loop {
        let rest = &bytes[at..];
        at += match rest {
            [] | [b';' | b')', ..] => return at,
            // A line break that was escaped once too often.
            [b'\\', b'n' | b'r' | b't', ..] => 2,
            [b'(', ..] => match enclosed(rest, b')') {
                Some(remark) if !remark.trim_ascii().is_empty() => remark.len() + 2,
                _ => return at,
            },
            [b'[', ..] => match enclosed(rest, b']') {
                Some(remark) if !is_like_points(remark.trim_ascii()) => remark.len() + 2,
                _ => return at,
            },
            [letter, ..] if letter.is_ascii_alphabetic() => {
                let length = rest.iter().take_while(|&&byte| is_name_byte(byte)).count();
                let (word, after) = text[at..].split_at(length);
                let has_value = after.trim_start_matches(is_blank).starts_with('[');
                if has_value || matches!(word, "B" | "W" | "AB" | "AW" | "AE") {
                    return at;
                }
                length
            }
            _ => 1,
        };
    }
}

/// The text from an opening bracket to its closing one, unless some of SGF's punctuation is in it.
fn enclosed(bytes: &[u8], closing: u8) -> Option<&[u8]> {
    let length = bytes[1..].iter().position(|byte| b";()[]".contains(byte))?;
    (bytes[1 + length] == closing).then_some(&bytes[1..][..length])
}

fn is_like_points(value: &[u8]) -> bool {
    matches!(value, [] | [b'a'..=b'z', b'a'..=b'z'] | [_, _, b':', _, _])
}

/// Old files end in Ctrl-Z or NUL, and pasted ones have no-break spaces.
pub(crate) fn is_blank(character: char) -> bool {
    character <= ' ' || character.is_whitespace() || character == '\u{feff}'
}

pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn starts_property(bytes: &[u8]) -> bool {
    let length = bytes.iter().take_while(|&&byte| is_name_byte(byte)).count();
    bytes.first().is_some_and(u8::is_ascii_alphabetic)
        && bytes[length..].trim_ascii_start().starts_with(b"[")
}

/// Whether these bytes go on as SGF does after a value, rather than as text would.
pub(crate) fn may_follow_value(bytes: &[u8]) -> bool {
    match bytes.trim_ascii_start() {
        [] | [b'[' | b')', ..] => true,
        [b'(', rest @ ..] => opens_game(rest.trim_ascii_start()),
        rest @ [b';', ..] => opens_game(rest),
        rest => rest[0].is_ascii_uppercase() && starts_property(rest),
    }
}

/// Where something that looks like a move starts.
pub(crate) fn find_move(bytes: &[u8]) -> Option<usize> {
    (0..bytes.len()).find(|&at| {
        bytes[at] == b';' && matches!(bytes[at + 1..].trim_ascii_start(), [b'B' | b'W', b'[', ..])
    })
}
