use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The lines of the largest board, which is where GTP runs out of letters for columns.
pub(crate) const MAX_LINES: u8 = 25;

const COLUMN_LETTERS: &[u8; MAX_LINES as usize] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// An intersection, written as in GTP: `A1` is bottom left, and there is no column I.
///
/// Points sort by row from the bottom, then by column.
///
/// ```
/// let point: dango_rules::Point = "j9".parse()?;
/// assert_eq!((point.column(), point.row()), (8, 8));
/// assert_eq!(point.to_string(), "J9");
/// # Ok::<(), dango_rules::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    row: u8,
    column: u8,
}

impl Point {
    /// The point counted from zero at the bottom left, if the largest board has it.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < MAX_LINES && row < MAX_LINES { Some(Self { row, column }) } else { None }
    }

    /// Like [`Self::new`], for callers that have already checked the range.
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        debug_assert!(column < MAX_LINES && row < MAX_LINES);
        Self { row, column }
    }

    /// Counted from zero at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Counted from zero at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(COLUMN_LETTERS[usize::from(self.column)]), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a vertex.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a vertex is a letter from A to Z, without I, and a number from 1 to 25")]
#[non_exhaustive]
pub struct ParsePointError;

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            let column =
                COLUMN_LETTERS.iter().position(|known| known.eq_ignore_ascii_case(letter))?;
            if !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            Self::new(column as u8, text[1..].parse::<u8>().ok()?.checked_sub(1)?)
        };
        parse().ok_or(ParsePointError)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for Point {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::String)
            .description(Some("A vertex as in GTP: A1 is bottom left, and there is no column I."))
            .pattern(Some("^[A-HJ-Za-hj-z]([1-9]|1[0-9]|2[0-5])$"))
            .into()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for Point {}
