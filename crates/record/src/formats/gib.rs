//! Tygem's GIB: a header of `\[KEY=value\]` lines, then a line for each move.

use dango_rules::Color;

use super::result;
use super::transcript::{Fields, Transcript, bad_line, date, numbered_lines};
use crate::problem::{Warnings, excerpt};
use crate::tree::Tree;
use crate::{Error, Oddity, value};

/// Keys whose value is a list of `KEY:value`. Current files have only these; older ones also give
/// most facts a line of their own.
const LISTS: [&str; 4] = ["GAMEINFOMAIN", "GAMEINFOSUB", "WUSERINFO", "BUSERINFO"];

/// The `GRLT` of a game that has not ended.
const UNFINISHED: &str = "255";

pub(super) fn read(text: &str, warnings: &mut Warnings) -> Result<Tree, Error> {
    let mut lines = numbered_lines(text).filter(|(_, content)| !content.is_empty());
    let header = header(lines.by_ref().take_while(|(_, content)| *content != r"\GS"))?;
    let (line, size) = header.find(&["LINE"]).unwrap_or((1, "19"));
    let mut game = Transcript::new(size, line)?;
    describe(&mut game, &header, warnings);
    let (mut turn, mut handicap, mut last_line) = (Color::Black, (1, 0), 1);
    while let Some((line, content)) = lines.next() {
        last_line = line;
        let words: Vec<&str> = content.split_whitespace().take(7).collect();
        let number = |word: &str| word.parse::<u8>().map_err(|_| bad_line(line, content));
        match words[..] {
            [r"\GE"] => {
                if let Some((line, more)) =
                    lines.find(|(_, more)| more.contains(char::is_alphanumeric))
                {
                    warnings.add(line, Oddity::LeftOut { value: excerpt(more) });
                }
                return game.with_handicap(handicap, warnings);
            }
            ["INI", _, _, stones, ..] if game.last == 0 => {
                handicap = (line, number(stones)?.into());
                turn = if number(stones)? >= 2 { Color::White } else { Color::Black };
            }
            ["STO", _, _, color @ ("1" | "2"), column, row, ..] => {
                let color = if color == "1" { Color::Black } else { Color::White };
                game.play(color, Some([number(column)?, number(row)?]), line)?;
                turn = color.opponent();
            }
            ["SKI", ..] => {
                game.play(turn, None, line)?;
                turn = turn.opponent();
            }
            // Ends a counted game, and names no point.
            ["REM", _, _, "-1", "-1", ..] => {}
            ["INI" | "STO", ..] => return Err(bad_line(line, content)),
            [word, ..] if !word.starts_with(|mark: char| mark.is_ascii_digit()) => {
                let value = excerpt(content[word.len()..].trim());
                warnings.add(line, Oddity::Ignored { property: excerpt(word), value });
            }
            _ => {}
        }
    }
    warnings.add(last_line, Oddity::Unclosed);
    game.with_handicap(handicap, warnings)
}

fn header<'a>(lines: impl Iterator<Item = (u32, &'a str)>) -> Result<Fields<'a>, Error> {
    let mut header = Fields::default();
    for (line, content) in lines {
        let entry =
            content.strip_prefix(r"\[").map(|entry| entry.strip_suffix(r"\]").unwrap_or(entry));
        let Some((key, value)) = entry.and_then(|entry| entry.split_once('=')) else { continue };
        if !LISTS.iter().any(|list| list.eq_ignore_ascii_case(key.trim())) {
            header.insert(line, key, value)?;
            continue;
        }
        // A name may hold a comma, so only one before a key ends a value.
        let ends = value.match_indices(',').map(|(at, _)| at);
        let mut start = 0;
        for end in ends.filter(|&at| starts_with_key(&value[at + 1..])).chain([value.len()]) {
            if let Some((key, value)) = value[start..end].split_once(':') {
                header.insert(line, key, value)?;
            }
            start = end + 1;
        }
    }
    Ok(header)
}

fn starts_with_key(text: &str) -> bool {
    text.trim_start()
        .trim_start_matches(|letter: char| letter.is_ascii_uppercase())
        .starts_with(':')
}

fn describe(game: &mut Transcript, header: &Fields<'_>, warnings: &mut Warnings) {
    for color in Color::BOTH {
        let (name, rank) = player(header, color);
        game.name_player(color, name, &rank);
    }
    game.describe("GN", header.text(&["GAMENAME", "GNAME"]));
    game.describe("PC", header.text(&["GAMEPLACE", "GPLC"]));
    game.describe("GC", header.text(&["GAMECOMMENT", "GCMT"]));
    let day = ["GAMEDATE", "GDATE"].into_iter().find_map(|key| date(header.text(&[key])));
    game.describe("DT", &day.unwrap_or_default());
    game.describe("RU", "Japanese");

    let tenths =
        |key: &str| header.text(&[key]).parse::<i32>().ok().map(|tenths| f64::from(tenths) / 10.0);
    let komi = tenths("GONGJE").or(tenths("GAMEGONGJE"));
    game.describe("KM", &komi.map(|komi| komi.to_string()).unwrap_or_default());
    // The file doesn't say who gets the extra points of `DUM`.
    let unused = [
        ["GAMEDUM", "DUM"].into_iter().find(|key| !matches!(header.text(&[key]), "" | "0")),
        ["GAMEGONGJE", "GONGJE"]
            .into_iter()
            .find(|key| komi.is_none() && header.find(&[key]).is_some()),
    ];
    for key in unused.into_iter().flatten() {
        let (line, value) = header.find(&[key]).unwrap_or_default();
        warnings.add(line, Oddity::Ignored { property: key.into(), value: excerpt(value) });
    }

    let margin = tenths("ZIPSU").map(|margin| margin.to_string()).unwrap_or_default();
    let result = match header.text(&["GRLT"]) {
        "0" => Some(format!("B+{margin}")),
        "1" => Some(format!("W+{margin}")),
        "3" => Some("B+R".into()),
        "4" => Some("W+R".into()),
        "7" => Some("B+T".into()),
        "8" => Some("W+T".into()),
        UNFINISHED => return,
        _ => result::from_sentence(header.text(&["GAMERESULT"])),
    };
    game.set_result(result, header.find(&["GAMERESULT", "GRLT"]).unwrap_or((1, "")), warnings);
}

/// The name and the rank.
fn player<'a>(header: &Fields<'a>, color: Color) -> (&'a str, String) {
    let (word, letter) = (color.name().to_ascii_uppercase(), value::letter(color));
    let in_full = header.text(&[&format!("GAME{word}NAME")]);
    if let Some((name, rank)) = in_full.strip_suffix(')').and_then(|name| name.rsplit_once('(')) {
        return (name, rank.into());
    }
    let name = header.text(&[
        &format!("GAME{word}NAME"),
        &format!("{letter}NICK"),
        &format!("{letter}ID"),
    ]);
    // Levels count up from 18 kyu.
    let rank = match header.text(&[&format!("{letter}LV")]).parse::<u8>() {
        Ok(level @ 0..18) => format!("{}k", 18 - level),
        Ok(level @ 18..27) => format!("{}d", level - 17),
        Ok(level @ 27..36) => format!("{}p", level - 26),
        _ => String::new(),
    };
    (name, rank)
}
