//! The rules on one page, in two columns and without their figures.

use dango_rules::{Card, Color};
use kurbo::{Line, Point, Rect};

use super::{Rule, lessons, sections};
use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::fonts::Fonts;
use crate::paragraph::{PT, Paragraph};
use crate::picture::{Tone, picture};
use crate::sheets::title::{footnote, titled};

const GUTTER: f64 = 7.0;
const EMBLEM: f64 = 7.0;
const INDENT: f64 = EMBLEM + 2.0;
/// The height of the code that leads to the lessons.
const CODE: f64 = 24.0;

struct Block {
    kind: Kind,
    paragraph: Paragraph,
}

#[derive(PartialEq)]
enum Kind {
    Heading,
    Plain,
    Card(Card),
}

impl Block {
    fn of(rule: &Rule, fonts: &Fonts, size: f64, width: f64) -> Self {
        let text = fonts.with_lead(&rule.lead, &rule.rest);
        let (kind, width) = match &rule.card {
            Some(card) => (Kind::Card(card.clone()), width - INDENT),
            None => (Kind::Plain, width),
        };
        Self { kind, paragraph: Paragraph::new(text, size, width) }
    }

    fn height(&self) -> f64 {
        match self.kind {
            Kind::Heading => self.paragraph.height() + 0.6,
            Kind::Plain => self.paragraph.height(),
            Kind::Card(_) => self.paragraph.height().max(EMBLEM),
        }
    }

    fn draw(&self, canvas: &mut Canvas, at: Point, width: f64) {
        let mut words_at = at + (0.0, self.height() / 2.0);
        match &self.kind {
            Kind::Heading => {
                let under = at + (0.0, self.height());
                canvas.stroke(Line::new(under, under + (width, 0.0)), 0.25, Ink::BLACK);
            }
            Kind::Plain => {}
            Kind::Card(card) => {
                let area = Rect::from_origin_size(at, (EMBLEM, EMBLEM));
                picture(canvas, card, Color::Black, area, Tone::Plain);
                words_at.x += INDENT;
            }
        }
        canvas.label(&self.paragraph, words_at, Align::Left, Ink::BLACK);
    }
}

pub(crate) fn draw(canvas: &mut Canvas, printout: &Printout) {
    let (words, fonts) = (printout.words(), canvas.fonts);
    let room = titled(canvas, printout, words.summary_title);
    let room = footnote(canvas, words.ruling, room);
    let width = (room.width() - GUTTER) / 2.0;
    let left = Rect { x1: room.x0 + width, ..room };
    let mut right = Rect { x0: room.x1 - width, ..room };
    if printout.lessons_code().is_some() {
        lessons::draw(canvas, printout, Rect { y0: right.y1 - CODE, ..right });
        right.y1 -= CODE;
    }

    let sections = sections(printout);
    let set_at = |fifths: u8| {
        let size = f64::from(fifths) / 5.0 * PT;
        let blocks = sections.iter().flat_map(|section| {
            let paragraph = Paragraph::new(fonts.bold(section.heading), 1.25 * size, width);
            let rules = section.rules.iter().map(move |rule| Block::of(rule, fonts, size, width));
            [Block { kind: Kind::Heading, paragraph }].into_iter().chain(rules)
        });
        flow(blocks.collect(), [left, right])
    };
    for (block, at) in (30..=52).rev().find_map(set_at).expect("the rules are tested to fit") {
        block.draw(canvas, at, width);
    }
}

/// Lays the blocks out in the columns, or returns `None` if they don't fit. A heading stays with
/// the block after it.
fn flow(blocks: Vec<Block>, columns: [Rect; 2]) -> Option<Vec<(Block, Point)>> {
    let mut columns = columns.into_iter();
    let mut column = columns.next()?;
    let mut at = column.origin();
    let mut placed = Vec::new();
    let mut blocks = blocks.into_iter().peekable();
    while let Some(block) = blocks.next() {
        let gap = 0.38 * block.paragraph.size;
        let mut needed = block.height();
        if block.kind == Kind::Heading {
            at.y += if at.y > column.y0 { gap } else { 0.0 };
            needed += gap + blocks.peek()?.height();
        }
        if at.y + needed > column.y1 {
            column = columns.next()?;
            at = column.origin();
        }
        let below = at.y + block.height() + gap;
        placed.push((block, at));
        at.y = below;
    }
    Some(placed)
}
