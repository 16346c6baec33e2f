//! The file formats. Each reader builds the tree that SGF would have.

mod gib;
mod ngf;
mod result;
mod sgf_read;
mod transcript;
mod ugf;

use std::fmt;

use crate::encoding::{self, Decoded};
use crate::problem::Warnings;
use crate::{Error, Fault, MAX_BYTES, MAX_GAMES, Record, sgf_syntax};

/// Opens a file of any supported format and encoding, which it tells from the bytes alone.
///
/// It fails only for a file that is too large, or holds no game or too many. A bad game in a collection is an
/// error of its own, and the games after it are still read.
pub fn read(bytes: &[u8]) -> Result<Records<'_>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.at(1));
    }
    let after_mark = bytes.strip_prefix("\u{feff}".as_bytes());
    let bytes = after_mark.unwrap_or(bytes);
    let wide = encoding::from_utf16(bytes);
    let narrow = wide.as_ref().map_or(bytes, |wide| wide.text.as_bytes());
    let format = Format::of(narrow)?;
    if matches!(format, Format::Sgf) && encoding::has_more_games_than(MAX_GAMES, narrow) {
        return Err(Fault::TooManyGames.at(1));
    }
    let file = wide.unwrap_or_else(|| match format {
        Format::Sgf => encoding::from_sgf(bytes, after_mark.is_some()),
        Format::Gib | Format::Ngf => encoding::from_lines(bytes, None),
        Format::Ugf => encoding::from_lines(bytes, ugf::declared_encoding(bytes)),
    });
    Ok(Records { file, format, place: sgf_read::Place::default(), games: 0 })
}

/// The games of a file, each parsed when it is asked for.
pub struct Records<'a> {
    file: Decoded<'a>,
    format: Format,
    place: sgf_read::Place,
    games: usize,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Sgf,
    Gib,
    Ngf,
    Ugf,
}

impl Format {
    fn of(bytes: &[u8]) -> Result<Self, Error> {
        let sgf = sgf_syntax::find_game(bytes, 0);
        let mut lines = bytes[..sgf.unwrap_or(bytes.len())]
            .split(|byte| b"\r\n".contains(byte))
            .map(<[u8]>::trim_ascii);
        let marked = lines.find_map(|line| match line {
            br"\HS" | br"\GS" => Some(Self::Gib),
            _ if ugf::is_start(line) => Some(Self::Ugf),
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
            Format::Ugf => ugf::read(text, &mut warnings),
        };
        // Games with missing brackets were counted as one when the file was opened, so the limit is
        // checked again here.
        self.games += 1;
        if self.games > MAX_GAMES {
            self.place.offset = text.len();
            return Some(Err(Fault::TooManyGames.at(1)));
        }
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

impl Record {
    /// Reads a file's first game. [`read`] gives them all.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        read(bytes)?.next().unwrap_or(Err(Fault::NoGame.at(1)))
    }
}
