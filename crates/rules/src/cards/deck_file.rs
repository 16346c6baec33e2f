//! Decks as TOML.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::{Spanned, Value};

use crate::{Card, Deck, Language, Point, Shape};

const MAX_NAME_CHARS: usize = 40;

/// What is wrong with a deck file, and where.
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
    /// The file is longer than [`Deck::MAX_FILE_BYTES`].
    #[error("a deck file has at most {} bytes", Deck::MAX_FILE_BYTES)]
    FileTooLarge,
    /// The file is not TOML, or a key is missing, unknown or of the wrong type.
    #[error("{0}")]
    Syntax(String),
    /// The deck is empty or has more than [`Deck::MAX_CARDS`].
    #[error("a deck has 1 to {} cards", Deck::MAX_CARDS)]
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Spanned<String>,
    #[serde(default)]
    actions: Vec<Spanned<String>>,
    #[serde(default)]
    shapes: BTreeMap<Spanned<String>, ShapeEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShapeEntry {
    en: Option<Spanned<String>>,
    ru: Option<Spanned<String>>,
    picture: Spanned<Vec<String>>,
    count: Option<usize>,
}

/// A fault with its bytes in the file.
type Located = (Range<usize>, DeckFault);

pub(crate) fn read(text: &str) -> Result<Deck, DeckError> {
    if text.len() > Deck::MAX_FILE_BYTES {
        return Err(DeckError { line: 1, fault: DeckFault::FileTooLarge });
    }
    let text = &tidied(text);
    parse(text).map_err(|(span, fault)| {
        let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        DeckError { line, fault }
    })
}

/// Without what a deck picks up when it is copied from a page or a chat. Lines keep their numbers.
fn tidied(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    text.split('\n')
        .map(|line| if line.starts_with("```") { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

fn parse(text: &str) -> Result<Deck, Located> {
    let file: File = toml::from_str(text).map_err(|error| {
        (error.span().unwrap_or(0..0), DeckFault::Syntax(error.message().to_owned()))
    })?;
    let name = checked_name(&file.name)?;
    let mut cards = Vec::new();
    let mut add = |card: Card, copies: usize, span: Range<usize>| {
        if copies > Deck::MAX_CARDS - cards.len() {
            return Err((span, DeckFault::CardCount));
        }
        cards.extend(std::iter::repeat_n(card, copies));
        Ok(())
    };
    for id in &file.actions {
        let unknown = || (id.span(), DeckFault::UnknownAction(excerpt(id.get_ref())));
        add(Card::action(id.get_ref()).ok_or_else(unknown)?, 1, id.span())?;
    }
    let mut shapes: Vec<_> = file.shapes.iter().collect();
    shapes.sort_by_key(|(id, _)| id.span().start);
    for (id, entry) in shapes {
        add(Card::Shape(shape(id, entry)?), entry.count.unwrap_or(1), id.span())?;
    }
    Deck::new(name, cards).map_err(|fault| (0..0, fault))
}

fn shape(id: &Spanned<String>, entry: &ShapeEntry) -> Result<Shape, Located> {
    let text = id.get_ref();
    let is_plain = text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    if !is_plain || !(1..=MAX_NAME_CHARS).contains(&text.len()) || Card::action(text).is_some() {
        return Err((id.span(), DeckFault::ShapeId(excerpt(text))));
    }
    // A club that names its shapes in one language gets that name in both.
    let english = checked_name(entry.en.as_ref().or(entry.ru.as_ref()).unwrap_or(id))?;
    let russian = checked_name(entry.ru.as_ref().or(entry.en.as_ref()).unwrap_or(id))?;
    let stones = stones(entry.picture.get_ref()).map_err(|fault| (entry.picture.span(), fault))?;
    Ok(Shape::new(text.clone(), english.to_owned(), russian.to_owned(), &stones))
}

fn checked_name(name: &Spanned<String>) -> Result<&str, Located> {
    let text = name.get_ref().trim();
    let is_fit =
        (1..=MAX_NAME_CHARS).contains(&text.chars().count()) && !text.contains(char::is_control);
    if is_fit { Ok(text) } else { Err((name.span(), DeckFault::Name)) }
}

fn stones(picture: &[String]) -> Result<Vec<Point>, DeckFault> {
    let width = picture.first().map_or(0, |row| row.chars().count());
    if picture.len().max(width) > Shape::MAX_SIDE {
        return Err(DeckFault::PictureSize);
    }
    let mut stones = Vec::new();
    for (marks, row) in picture.iter().rev().zip(0..) {
        if marks.chars().count() != width {
            return Err(DeckFault::RaggedPicture);
        }
        for (mark, column) in marks.chars().zip(0..) {
            match mark {
                // The Cyrillic letter looks the same, and is what a Russian keyboard types.
                'X' | 'x' | 'Х' | 'х' => stones.push(Point::at(column, row)),
                '.' => {}
                other => return Err(DeckFault::PictureMark(other)),
            }
        }
    }
    if (1..=Shape::MAX_STONES).contains(&stones.len()) {
        Ok(stones)
    } else {
        Err(DeckFault::StoneCount)
    }
}

/// As much of a user's word as a message should repeat.
pub(crate) fn excerpt(word: &str) -> String {
    word.chars().take(MAX_NAME_CHARS).collect()
}

pub(crate) fn write(deck: &Deck) -> String {
    let actions: Vec<&str> =
        deck.cards().iter().filter(|card| !matches!(card, Card::Shape(_))).map(Card::id).collect();
    let mut file = format!(
        "name = {}\nactions = {}\n\n[shapes]\n",
        Value::from(deck.name()),
        Value::from(actions)
    );
    for (card, copies) in deck.kinds() {
        let Card::Shape(shape) = card else { continue };
        let [en, ru] =
            [Language::English, Language::Russian].map(|language| Value::from(card.name(language)));
        let count = if copies == 1 { String::new() } else { format!(", count = {copies}") };
        file += &format!(
            "{card} = {{ en = {en}, ru = {ru}, picture = {}{count} }}\n",
            Value::from(shape.picture())
        );
    }
    file
}
