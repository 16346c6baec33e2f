//! From a file's bytes to text. Each game of a collection may have its own encoding.

mod guess;
mod label;
mod scan;

use std::borrow::Cow;
use std::collections::VecDeque;

use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};

use crate::Oddity;
use crate::problem::excerpt;
use crate::sgf_syntax::find_game;

const ESCAPE: u8 = 0x1b;

/// A file as text.
pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    /// Warnings about the encoding, each with the offset in the text at which its game starts.
    pub(crate) notes: VecDeque<(usize, Oddity)>,
}

/// Decodes any file of lines, such as a wall list, in the way that a record is decoded.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    from_utf16(bytes).unwrap_or_else(|| from_lines(bytes, None)).text
}

/// Decodes a file that is UTF-16, with or without a byte order mark.
pub(crate) fn from_utf16(bytes: &[u8]) -> Option<Decoded<'static>> {
    let head = &bytes[..bytes.len().min(64)];
    let zeros =
        |parity: usize| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => Some(encoding).filter(|&encoding| encoding != UTF_8)?,
        None if zeros(0) > zeros(1) + head.len() / 8 => UTF_16BE,
        None if zeros(1) > zeros(0) + head.len() / 8 => UTF_16LE,
        None => return None,
    };
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    let notes = is_damaged.then(|| (0, Oddity::DamagedText { encoding: encoding.name() }));
    Some(Decoded { text: text.into_owned().into(), notes: notes.into_iter().collect() })
}

/// Decodes a format that has one game in a file.
pub(crate) fn from_lines<'a>(bytes: &'a [u8], declared: Option<&str>) -> Decoded<'a> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Decoded { text: text.into(), notes: VecDeque::new() };
    }
    let legacy = declared.and_then(label::encoding).filter(|&encoding| encoding != UTF_8);
    let encoding = legacy.unwrap_or_else(|| guess::encoding_of(bytes));
    let (text, is_damaged) = encoding.decode_without_bom_handling(bytes);
    Decoded {
        text,
        notes: encoding_warnings(declared, encoding, is_damaged)
            .map(|oddity| (0, oddity))
            .collect(),
    }
}

/// Counts the games of an SGF file by their brackets, without decoding or parsing them.
pub(crate) fn has_more_games_than(most: usize, bytes: &[u8]) -> bool {
    let end_of_next = |&done: &usize| {
        find_game(bytes, done).map(|start| start + scan::game(&bytes[start..], UTF_8).length)
    };
    bytes.iter().filter(|&&byte| byte == b'(').count() >= most
        && std::iter::successors(end_of_next(&0), end_of_next).nth(most).is_some()
}

/// Decodes SGF game by game. A byte order mark overrules what the games declare.
pub(crate) fn from_sgf(bytes: &[u8], has_utf8_mark: bool) -> Decoded<'_> {
    let has_escapes = bytes.contains(&ESCAPE);
    if (bytes.is_ascii() && !has_escapes) || (has_utf8_mark && str::from_utf8(bytes).is_ok()) {
        return from_lines(bytes, None);
    }
    let mut decoder = Decoder { bytes, has_escapes, utf8_until: 0, legacy_until: 0, guess: None };
    let mut text = String::with_capacity(bytes.len());
    let mut notes = VecDeque::new();
    let (mut done, mut declared, mut searched_to) = (0, None, 0);
    while let Some(start) = find_game(bytes, done) {
        text += &String::from_utf8_lossy(&bytes[done..start]);
        // The search for `CA` runs on into the next game only if this one is broken. It is then not
        // repeated, which keeps the time linear.
        if start >= searched_to {
            let (label, length) = label::declared(&bytes[start..]);
            (declared, searched_to) = (label, start + length);
        }
        let (encoding, end, game) =
            decoder.cut_game(start, declared.as_deref().and_then(label::encoding));
        let (decoded, is_damaged) = encoding.decode_without_bom_handling(&game);
        if !decoded.is_ascii() {
            notes.extend(
                encoding_warnings(declared.as_deref(), encoding, is_damaged)
                    .map(|oddity| (text.len(), oddity)),
            );
        }
        text += &decoded;
        done = end;
    }
    text += &String::from_utf8_lossy(&bytes[done..]);
    Decoded { text: text.into(), notes }
}

fn encoding_warnings(
    declared: Option<&str>,
    used: &'static Encoding,
    is_damaged: bool,
) -> impl Iterator<Item = Oddity> + use<> {
    let encoding = used.name();
    let choice = match declared {
        None if used == UTF_8 => None,
        None => Some(Oddity::GuessedEncoding { encoding }),
        Some(declared) if label::encoding(declared) == Some(used) => None,
        Some(declared) => Some(Oddity::WrongEncoding { declared: excerpt(declared), encoding }),
    };
    choice.into_iter().chain(is_damaged.then_some(Oddity::DamagedText { encoding }))
}

/// Finds each game's encoding. It caches what it learns about the file, so that no byte is scanned
/// many times.
struct Decoder<'a> {
    bytes: &'a [u8],
    /// Whether any of it can be ISO-2022-JP, which is valid UTF-8 too.
    has_escapes: bool,
    /// The bytes from the current game up to here are valid UTF-8.
    utf8_until: usize,
    /// No game that starts before here ends as valid UTF-8.
    legacy_until: usize,
    guess: Option<&'static Encoding>,
}

impl<'a> Decoder<'a> {
    /// The encoding of the game at `start`, its end, and its bytes ready to be decoded.
    fn cut_game(
        &mut self,
        start: usize,
        declared: Option<&'static Encoding>,
    ) -> (&'static Encoding, usize, Cow<'a, [u8]>) {
        let legacy = declared.filter(|&encoding| encoding != UTF_8);
        if !(legacy == Some(ISO_2022_JP) && self.has_escapes)
            && let Some(game) = self.as_utf8(start)
        {
            if legacy.is_none_or(|legacy| is_mislabelled(game, legacy)) {
                return (UTF_8, start + game.len(), game.into());
            }
            self.legacy_until = start + game.len();
        }
        let rest = &self.bytes[start..];
        let encoding =
            legacy.unwrap_or_else(|| self.guess.get_or_insert_with(|| guess::encoding_of(rest)));
        let game = scan::game(rest, encoding);
        (encoding, start + game.length, game.bytes)
    }

    fn as_utf8(&mut self, start: usize) -> Option<&'a [u8]> {
        if start < self.legacy_until {
            return None;
        }
        if self.utf8_until <= start {
            self.utf8_until = start + Encoding::utf8_valid_up_to(&self.bytes[start..]);
        }
        let valid = &self.bytes[start..self.utf8_until];
        let game = scan::game(valid, UTF_8);
        if game.is_closed || self.utf8_until == self.bytes.len() {
            return Some(&valid[..game.length]);
        }
        self.legacy_until = self.utf8_until;
        None
    }
}

/// Whether a game that declares another encoding is really UTF-8: its bytes are valid UTF-8, and
/// unlikely to be so by chance.
fn is_mislabelled(game: &[u8], declared: &'static Encoding) -> bool {
    let text = String::from_utf8_lossy(game);
    let foreign = || text.chars().filter(|letter| !letter.is_ascii());
    // Two-byte characters that pass for UTF-8 turn into a jumble of rare letters and signs.
    let is_usual =
        |letter: char| matches!(letter, 'À'..='ÿ' | 'А'..='я' | 'Ё' | 'ё' | '\u{2000}'..);
    declared.is_single_byte()
        || foreign().count() > 4
        || foreign().all(is_usual)
        || declared.decode_without_bom_handling(game).1
}
