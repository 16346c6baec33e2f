//! What can be wrong with a deck.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::limits::{MAX_CARDS, MAX_FILE_BYTES, MAX_NAME_CHARS};
use crate::Shape;

/// What is wrong with a deck file, and where.
///
/// For wording it in another language, it serialises as the `line`, a stable `code`, and the
/// `value` that the message names or null.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct DeckError {
    /// Counted from 1.
    pub line: usize,
    /// The cause.
    pub fault: DeckFault,
}

/// What is wrong with a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckFault {
    /// The file is longer than [`Deck::MAX_FILE_BYTES`](crate::Deck::MAX_FILE_BYTES).
    #[error("a deck file has at most {MAX_FILE_BYTES} bytes")]
    FileTooLarge,
    /// The file's bytes are neither UTF-8 nor UTF-16.
    #[error("this is not text in UTF-8: save the file in that encoding")]
    Encoding,
    /// The file is not TOML.
    #[error("{0}")]
    Syntax(String),
    /// A key, such as a shape's id, comes twice.
    #[error("{0:?} is given twice")]
    RepeatedKey(String),
    /// Deck files have no such key in this place.
    #[error(
        "unknown key {0:?}: a deck has name, actions and [shapes], and a shape has en, ru, picture and count"
    )]
    UnknownKey(String),
    /// The deck has no `name`, or a shape no `picture`.
    #[error("the key {0:?} is missing")]
    MissingKey(String),
    /// This key's value is not a string.
    #[error("{0} must be text in quotes")]
    NotText(String),
    /// This key's value is not an array of strings.
    #[error("{0} must be a list of texts in quotes, between [ and ]")]
    NotList(String),
    /// `shapes`, or the shape with this id, is not a table.
    #[error("{0:?} must be a table: under [shapes], write id = {{ picture = [\"XX\"] }}")]
    NotTable(String),
    /// A shape's `count` is negative or no whole number.
    #[error("count must be a whole number, without quotes")]
    NotCount,
    /// The deck is empty or has more than [`Deck::MAX_CARDS`](crate::Deck::MAX_CARDS).
    #[error("a deck has 1 to {MAX_CARDS} cards")]
    CardCount,
    /// No built-in deck or standard card has this name.
    #[error("unknown deck or card {0:?}")]
    UnknownCard(String),
    /// None of the twelve actions has this id.
    #[error("unknown action {0:?}")]
    UnknownAction(String),
    /// A shape's id has other characters than ids may have, or is an action's.
    #[error(
        "{0:?} can't be a shape's id: use up to {MAX_NAME_CHARS} of a-z, 0-9 and -, and no action's id"
    )]
    ShapeId(String),
    /// A name is blank, too long, or has control characters.
    #[error("a name is one line of 1 to {MAX_NAME_CHARS} characters")]
    Name,
    /// A picture has a character that is neither a stone nor an empty point.
    #[error("a picture has X for a stone and a dot for an empty point, not {0:?}")]
    PictureMark(char),
    /// A picture's rows differ in length.
    #[error("the rows of a picture must be equally long")]
    RaggedPicture,
    /// A picture is larger than [`Shape::MAX_SIDE`].
    #[error("a picture is at most {side}×{side}", side = Shape::MAX_SIDE)]
    PictureSize,
    /// A picture has no stone, or more than [`Shape::MAX_STONES`].
    #[error("a shape has 1 to {} stones", Shape::MAX_STONES)]
    StoneCount,
}

impl DeckFault {
    fn code_and_value(&self) -> (&'static str, Option<String>) {
        match self {
            Self::FileTooLarge => ("file-too-large", Some(MAX_FILE_BYTES.to_string())),
            Self::Encoding => ("encoding", None),
            Self::Syntax(cause) => ("syntax", Some(cause.clone())),
            Self::RepeatedKey(key) => ("repeated-key", Some(key.clone())),
            Self::UnknownKey(key) => ("unknown-key", Some(key.clone())),
            Self::MissingKey(key) => ("missing-key", Some(key.clone())),
            Self::NotText(key) => ("not-text", Some(key.clone())),
            Self::NotList(key) => ("not-list", Some(key.clone())),
            Self::NotTable(key) => ("not-table", Some(key.clone())),
            Self::NotCount => ("not-count", None),
            Self::CardCount => ("card-count", Some(MAX_CARDS.to_string())),
            Self::UnknownCard(id) => ("unknown-card", Some(id.clone())),
            Self::UnknownAction(id) => ("unknown-action", Some(id.clone())),
            Self::ShapeId(id) => ("shape-id", Some(id.clone())),
            Self::Name => ("name", Some(MAX_NAME_CHARS.to_string())),
            Self::PictureMark(mark) => ("picture-mark", Some(mark.to_string())),
            Self::RaggedPicture => ("ragged-picture", None),
            Self::PictureSize => ("picture-size", Some(Shape::MAX_SIDE.to_string())),
            Self::StoneCount => ("stone-count", Some(Shape::MAX_STONES.to_string())),
        }
    }
}

impl Serialize for DeckError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (code, value) = self.fault.code_and_value();
        let mut fields = serializer.serialize_struct("DeckError", 3)?;
        fields.serialize_field("line", &self.line)?;
        fields.serialize_field("code", code)?;
        fields.serialize_field("value", &value)?;
        fields.end()
    }
}
