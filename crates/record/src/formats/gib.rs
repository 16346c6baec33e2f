//! Tygem's GIB: a header of `\[KEY=value\]` lines, then a line for each move.

use std::collections::HashMap;

use dango_rules::{Color, Size};

use super::{Transcript, bad_line, date, numbered_lines};
use crate::problem::{Warnings, excerpt};
use crate::tree::Tree;
use crate::{Error, Oddity};

/// Each key's line and value.
type Header<'a> = HashMap<&'a str, (u32, &'a str)>;

pub(super) fn read(text: &str, warnings: &mut Warnings) -> Result<Tree, Error> {
    let mut game = Transcript::new(Size::new(19).expect("19 lines make a board"));
    describe(&mut game, &header(text), warnings);
    let mut turn = Color::Black;
    let mut last_line = 1;
    for (line, content) in numbered_lines(text).skip_while(|(_, content)| *content != r"\GS") {
        last_line = line;
        let words: Vec<&str> = content.split_whitespace().take(7).collect();
        let number = |word: &str| word.parse::<u8>().map_err(|_| bad_line(line, content));
        match words[..] {
            [r"\GE"] => return Ok(game.tree),
            ["INI", _, _, stones, ..] if game.last == 0 => {
                game.place_handicap(number(stones)?.into(), line)?;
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
            ["INI" | "STO", ..] => return Err(bad_line(line, content)),
            [word, ..] if word.starts_with(char::is_alphabetic) => {
                let value = excerpt(content[word.len()..].trim());
                warnings.add(line, Oddity::Ignored { property: excerpt(word), value });
            }
            _ => {}
        }
    }
    warnings.add(last_line, Oddity::Unclosed);
    Ok(game.tree)
}

fn header(text: &str) -> Header<'_> {
    let mut header = Header::new();
    for (line, content) in numbered_lines(text).take_while(|(_, content)| *content != r"\GS") {
        let entry =
            content.strip_prefix(r"\[").map(|entry| entry.strip_suffix(r"\]").unwrap_or(entry));
        let Some((key, value)) = entry.and_then(|entry| entry.split_once('=')) else { continue };
        header.insert(key, (line, value));
        if key == "GAMEINFOMAIN" {
            header.extend(
                value
                    .split(',')
                    .filter_map(|part| part.split_once(':'))
                    .map(|(key, value)| (key, (line, value))),
            );
        }
    }
    header
}

fn describe(game: &mut Transcript, header: &Header<'_>, warnings: &mut Warnings) {
    let text = |key: &str| header.get(key).map_or("", |(_, value)| value.trim());
    let tenths = |key: &str| text(key).parse::<i32>().ok().map(|tenths| f64::from(tenths) / 10.0);
    for (color, key) in [(Color::Black, "GAMEBLACKNAME"), (Color::White, "GAMEWHITENAME")] {
        let ranked = text(key).strip_suffix(')').and_then(|name| name.rsplit_once('('));
        let (name, rank) = ranked.unwrap_or((text(key), ""));
        game.name_player(color, name, rank);
    }
    game.describe("GN", text("GAMENAME"));
    game.describe("PC", text("GAMEPLACE"));
    game.describe("DT", &date(text("GAMEDATE")).unwrap_or_default());
    game.describe("RU", "Japanese");
    let komi = tenths("GONGJE").or(tenths("GAMEGONGJE"));
    game.describe("KM", &komi.map(|komi| komi.to_string()).unwrap_or_default());
    // The file doesn't say who gets the extra points of `DUM`.
    for (key, is_unused) in
        [("GAMEDUM", tenths("GAMEDUM") != Some(0.0)), ("GAMEGONGJE", komi.is_none())]
    {
        if let Some(&(line, value)) = header.get(key).filter(|_| is_unused) {
            warnings.add(line, Oddity::Ignored { property: key.into(), value: excerpt(value) });
        }
    }
    let margin = tenths("ZIPSU").map(|margin| margin.to_string()).unwrap_or_default();
    let result = match text("GRLT") {
        "0" => ["B+", &margin],
        "1" => ["W+", &margin],
        "3" => ["B+", "R"],
        "4" => ["W+", "R"],
        "7" => ["B+", "T"],
        "8" => ["W+", "T"],
        _ => ["", ""],
    };
    game.describe("RE", &result.concat());
}
