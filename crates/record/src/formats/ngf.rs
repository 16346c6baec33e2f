//! WBaduk's NGF: a header whose lines go by position, then a `PM` line for each move.

use dango_rules::Color;

use super::result;
use super::transcript::{Transcript, bad_line, date, numbered_lines};
use crate::problem::{Warnings, excerpt};
use crate::tree::Tree;
use crate::{Error, Oddity};

/// The line of the header on which each field stands.
struct Layout {
    size: usize,
    white: usize,
    black: usize,
    handicap: usize,
    komi: usize,
    date: usize,
    result: Option<usize>,
    moves: usize,
}

const USUAL: Layout = Layout {
    size: 1,
    white: 2,
    black: 3,
    handicap: 5,
    komi: 7,
    date: 8,
    result: Some(10),
    moves: 11,
};
/// Older files, in which every line of the header starts with `GI`.
const PREFIXED: Layout =
    Layout { size: 6, white: 1, black: 2, handicap: 7, komi: 9, date: 5, result: None, moves: 10 };

pub(super) fn is_move(line: &[u8]) -> bool {
    matches!(line, [b'P', b'M', _, _, b'B' | b'W', b'A'..=b'Z', b'A'..=b'Z', _, _])
}

pub(super) fn read(text: &str, warnings: &mut Warnings) -> Result<Tree, Error> {
    let header: Vec<(u32, &str)> = numbered_lines(text)
        .take_while(|(_, content)| !is_move(content.as_bytes()))
        .take(100)
        .collect();
    let Start { mut game, handicap, moves: (count_line, count) } = start(&header, warnings)?;
    let mut follows_move = true;
    for (line, content) in numbered_lines(text)
        .skip(header.len())
        .filter(|(_, content)| content.contains(char::is_alphanumeric))
    {
        let bytes = content.as_bytes();
        if !is_move(bytes) {
            if content.starts_with("PM") {
                return Err(bad_line(line, content));
            } else if std::mem::take(&mut follows_move) {
                warnings.add(line, Oddity::LeftOut { value: excerpt(content) });
            }
            continue;
        }
        follows_move = true;
        let color = if bytes[4] == b'B' { Color::Black } else { Color::White };
        // The board starts at B, which leaves A for a pass.
        let place = (&bytes[5..7] != b"AA")
            .then(|| [bytes[5], bytes[6]].map(|letter| letter.wrapping_sub(b'B')));
        game.play(color, place, line)?;
    }
    if let Some(declared) = count.filter(|&declared| declared != game.last) {
        warnings.add(count_line, Oddity::MoveCount { declared, found: game.last });
    }
    game.with_handicap(handicap, warnings)
}

/// The game before its moves, and the numbers that the header announces, each with its line.
struct Start {
    game: Transcript,
    handicap: (u32, u32),
    moves: (u32, Option<usize>),
}

fn start(header: &[(u32, &str)], warnings: &mut Warnings) -> Result<Start, Error> {
    let is_prefixed =
        header.iter().all(|(_, content)| content.is_empty() || content.starts_with("GI"));
    let layout = if is_prefixed { PREFIXED } else { USUAL };
    // Blank lines may stand around the header, and the title may be one.
    let end =
        header.iter().rposition(|(_, content)| !content.is_empty()).map_or(0, |last| last + 1);
    let header = &header[end.saturating_sub(layout.moves + 1)..end];
    let field = |index: usize| {
        let (line, content) = header.get(index).copied().unwrap_or((1, ""));
        (line, if is_prefixed { content.get(2..).unwrap_or("").trim() } else { content })
    };
    let bad_field = |index| bad_line(field(index).0, field(index).1);

    let (line, lines) = field(layout.size);
    let mut game = Transcript::new(lines, line)?;
    game.describe("GN", field(0).1);
    for (color, index) in [(Color::Black, layout.black), (Color::White, layout.white)] {
        let (name, rank) =
            field(index).1.rsplit_once(char::is_whitespace).unwrap_or((field(index).1, ""));
        game.name_player(color, name, rank);
    }
    if is_prefixed {
        warnings.add(field(layout.white).0, Oddity::ColorsAssumed);
    }
    game.describe("DT", &date(field(layout.date).1).unwrap_or_default());
    game.describe("RU", "Japanese");

    let handicap: u32 = field(layout.handicap).1.parse().map_err(|_| bad_field(layout.handicap))?;
    let komi: f64 =
        field(layout.komi).1.replace(',', ".").parse().map_err(|_| bad_field(layout.komi))?;
    // An even game's komi is written without its half point.
    let half = if handicap == 0 && komi.fract() == 0.0 { 0.5 } else { 0.0 };
    game.describe("KM", &(komi + half).to_string());
    if let Some(sentence) = layout.result.map(field) {
        game.set_result(result::from_sentence(sentence.1), sentence, warnings);
    }
    let (count_line, count) = field(layout.moves);
    Ok(Start {
        game,
        handicap: (field(layout.handicap).0, handicap),
        moves: (count_line, count.parse().ok()),
    })
}
