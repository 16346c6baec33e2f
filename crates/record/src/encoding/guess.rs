//! Guessing the encoding of a file that is not valid UTF-8.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, KOI8_R, UTF_8, WINDOWS_1251};

const SAMPLE_BYTES: usize = 16 << 10;

pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let sample = sample(bytes);
    if is_damaged_utf8(&sample) {
        return UTF_8;
    }
    // The detector needs more than the two short names that many records have.
    if let Some(russian) =
        [WINDOWS_1251, KOI8_R].into_iter().find(|encoding| is_russian(&sample, encoding))
    {
        return russian;
    }
    let mut detector = EncodingDetector::new();
    detector.feed(&sample, true);
    detector.guess(None, false)
}

/// The values and lines that are not UTF-8, without the SGF around them, which would look like words.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    let mut previous = 0;
    let is_border = |&byte: &u8| {
        let follows_ascii = std::mem::replace(&mut previous, byte).is_ascii();
        byte == b'\n' || (follows_ascii && matches!(byte, b'[' | b']'))
    };
    for piece in bytes.split(is_border).filter(|piece| str::from_utf8(piece).is_err()) {
        sample.extend_from_slice(piece);
        sample.push(b'\n');
        if sample.len() > SAMPLE_BYTES {
            let cut = sample[SAMPLE_BYTES..].iter().take(64).position(|&byte| byte < b'0');
            sample.truncate(SAMPLE_BYTES + cut.unwrap_or(0));
            break;
        }
    }
    sample
}

/// Whether most of the text is UTF-8, counting characters whose last byte became a question mark,
/// as Fox's do.
fn is_damaged_utf8(sample: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    let mut last_break = 0;
    for chunk in sample.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        if chunk.valid().starts_with('?') {
            sound += last_break;
            broken -= last_break;
        }
        last_break = chunk.invalid().len();
        broken += last_break;
    }
    sound > 2 * broken
}

/// Whether every word with a foreign letter is spelled and capitalised as a Russian one could be.
fn is_russian(sample: &[u8], encoding: &'static Encoding) -> bool {
    let text = encoding.decode_without_bom_handling(sample).0;
    let is_mark = |letter: char| {
        (letter.is_ascii() && !letter.is_alphabetic()) || "«»—–№…\u{a0}".contains(letter)
    };
    let words: Vec<&str> = text.split(is_mark).filter(|word| !word.is_ascii()).collect();
    let is_name = |word: &&str| word.starts_with(char::is_uppercase) && word.chars().count() > 2;
    words.iter().any(is_name) && words.iter().all(|word| is_russian_word(word))
}

fn is_russian_word(word: &str) -> bool {
    let is_small = |letter| matches!(letter, 'а'..='я' | 'ё');
    let small = word.to_lowercase();
    let is_sayable = small
        .split(|letter| "аеёиоуыэюя".contains(letter))
        .all(|run| run.chars().count() <= 4)
        && (small.contains(|letter| "аеёиоуыэюя".contains(letter)) || small.chars().count() <= 2)
        && !small.starts_with(['ъ', 'ы', 'ь']);
    small.chars().all(is_small) && word.chars().skip(1).all(is_small) && is_sayable
}
