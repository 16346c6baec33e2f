//! Pandanet's UGF, also saved as `.ugi`: `Key=value` lines under `[Header]`, a line for each move
//! under `[Data]`, and comments under `[Figure]`.

use std::collections::BTreeMap;

use dango_rules::Color;

use super::transcript::{Fields, Transcript, bad_line, date, numbered_lines, spell};
use crate::problem::{Warnings, excerpt};
use crate::tree::{Property, Tree};
use crate::{Error, Fault, MAX_NODE_VALUES, Oddity, value};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Header,
    Data,
    Figure,
    /// Chat and reviews, which we don't read.
    Commentary,
    /// Addresses and pictures, which say nothing of the game.
    Other,
}

pub(super) fn is_start(line: &[u8]) -> bool {
    line.eq_ignore_ascii_case(b"[Header]") || line.starts_with(b"Ver=UGF")
}

/// The name of the encoding, found before anything can be decoded.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte));
    let label = lines.find_map(|line| line.strip_prefix(b"Lang="))?.trim_ascii();
    str::from_utf8(label).ok().map(|label| if label == "JP" { "Shift_JIS" } else { label })
}

/// Each line with its number and section, without the headings.
fn lines(text: &str) -> impl Iterator<Item = (Section, u32, &str)> {
    let mut section = Section::Header;
    numbered_lines(text).filter_map(move |(line, content)| {
        let heading = content.strip_prefix('[').and_then(|heading| heading.strip_suffix(']'));
        section = match heading.map(str::to_ascii_lowercase).as_deref() {
            Some("header") => Section::Header,
            Some("data") => Section::Data,
            Some("figure") => Section::Figure,
            Some("comment" | "messageline" | "reviewnode" | "reviewcomment") => Section::Commentary,
            Some("remote" | "files" | "end") => Section::Other,
            _ => return Some((section, line, content)),
        };
        None
    })
}

pub(super) fn read(text: &str, warnings: &mut Warnings) -> Result<Tree, Error> {
    let of = |wanted| {
        lines(text).filter_map(move |(section, line, content)| {
            (section == wanted).then_some((line, content))
        })
    };
    let mut header = Fields::default();
    for (line, content) in of(Section::Header) {
        if let Some((key, value)) = content.split_once('=') {
            header.insert(line, key, value)?;
        } else if read_move(content).is_some() {
            return Err(bad_line(line, content));
        }
    }
    let mut reader = Reader::new(&header, warnings)?;
    for (line, content) in of(Section::Data).filter(|(_, content)| !content.is_empty()) {
        reader.add_move(line, content, warnings)?;
    }
    reader.add_notes(of(Section::Figure), warnings)?;
    if let Some((line, content)) = of(Section::Commentary).find(|(_, content)| !content.is_empty())
    {
        warnings.add(line, Oddity::LeftOut { value: excerpt(content) });
    }
    Ok(reader.game.tree)
}

struct Reader {
    game: Transcript,
    rows_count_from_bottom: bool,
    /// The set-up stones and labels so far.
    marks: usize,
}

impl Reader {
    fn new(header: &Fields<'_>, warnings: &mut Warnings) -> Result<Self, Error> {
        if let Some((line, cipher)) =
            header.find(&["CRYPT"]).filter(|(_, cipher)| field(cipher, 0) != "0")
        {
            return Err(Fault::Encrypted { value: excerpt(cipher) }.at(line));
        }
        let (line, size) = header.find(&["SIZE"]).unwrap_or((1, "19"));
        let mut game = Transcript::new(size, line)?;
        describe(&mut game, header, warnings);
        let (line, coordinates) = header.find(&["COORDINATETYPE"]).unwrap_or((1, "JPN"));
        let rows_count_from_bottom = coordinates.eq_ignore_ascii_case("IGS");
        if !rows_count_from_bottom && !coordinates.eq_ignore_ascii_case("JPN") {
            let (property, value) = ("CoordinateType".into(), excerpt(coordinates));
            warnings.add(line, Oddity::Ignored { property, value });
        }
        Ok(Self { game, rows_count_from_bottom, marks: 0 })
    }

    /// Converts the file's coordinates to a column from the left and a row from the top.
    fn upright(&self, [column, row]: [u8; 2]) -> [u8; 2] {
        let flipped = (self.game.size.lines() - 1).checked_sub(row);
        [column, flipped.filter(|_| self.rows_count_from_bottom).unwrap_or(row)]
    }

    fn count_mark(&mut self, line: u32) -> Result<(), Error> {
        self.marks += 1;
        if self.marks > MAX_NODE_VALUES { Err(Fault::TooManyValues.at(line)) } else { Ok(()) }
    }

    fn add_move(&mut self, line: u32, content: &str, warnings: &mut Warnings) -> Result<(), Error> {
        let Some((place, color, number)) = read_move(content) else {
            // Marks and advertisements stand among the moves.
            if content.contains(',') && !content.starts_with('.') && field(content, 1) != "MK" {
                return Err(bad_line(line, content));
            }
            warnings.add(line, Oddity::StrayText { value: excerpt(content) });
            return Ok(());
        };
        // A pass is in column Y or Z, with any row.
        let is_pass = place[0] >= self.game.size.lines().max(b'Y' - b'A');
        let place = self.upright(place);
        if number == 0 && self.game.last == 0 {
            self.count_mark(line)?;
            let name = &format!("A{}", value::letter(color));
            self.game.tree.push(0, Property { name, raw: &spell(place), line });
            return Ok(());
        }
        self.game.play(color, (!is_pass).then_some(place), line)
    }

    /// Reads each `.Text,MOVE` up to its `.EndText` as that move's comment and labels.
    fn add_notes<'a>(
        &mut self,
        mut lines: impl Iterator<Item = (u32, &'a str)>,
        warnings: &mut Warnings,
    ) -> Result<(), Error> {
        let mut notes: BTreeMap<usize, (String, Vec<String>)> = BTreeMap::new();
        while let Some((line, content)) = lines.find(|(_, content)| !content.is_empty()) {
            let node = field(content, 1).parse().ok().filter(|&node| node <= self.game.last);
            let Some(node) = node.filter(|_| field(content, 0) == ".Text") else {
                warnings.add(line, Oddity::LeftOut { value: excerpt(content) });
                let end = if field(content, 0) == ".Text" { ".EndText" } else { ".EndFig" };
                if matches!(field(content, 0), ".Text" | ".Fig") {
                    lines.find(|(_, content)| content.starts_with(end));
                }
                continue;
            };
            let (comment, labels) = notes.entry(node).or_default();
            for (line, text) in lines.by_ref().take_while(|(_, text)| !text.starts_with(".EndText"))
            {
                match self.label(text) {
                    Some(label) => self.count_mark(line).map(|()| labels.push(label))?,
                    None => comment.extend([text, "\n"]),
                }
            }
        }
        for (node, (comment, labels)) in notes {
            if !comment.trim().is_empty() {
                self.game.tree.add(node, "C", &value::escape(comment.trim()));
            }
            labels.iter().for_each(|label| self.game.tree.add(node, "LB", label));
        }
        Ok(())
    }

    /// The value of `LB` for `.#,COLUMN,ROW,TEXT`, which counts from 1.
    fn label(&self, line: &str) -> Option<String> {
        let mut fields = line.strip_prefix(".#,")?.splitn(3, ',');
        let mut number = || fields.next()?.parse::<u8>().ok()?.checked_sub(1);
        let place = self.upright([number()?, number()?]);
        Some(format!("{}:{}", spell(place), value::escape(fields.next()?)))
    }
}

fn field(list: &str, index: usize) -> &str {
    list.split(',').nth(index).unwrap_or_default().trim()
}

/// `QD,B1,7,0` is a place, a colour with the player's number, the move's number and its time.
/// Stones that are set up have the number 0.
fn read_move(line: &str) -> Option<([u8; 2], Color, u32)> {
    let place: [u8; 2] = field(line, 0).as_bytes().try_into().ok()?;
    let place = place.iter().all(u8::is_ascii_alphabetic).then_some(place)?;
    let color = field(line, 1).trim_end_matches(['1', '2']).parse().ok()?;
    Some((
        place.map(|letter| letter.to_ascii_uppercase() - b'A'),
        color,
        field(line, 2).parse().ok()?,
    ))
}

fn describe(game: &mut Transcript, header: &Fields<'_>, warnings: &mut Warnings) {
    for (color, keys) in
        [(Color::Black, ["PLAYERB", "BMEMB1"]), (Color::White, ["PLAYERW", "WMEMB1"])]
    {
        let player = header.text(&keys);
        game.name_player(color, field(player, 0), field(player, 1));
    }
    game.describe("GN", header.text(&["TITLE"]).trim_matches([',', ' ']));
    game.describe("DT", &date(field(header.text(&["DATE"]), 0)).unwrap_or_default());
    for (name, key) in [
        ("PC", "PLACE"),
        ("GC", "COMMENT"),
        ("US", "WRITER"),
        ("AN", "COMMENTATOR"),
        ("CP", "COPYRIGHT"),
    ] {
        game.describe(name, header.text(&[key]));
    }
    let (line, rules) = header.find(&["RULE"]).unwrap_or((1, "JPN"));
    let rules = match rules.to_ascii_uppercase().as_str() {
        "JPN" => "Japanese",
        "CH" | "CHN" => "Chinese",
        _ => rules,
    };
    game.describe_from(line, "RU", rules);
    if let Some((line, terms)) = header.find(&["HDCP"]) {
        let (handicap, komi) = terms.split_once(',').unwrap_or((terms, ""));
        game.describe_from(line, "HA", if handicap == "0" { "" } else { handicap });
        game.describe_from(line, "KM", komi);
    }
    if let Some(winner @ (_, text)) = header.find(&["WINNER"]) {
        game.set_result(result(&text.to_ascii_uppercase()), winner, warnings);
    }
}

/// The value of `RE` for `B,7.50` and the like; empty for a game that has not ended.
fn result(winner: &str) -> Option<String> {
    let (side, how) = winner.split_once(',').unwrap_or((winner, ""));
    let how = match (side.trim(), how.trim()) {
        ("B" | "W", "C" | "R") => "R".into(),
        ("B" | "W", how @ ("" | "T")) => how.into(),
        ("B" | "W", how) if how.starts_with('F') => "F".into(),
        ("B" | "W", points) => points
            .replace(',', ".")
            .parse::<f64>()
            .ok()
            .filter(|points| points.is_finite())?
            .to_string(),
        ("D", _) => return Some("0".into()),
        ("N" | "N1", _) => return Some("Void".into()),
        ("" | "A" | "P" | "E", _) => return Some(String::new()),
        _ => return None,
    };
    Some(format!("{}+{how}", side.trim()))
}
