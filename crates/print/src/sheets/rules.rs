//! The rules on one page, in two columns.
//!
//! Each line of the source text is a `# Heading`, a paragraph written as `Bold lead| the rest`, or
//! `@id` with optional further words. The last prints that action's rule from its card, if the deck
//! has the card. `{handicap}` stands for the deck's cards in the order in which a handicap takes them.

use dango_rules::{Card, Color};
use kurbo::{Line, Point, Rect, Vec2};

use super::title::titled;
use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::faces::Face;
use crate::fonts::Fonts;
use crate::paragraph::{PT, Paragraph};
use crate::picture::{Tone, picture};

const GUTTER: f64 = 7.0;
const EMBLEM: f64 = 8.5;
const INDENT: f64 = EMBLEM + 2.0;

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
    fn read(line: &str, printout: &Printout, fonts: &Fonts, size: f64, width: f64) -> Option<Self> {
        let (kind, paragraph) = if let Some(heading) = line.strip_prefix("# ") {
            (Kind::Heading, Paragraph::new(fonts.bold(heading), 1.25 * size, width))
        } else if let Some(entry) = line.strip_prefix('@') {
            let (id, more) = entry.split_at(entry.find(' ').unwrap_or(entry.len()));
            let card = printout.deck.card(id)?;
            let lead = format!("{}. ", card.name(printout.language));
            let rest = format!("{}{more}", Face::of(&card).rule(printout.language));
            (Kind::Card(card), Paragraph::new(fonts.with_lead(&lead, &rest), size, width - INDENT))
        } else {
            let (lead, rest) = line.split_once('|')?;
            (Kind::Plain, Paragraph::new(fonts.with_lead(lead, rest), size, width))
        };
        Some(Self { kind, paragraph })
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
                picture(
                    canvas,
                    card,
                    Color::Black,
                    Rect::from_origin_size(at, (EMBLEM, EMBLEM)),
                    Tone::Tinted,
                );
                words_at.x += INDENT;
            }
        }
        canvas.label(&self.paragraph, words_at, Align::Left, Ink::BLACK);
    }
}

pub(crate) fn draw(canvas: &mut Canvas, printout: &Printout) {
    let (words, fonts) = (printout.words(), canvas.fonts);
    let mut room = titled(canvas, printout, words.rules_title);
    let footnote = Paragraph::line(fonts.regular(words.ruling), 7.5 * PT);
    room.y1 -= footnote.height();
    canvas.write(&footnote, Point::new(room.x0, room.y1), Align::Left, Ink::BLACK);
    room.y1 -= 1.5;

    let width = (room.width() - GUTTER) / 2.0;
    let text = words.rules.replace("{handicap}", &handicap_order(printout));
    let set_at = |tenths: u8| {
        let read = |line| Block::read(line, printout, fonts, f64::from(tenths) / 10.0 * PT, width);
        flow(text.lines().filter_map(read).collect(), room, width)
    };
    for (block, at) in (70..=105).rev().find_map(set_at).expect("the rules are tested to fit") {
        block.draw(canvas, at, width);
    }
}

/// Shapes are not listed, since a deck may have a hundred and the rule orders them.
fn handicap_order(printout: &Printout) -> String {
    let mut cards = printout.deck.handicap_cards();
    let has_shapes = cards.iter().any(|card| matches!(card, Card::Shape(_)));
    cards.retain(|card| !matches!(card, Card::Shape(_)));
    cards.dedup();
    let names = cards.iter().map(|card| card.name(printout.language));
    Vec::from_iter(names.chain(has_shapes.then_some(printout.words().then_shapes))).join(", ")
}

/// Lays the blocks out in the columns, or returns `None` if they don't fit. A heading stays with
/// the block after it, and is dropped if it has none.
fn flow(blocks: Vec<Block>, room: Rect, width: f64) -> Option<Vec<(Block, Point)>> {
    let mut columns = [room.origin() + Vec2::new(width + GUTTER, 0.0)].into_iter();
    let mut at = room.origin();
    let mut placed = Vec::new();
    let mut blocks = blocks.into_iter().peekable();
    while let Some(block) = blocks.next() {
        let gap = 0.38 * block.paragraph.size;
        let mut needed = block.height();
        if block.kind == Kind::Heading {
            let Some(first) = blocks.peek().filter(|next| next.kind != Kind::Heading) else {
                continue;
            };
            at.y += if at.y > room.y0 { gap } else { 0.0 };
            needed += gap + first.height();
        }
        if at.y + needed > room.y1 {
            at = columns.next()?;
        }
        let below = at.y + block.height() + gap;
        placed.push((block, at));
        at.y = below;
    }
    Some(placed)
}
