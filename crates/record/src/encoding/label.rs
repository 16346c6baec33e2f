//! The encoding that a game names in `CA`.

use std::borrow::Cow;

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, KOI8_R, KOI8_U, SHIFT_JIS, UTF_8};

/// The value of `CA` in the game's first node, found before anything can be decoded, and how many
/// bytes the search took.
pub(super) fn declared(game: &[u8]) -> (Option<Cow<'_, str>>, usize) {
    let mut has_value = false;
    for (at, &byte) in game.iter().enumerate() {
        let (before, after) = (&game[..at], &game[at + 1..]);
        // After a byte above ASCII, a backslash may be half of a character.
        let is_escaped = || matches!(before, [.., 0..0x80, b'\\']) && !before.ends_with(br"\\");
        match byte {
            b'[' if names_encoding(before.trim_ascii_end()) => {
                let length = after.iter().take(40).position(|&byte| byte == b']');
                let label = after[..length.unwrap_or(0)].trim_ascii();
                return ((!label.is_empty()).then(|| String::from_utf8_lossy(label)), at);
            }
            b'[' => has_value = true,
            b']' if matches!(after.trim_ascii_start(), [b';' | b'(' | b')', ..])
                && !is_escaped() =>
            {
                return (None, at);
            }
            b')' if !has_value => return (None, at),
            _ => {}
        }
    }
    (None, game.len())
}

fn names_encoding(before: &[u8]) -> bool {
    before
        .strip_suffix(b"CA")
        .is_some_and(|rest| matches!(rest.trim_ascii_end(), [.., b';' | b']' | b'(']))
}

/// The encoding of a name, however it is punctuated.
pub(super) fn encoding(label: &str) -> Option<&'static Encoding> {
    let bare: String =
        label.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase();
    let code_page = bare.trim_start_matches(char::is_alphabetic);
    let encoding = match (bare.as_str(), code_page) {
        // The label was found by searching single bytes, so the file is not UTF-16, whatever it
        // says.
        ("ascii" | "usascii" | "utf8" | "utf16" | "utf16le" | "utf16be" | "unicode", _)
        | (_, "65001") => UTF_8,
        ("euccn" | "gb2312", _) | (_, "936") => GB18030,
        ("shiftjis" | "sjis", _) | (_, "932") => SHIFT_JIS,
        ("euckr" | "uhc", _) | (_, "949") => EUC_KR,
        ("big5", _) | (_, "950") => BIG5,
        ("eucjp", _) => EUC_JP,
        ("koi8r", _) => KOI8_R,
        ("koi8u", _) => KOI8_U,
        _ => [label.to_owned(), format!("cp{code_page}"), bare.clone()]
            .iter()
            .find_map(|name| Encoding::for_label_no_replacement(name.as_bytes()))?,
    };
    Some(if encoding == GBK { GB18030 } else { encoding.output_encoding() })
}
