//! The file formats. Each reader builds the tree that SGF would have.

mod gib;
mod ngf;
mod sgf_read;
pub(crate) mod sgf_syntax;
pub(crate) mod sgf_write;

use std::fmt;

use dango_rules::{Color, Size};

use crate::encoding::{self, Decoded};
use crate::problem::{Warnings, excerpt};
use crate::tree::Tree;
use crate::{Error, Fault, MAX_BYTES, Record, value};

/// Opens a file of any supported format and encoding, which it tells from the bytes alone.
///
/// It fails only for a file that is too large or holds no game. A bad game in a collection is an
/// error of its own, and the games after it are still read.
pub fn read(bytes: &[u8]) -> Result<Records<'_>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.at(1));
    }
    let after_mark = bytes.strip_prefix("\u{feff}".as_bytes());
    let bytes = after_mark.unwrap_or(bytes);
    let wide = encoding::from_utf16(bytes);
    let format = Format::of(wide.as_ref().map_or(bytes, |wide| wide.text.as_bytes()))?;
    let file = wide.unwrap_or_else(|| match format {
        Format::Sgf => encoding::from_sgf(bytes, after_mark.is_some()),
        Format::Gib | Format::Ngf => encoding::from_lines(bytes),
    });
    Ok(Records { file, format, place: sgf_read::Place::default() })
}

/// The games of a file, each parsed when it is asked for.
pub struct Records<'a> {
    file: Decoded<'a>,
    format: Format,
    place: sgf_read::Place,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Sgf,
    Gib,
    Ngf,
}

impl Format {
    fn of(bytes: &[u8]) -> Result<Self, Error> {
        let sgf = sgf_syntax::find_game(bytes, 0);
        let mut lines = bytes[..sgf.unwrap_or(bytes.len())]
            .split(|byte| b"\r\n".contains(byte))
            .map(<[u8]>::trim_ascii);
        let marked = lines.find_map(|line| match line {
            br"\HS" | br"\GS" => Some(Self::Gib),
            _ => ngf::is_move(line).then_some(Self::Ngf),
        });
        marked.or(sgf.map(|_| Self::Sgf)).ok_or(Fault::NoGame.at(1))
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = &*self.file.text;
        let mut warnings = Warnings::default();
        let tree = match self.format {
            Format::Sgf => sgf_read::next_game(text, &mut self.place, &mut warnings)?,
            _ if std::mem::replace(&mut self.place.offset, text.len()) == text.len() => {
                return None;
            }
            Format::Gib => gib::read(text, &mut warnings),
            Format::Ngf => ngf::read(text, &mut warnings),
        };
        let line = tree.as_ref().map_or(1, |tree| tree.line(0));
        while let Some((_, oddity)) =
            self.file.notes.pop_front_if(|(at, _)| *at < self.place.offset)
        {
            warnings.add(line, oddity);
        }
        Some(tree.and_then(|tree| Record::new(tree, warnings)))
    }
}

impl fmt::Debug for Records<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").field("format", &self.format).finish_non_exhaustive()
    }
}

/// The trimmed lines of a text with their numbers, whichever way they end.
fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim))
}

fn bad_line(line: u32, text: &str) -> Error {
    Fault::BadLine { value: excerpt(text) }.at(line)
}

/// Builds the tree of a format that has a header and one line of moves.
struct Transcript {
    tree: Tree,
    size: Size,
    last: usize,
}

impl Transcript {
    fn new(size: Size) -> Self {
        let mut tree = Tree::new(1);
        tree.add(0, "SZ", &size.to_string());
        Self { tree, size, last: 0 }
    }

    fn describe(&mut self, name: &str, text: &str) {
        if !text.trim().is_empty() {
            self.tree.add(0, name, &value::escape(text.trim()));
        }
    }

    fn name_player(&mut self, color: Color, name: &str, rank: &str) {
        self.describe(&format!("P{}", value::letter(color)), name);
        self.describe(&format!("{}R", value::letter(color)), rank);
    }

    /// These formats never list the stones, which stand on the usual points.
    fn place_handicap(&mut self, stones: u32, line: u32) -> Result<(), Error> {
        if stones >= 2 {
            self.describe("HA", &stones.to_string());
            crate::header::add_fixed_handicap(&mut self.tree, self.size, stones, line)?;
        }
        Ok(())
    }

    /// Adds a move so far from the left and the top, or a pass.
    fn play(&mut self, color: Color, place: Option<[u8; 2]>, line: u32) -> Result<(), Error> {
        self.last = self.tree.try_add_child(self.last, line)?;
        let letters: String =
            place.iter().flatten().map(|&at| char::from(b'a' + at.min(25))).collect();
        self.tree.add(self.last, value::letter(color), &letters);
        Ok(())
    }
}

/// The first three numbers of a text as an SGF date, or eight digits in a row.
fn date(text: &str) -> Option<String> {
    let mut numbers =
        text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
    let (year, month, day) = match numbers.next()? {
        run if run.len() == 8 => (&run[..4], &run[4..6], &run[6..]),
        year => (year, numbers.next()?, numbers.next()?),
    };
    (year.len() == 4).then(|| format!("{year}-{month:0>2}-{day:0>2}"))
}
