//! What GIB, NGF and UGF share: each is a header and one line of play, written line by line.

use dango_rules::{Color, Size};

use crate::problem::{Warnings, excerpt};
use crate::tree::{Property, Tree};
use crate::{Error, Fault, Oddity, handicap, value};

/// The trimmed lines of a text with their numbers, whichever way they end.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim))
}

pub(super) fn bad_line(line: u32, text: &str) -> Error {
    Fault::BadLine { value: excerpt(text) }.at(line)
}

/// Builds the tree that SGF would have.
pub(super) struct Transcript {
    pub(super) tree: Tree,
    pub(super) size: Size,
    /// The last node, whose index is the number of moves.
    pub(super) last: usize,
}

impl Transcript {
    /// Starts a game, given the text of its board size.
    pub(super) fn new(lines: &str, line: u32) -> Result<Self, Error> {
        let size = lines.parse::<u8>().ok().and_then(|lines| Size::new(lines).ok());
        let size = size.ok_or_else(|| Fault::BoardSize { value: excerpt(lines) }.at(line))?;
        let mut tree = Tree::new(1);
        tree.add(0, "SZ", &size.to_string());
        Ok(Self { tree, size, last: 0 })
    }

    pub(super) fn describe(&mut self, name: &str, text: &str) {
        self.describe_from(1, name, text);
    }

    /// Adds a property to the root, with its line in the file for any later warning.
    pub(super) fn describe_from(&mut self, line: u32, name: &str, text: &str) {
        if !text.trim().is_empty() {
            self.tree.push(0, Property { name, raw: &value::escape(text.trim()), line });
        }
    }

    pub(super) fn name_player(&mut self, color: Color, name: &str, rank: &str) {
        self.describe(&format!("P{}", value::letter(color)), name);
        self.describe(&format!("{}R", value::letter(color)), rank);
    }

    /// Stores the result that was read from a text. If none was, the text is kept as a comment,
    /// with a warning.
    pub(super) fn set_result(
        &mut self,
        result: Option<String>,
        (line, text): (u32, &str),
        warnings: &mut Warnings,
    ) {
        if let Some(result) = result {
            self.describe("RE", &result);
        } else if !text.is_empty() {
            self.describe("C", text);
            warnings.add(line, Oddity::UnreadResult { value: excerpt(text) });
        }
    }

    /// Adds a move, given as its column from the left and its row from the top, or a pass.
    pub(super) fn play(
        &mut self,
        color: Color,
        place: Option<[u8; 2]>,
        line: u32,
    ) -> Result<(), Error> {
        self.last = self.tree.try_add_child(self.last, line)?;
        self.tree.add(self.last, value::letter(color), &place.map(spell).unwrap_or_default());
        Ok(())
    }

    /// Finishes the tree and adds the handicap stones, for formats that give only their number.
    pub(super) fn with_handicap(
        mut self,
        (line, stones): (u32, u32),
        warnings: &mut Warnings,
    ) -> Result<Tree, Error> {
        if stones >= 2 {
            self.describe("HA", &stones.to_string());
            handicap::add_fixed(&mut self.tree, self.size, stones, line, warnings)?;
        }
        Ok(self.tree)
    }
}

/// SGF's letters for a column from the left and a row from the top. `z` is off every board.
pub(super) fn spell(place: [u8; 2]) -> String {
    place.iter().map(|&at| char::from(b'a' + at.min(25))).collect()
}

/// The first three numbers of a text as an SGF date, or eight digits in a row.
pub(super) fn date(text: &str) -> Option<String> {
    let mut numbers =
        text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
    let (year, month, day) = match numbers.next()? {
        run if run.len() == 8 => (&run[..4], &run[4..6], &run[6..]),
        year => (year, numbers.next()?, numbers.next()?),
    };
    (year.len() == 4).then(|| format!("{year}-{month:0>2}-{day:0>2}"))
}

/// The keys of a header, in capitals, each with its line and value.
#[derive(Default)]
pub(super) struct Fields<'a>(Vec<(String, u32, &'a str)>);

impl<'a> Fields<'a> {
    /// The most keys in a header. Real ones have under a hundred.
    const MOST: usize = 1000;

    pub(super) fn insert(&mut self, line: u32, key: &str, value: &'a str) -> Result<(), Error> {
        if self.0.len() == Self::MOST {
            return Err(bad_line(line, key));
        }
        self.0.push((key.trim().to_ascii_uppercase(), line, value.trim()));
        Ok(())
    }

    /// The first of these keys that has a value, with its line.
    pub(super) fn find(&self, keys: &[&str]) -> Option<(u32, &'a str)> {
        let with_value =
            |key: &&str| self.0.iter().rfind(|(name, _, value)| name == key && !value.is_empty());
        keys.iter().find_map(with_value).map(|&(_, line, value)| (line, value))
    }

    pub(super) fn text(&self, keys: &[&str]) -> &'a str {
        self.find(keys).map_or("", |(_, value)| value)
    }
}
