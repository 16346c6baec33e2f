//! Reading and writing SGF's texts and points.

use std::sync::LazyLock;

use dango_rules::{Color, Point, PointSet, Size};

/// Escapes a text for use as a value.
pub(crate) fn escape(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}

/// A text with its line breaks, without escapes and soft breaks.
pub(crate) fn text(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut letters = raw.chars().peekable();
    while let Some(mut letter) = letters.next() {
        let is_escaped = letter == '\\';
        if is_escaped {
            letter = letters.next().unwrap_or(letter);
        }
        if matches!(letter, '\n' | '\r') {
            letters.next_if_eq(&if letter == '\n' { '\r' } else { '\n' });
            text.extend((!is_escaped).then_some('\n'));
        } else {
            text.push(if letter.is_control() { ' ' } else { letter });
        }
    }
    text
}

/// A text on one line, trimmed.
pub(crate) fn simple_text(raw: &str) -> String {
    text(raw).trim().replace('\n', " ")
}

/// The name of a colour's move property, and the value of `PL`.
pub(crate) fn letter(color: Color) -> &'static str {
    &color.name()[..1]
}

/// Whose move a property of this name is.
pub(crate) fn mover(name: &str) -> Option<Color> {
    match name {
        "B" => Some(Color::Black),
        "W" => Some(Color::White),
        _ => None,
    }
}

/// The value of `PL`, which old records give as a number.
pub(crate) fn color(raw: &str) -> Option<Color> {
    match raw.trim() {
        "1" => Some(Color::Black),
        "2" => Some(Color::White),
        word => word.parse().ok(),
    }
}

/// The point at this column from the left and row from the top, if the board has it.
pub(crate) fn point_at(column: u8, from_top: u8, size: Size) -> Option<Point> {
    Point::new(column, (size.lines() - 1).checked_sub(from_top)?)
        .filter(|&point| size.contains(point))
}

/// Reads a point's two letters, ignoring the line breaks and spaces that mail programs add.
pub(crate) fn point(raw: &str, size: Size) -> Option<Point> {
    let mut letters = raw.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'\\');
    let (column, from_top) = (letters.next()?, letters.next()?);
    if letters.next().is_some() {
        return None;
    }
    point_at(column.checked_sub(b'a')?, from_top.checked_sub(b'a')?, size)
}

pub(crate) fn spell_point(point: Point, size: Size) -> String {
    [point.column(), size.lines() - 1 - point.row()]
        .iter()
        .map(|line| char::from(b'a' + line))
        .collect()
}

pub(crate) fn is_pass(raw: &str, size: Size) -> bool {
    let raw = raw.trim_ascii();
    raw.is_empty() || (raw == "tt" && size.lines() <= 19) || raw.eq_ignore_ascii_case("pass")
}

/// One point, a rectangle between two corners, or nothing for an empty value.
pub(crate) fn points(raw: &str, size: Size) -> Option<PointSet> {
    match raw.split_once(':') {
        Some((from, to)) => Some(rectangle(point(from, size)?, point(to, size)?)),
        None if raw.trim_ascii().is_empty() => Some(PointSet::new()),
        None => point(raw, size).map(PointSet::from),
    }
}

/// The points between two corners. It takes constant time, so that a file's cost grows only with
/// its length.
fn rectangle(a: Point, b: Point) -> PointSet {
    type Halves = [PointSet; Size::MAX as usize + 1];
    static HALVES: LazyLock<[Halves; 2]> = LazyLock::new(|| {
        let all = || {
            (0..Size::MAX)
                .flat_map(|row| (0..Size::MAX).filter_map(move |column| Point::new(column, row)))
        };
        [Point::column, Point::row].map(|axis| {
            std::array::from_fn(|line| {
                all().filter(|&point| usize::from(axis(point)) < line).collect()
            })
        })
    });
    let band = |before: &Halves, a: u8, b: u8| {
        before[usize::from(a.max(b)) + 1] - before[usize::from(a.min(b))]
    };
    band(&HALVES[0], a.column(), b.column()) & band(&HALVES[1], a.row(), b.row())
}
