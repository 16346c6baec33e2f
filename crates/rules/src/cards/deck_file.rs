//! Decks as TOML.

use std::ops::Range;

use toml::de::{DeString, DeTable, DeValue};
use toml::{Spanned, Value};

use super::deck_text;
use super::limits::{MAX_CARDS, MAX_NAME_CHARS};
use crate::{Card, DeckError, DeckFault, Language, Point, Shape, clean_name};

/// The name of a deck that was given none.
pub(super) const UNNAMED: &str = "custom";

/// A fault with its range of bytes in the file.
type Located = (Range<usize>, DeckFault);
type Key<'a> = Spanned<DeString<'a>>;
/// A key with its value.
type Entry<'a> = (&'a Key<'a>, &'a Spanned<DeValue<'a>>);

/// Reads a deck's name and cards.
pub(crate) fn read(text: &str) -> Result<(String, Vec<Card>), DeckError> {
    deck_text::check_size(text.as_bytes())?;
    let text = deck_text::tidied(text);
    let read = |text: &str| {
        parse(text).map_err(|(span, fault)| DeckError {
            line: deck_text::line_at(text.as_bytes(), span.start),
            fault,
        })
    };
    // Curly quotes may be part of a name, so they are straightened only if parsing then succeeds or
    // fails on a later line.
    read(&text).or_else(|error| {
        if !matches!(error.fault, DeckFault::Syntax(_)) {
            return Err(error);
        }
        read(&deck_text::with_straight_quotes(&text))
            .map_err(|other| if other.line > error.line { other } else { error })
    })
}

fn parse(text: &str) -> Result<(String, Vec<Card>), Located> {
    let file = DeTable::parse(text).map_err(|error| syntax_fault(text, &error))?;
    let [name, actions, shapes] = entries(file.get_ref(), ["name", "actions", "shapes"])?;
    let name = checked_name(name.ok_or_else(|| (0..0, DeckFault::MissingKey("name".into())))?)?;
    let mut cards = Vec::new();
    let mut add = |card: Card, copies: usize, span: Range<usize>| {
        if copies > MAX_CARDS - cards.len() {
            return Err((span, DeckFault::CardCount));
        }
        cards.extend(std::iter::repeat_n(card, copies));
        Ok(())
    };
    for (id, span) in actions.map(texts).transpose()?.unwrap_or_default() {
        let unknown = || (span.clone(), DeckFault::UnknownAction(excerpt(id)));
        add(Card::action(&id.trim().to_ascii_lowercase()).ok_or_else(unknown)?, 1, span)?;
    }
    for entry in shapes.map(table).transpose()?.map(in_file_order).unwrap_or_default() {
        let (shape, copies) = shape(entry)?;
        add(Card::Shape(shape), copies, entry.0.span())?;
    }
    if cards.is_empty() {
        return Err((0..0, DeckFault::CardCount));
    }
    Ok((name.unwrap_or_else(|| UNNAMED.to_owned()), cards))
}

fn syntax_fault(text: &str, error: &toml::de::Error) -> Located {
    let span = error.span().unwrap_or(0..0);
    match text.get(span.clone()) {
        Some(key) if error.message() == "duplicate key" => {
            (span, DeckFault::RepeatedKey(excerpt(key)))
        }
        _ => (span, DeckFault::Syntax(error.message().to_owned())),
    }
}

/// A shape, and its number of copies.
fn shape(entry: Entry) -> Result<(Shape, usize), Located> {
    let (id, span) = (entry.0.get_ref().as_ref(), entry.0.span());
    let [en, ru, picture, count] = entries(table(entry)?, ["en", "ru", "picture", "count"])?;
    let is_plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    if !is_plain || !(1..=MAX_NAME_CHARS).contains(&id.len()) || Card::action(id).is_some() {
        return Err((span, DeckFault::ShapeId(excerpt(id))));
    }
    // A club that names its shapes in one language gets that name in both.
    let (en, ru) = (en.map_or(Ok(None), checked_name)?, ru.map_or(Ok(None), checked_name)?);
    let english = en.as_deref().or(ru.as_deref()).unwrap_or(id);
    let russian = ru.as_deref().unwrap_or(english);
    let picture = picture.ok_or_else(|| (span, DeckFault::MissingKey("picture".into())))?;
    let rows: Vec<&str> = texts(picture)?.into_iter().map(|(row, _)| row).collect();
    let stones = stones(&rows).map_err(|fault| (picture.1.span(), fault))?;
    let shape = Shape::new(id.to_owned(), english.to_owned(), russian.to_owned(), &stones);
    Ok((shape, count.map_or(Ok(1), copies)?))
}

fn in_file_order<'a>(table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

/// The entries under these keys, which are the only ones that the table may have.
fn entries<'a, const N: usize>(
    table: &'a DeTable<'a>,
    keys: [&str; N],
) -> Result<[Option<Entry<'a>>; N], Located> {
    let mut found = [None; N];
    for entry @ (key, _) in in_file_order(table) {
        let known = keys.iter().position(|known| known.eq_ignore_ascii_case(key.get_ref()));
        let place = known.ok_or_else(|| fault_of(key, DeckFault::UnknownKey))?;
        if found[place].replace(entry).is_some() {
            return Err(fault_of(key, DeckFault::RepeatedKey));
        }
    }
    Ok(found)
}

fn fault_of(key: &Key, fault: fn(String) -> DeckFault) -> Located {
    (key.span(), fault(excerpt(key.get_ref())))
}

fn table<'a>((key, value): Entry<'a>) -> Result<&'a DeTable<'a>, Located> {
    value.get_ref().as_table().ok_or_else(|| fault_of(key, DeckFault::NotTable))
}

fn texts<'a>((key, value): Entry<'a>) -> Result<Vec<(&'a str, Range<usize>)>, Located> {
    let no_list = |span| (span, DeckFault::NotList(excerpt(key.get_ref())));
    let items = value.get_ref().as_array().ok_or_else(|| no_list(value.span()))?;
    let text = |item: &'a Spanned<DeValue>| {
        item.get_ref().as_str().map(|text| (text, item.span())).ok_or_else(|| no_list(item.span()))
    };
    items.iter().map(text).collect()
}

fn copies((_, value): Entry) -> Result<usize, Located> {
    let number = value.get_ref().as_integer();
    let copies = number.and_then(|it| usize::from_str_radix(it.as_str(), it.radix()).ok());
    copies.ok_or((value.span(), DeckFault::NotCount))
}

/// A name is cleaned rather than refused, and an invisible one counts as left out, because decks
/// with such names are stored in games and records, which must keep opening.
fn checked_name((key, value): Entry) -> Result<Option<String>, Located> {
    let text = value.get_ref().as_str().ok_or_else(|| fault_of(key, DeckFault::NotText))?.trim();
    let is_fit =
        (1..=MAX_NAME_CHARS).contains(&text.chars().count()) && !text.contains(char::is_control);
    if is_fit { Ok(clean_name(text)) } else { Err((value.span(), DeckFault::Name)) }
}

fn stones(picture: &[&str]) -> Result<Vec<Point>, DeckFault> {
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

/// The start of a user's word, short enough to quote in a message.
pub(crate) fn excerpt(word: &str) -> String {
    word.chars().take(MAX_NAME_CHARS).collect()
}

/// Writes a deck file. Copies of a card must be side by side.
pub(crate) fn write(name: &str, cards: &[Card]) -> String {
    let actions: Vec<&str> =
        cards.iter().filter(|card| !matches!(card, Card::Shape(_))).map(Card::id).collect();
    let mut file =
        format!("name = {}\nactions = {}\n\n[shapes]\n", Value::from(name), Value::from(actions));
    for same in cards.chunk_by(PartialEq::eq) {
        let (card, copies) = (&same[0], same.len());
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
