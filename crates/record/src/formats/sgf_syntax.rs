//! What SGF looks like, told from bytes that may not be decoded yet.

/// Where the next game starts. A bracket in a heading or a mail starts none.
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
                || starts_property(rest)
        }
        // The Nihon Ki-in leaves out the first semicolon.
        [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] => true,
        _ => false,
    }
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
