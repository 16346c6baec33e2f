//! Breaks a text into lines, and finds the size at which it fits.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use dango_rules::printable;
use kurbo::Size;

use crate::fonts::Text;

/// A typographer's point, in millimetres.
pub(crate) const PT: f64 = 25.4 / 72.0;
/// The distance from one line to the next, in ems.
pub(crate) const LEADING: f64 = 1.25;

/// A text broken into lines.
pub(crate) struct Paragraph {
    pub(crate) text: Rc<Text>,
    pub(crate) size: f64,
    /// The glyphs of each line.
    pub(crate) lines: Vec<Range<usize>>,
    splits_a_word: bool,
}

impl Paragraph {
    pub(crate) fn line(text: Rc<Text>, size: f64) -> Self {
        Self::new(text, size, f64::INFINITY)
    }

    /// Breaks at spaces, and inside a word only if that is wider than a line.
    pub(crate) fn new(text: Rc<Text>, size: f64, width: f64) -> Self {
        let (mut lines, mut splits_a_word) = (Vec::new(), false);
        let (mut start, mut space) = (0, None);
        for (index, glyph) in text.glyphs.iter().enumerate() {
            if &text.string[glyph.text_range.clone()] == " " {
                space = Some(index);
                continue;
            }
            while index > start && ems(&text, start..index + 1) * size > width {
                splits_a_word |= space.is_none();
                let (end, next) = space.take().map_or((index, index), |space| (space, space + 1));
                lines.push(start..end);
                start = next;
            }
        }
        lines.push(start..text.glyphs.len());
        Self { text, size, lines, splits_a_word }
    }

    /// Sets the text at the largest size up to `most` that fits. It shrinks by up to a third to
    /// avoid breaking inside a word.
    pub(crate) fn fitted(text: &Rc<Text>, most: f64, room: Size) -> Self {
        let at = |percent| Self::new(text.clone(), most * f64::from(percent) / 100.0, room.width);
        let fits = |paragraph: &Self| paragraph.height() <= room.height;
        let whole = (66..=100).rev().step_by(2).map(at).find(|it| fits(it) && !it.splits_a_word);
        whole.or_else(|| (10..=100).rev().step_by(2).map(at).find(fits)).unwrap_or_else(|| at(10))
    }

    /// Sets anybody's text at the largest of `sizes` that fits. What is too much even at the smallest
    /// gives way to an ellipsis.
    pub(crate) fn cut(
        string: &str,
        shape: impl Fn(&str) -> Rc<Text>,
        sizes: RangeInclusive<f64>,
        room: Size,
    ) -> Self {
        // No room holds more than this, and shaping the rest would only take time.
        const MOST_CHARS: usize = 600;
        let mut characters = string.chars();
        let kept = printable(&String::from_iter(characters.by_ref().take(MOST_CHARS)));
        let kept = Vec::from_iter(kept.split(' ').filter(|word| !word.is_empty())).join(" ");
        let text = shape(&(kept + characters.next().map_or("", |_| "…")));

        let (least, most) = sizes.into_inner();
        let at = |step| {
            Self::new(text.clone(), most - (most - least) * f64::from(step) / 6.0, room.width)
        };
        if let Some(whole) = (0..=6).map(at).find(|it| it.height() <= room.height) {
            return whole;
        }
        let long = at(6);
        let rows = ((room.height / (LEADING * least)) as usize).clamp(1, long.lines.len());
        let Range { start, mut end } = long.lines[rows - 1];
        while end > start && long.width_of(start..end) + 1.2 * least > room.width {
            end -= 1;
        }
        let end = text.glyphs.get(end).map_or(text.string.len(), |glyph| glyph.text_range.start);
        let mut cut =
            Self::new(shape(&format!("{}…", text.string[..end].trim_end())), least, room.width);
        cut.lines.truncate(rows);
        cut
    }

    /// With the same number of lines, as even in length as they can be.
    pub(crate) fn balanced(mut self) -> Self {
        while self.lines.len() > 1 {
            let narrower = Self::new(self.text.clone(), self.size, self.width() * 0.98);
            let is_worse = narrower.lines.len() > self.lines.len() || narrower.splits_a_word;
            if is_worse || narrower.width() >= self.width() {
                break;
            }
            self = narrower;
        }
        self
    }

    pub(crate) fn width_of(&self, glyphs: Range<usize>) -> f64 {
        ems(&self.text, glyphs) * self.size
    }

    pub(crate) fn width(&self) -> f64 {
        self.lines.iter().map(|line| self.width_of(line.clone())).fold(0.0, f64::max)
    }

    pub(crate) fn height(&self) -> f64 {
        self.lines.len() as f64 * LEADING * self.size
    }
}

fn ems(text: &Text, glyphs: Range<usize>) -> f64 {
    text.glyphs[glyphs].iter().map(|glyph| f64::from(glyph.x_advance)).sum()
}
