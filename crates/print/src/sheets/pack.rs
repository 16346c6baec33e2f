//! The table that gives each card of an ordinary pack its meaning.

use dango_rules::{Card, Color};
use kurbo::{Point, Rect, Size};

use super::title::titled;
use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::faces::Face;
use crate::paragraph::{PT, Paragraph};
use crate::picture::{Tone, picture};
use crate::printout::SMALL_BOARD_MARK;

pub(crate) const CARDS: usize = 36;

const RED: Ink = Ink(0xb3261e);
const SUITS: [(char, Ink); 4] = [('♠', Ink::BLACK), ('♣', Ink::BLACK), ('♦', RED), ('♥', RED)];

/// The deck's card for each card of the pack. Shapes start at the sixes and actions end at the
/// aces, so the cards that a smaller deck leaves unused lie between the two.
/// Each comes with whether it is marked for 9×9.
fn meanings(printout: &Printout) -> impl Iterator<Item = Option<(&Card, bool)>> {
    let cards = printout.deck.cards();
    let marked = cards.iter().enumerate().map(|(place, card)| (card, printout.is_marked(place)));
    let (shapes, actions): (Vec<_>, Vec<_>) =
        marked.partition(|(card, _)| matches!(card, Card::Shape(_)));
    let gap = std::iter::repeat_n(None, CARDS.saturating_sub(cards.len()));
    shapes.into_iter().map(Some).chain(gap).chain(actions.into_iter().map(Some))
}

pub(crate) fn draw(canvas: &mut Canvas, printout: &Printout) {
    let words = printout.words();
    let room = titled(canvas, printout, words.pack_title);
    let on_9 = if printout.has_marks() { words.pack_on_9 } else { "" };
    let note = Paragraph::new(
        canvas.fonts.regular(&format!("{} {on_9}", words.pack_note)),
        8.5 * PT,
        room.width(),
    );
    canvas.write(&note, room.origin(), Align::Left, Ink::BLACK);

    let table = Rect { y0: room.y0 + note.height() + 2.5, ..room };
    let size = Size::new(table.width() / 4.0, table.height() / 9.0);
    for (place, card) in meanings(printout).enumerate() {
        let (rank, suit) = (place / SUITS.len(), place % SUITS.len());
        let origin = table.origin() + (suit as f64 * size.width, rank as f64 * size.height);
        let cell = Rect::from_origin_size(origin, size);
        canvas.stroke(cell, 0.2, Ink::GREY);

        let (sign, ink) = SUITS[suit];
        let index = canvas.fonts.bold(&format!("{}{sign}", words.ranks[rank]));
        let index = Paragraph::line(index, 14.0 * PT);
        canvas.label(&index, origin + (1.5, 4.0), Align::Left, ink);
        if card.is_some_and(|(_, is_marked)| is_marked) {
            mark(canvas, origin + (index.width() + 6.5, 4.0));
        }
        let card = card.map(|(card, _)| card);
        canvas.clipped(cell, |canvas| meaning(canvas, printout, card, cell.inset(-1.5)));
    }
}

fn mark(canvas: &mut Canvas, at: Point) {
    canvas.stroke(Rect::from_center_size(at, (7.4, 4.0)).to_rounded_rect(1.0), 0.25, Ink::BLACK);
    let mark = Paragraph::line(canvas.fonts.bold(SMALL_BOARD_MARK), 8.0 * PT);
    canvas.label(&mark, at, Align::Middle, Ink::BLACK);
}

fn meaning(canvas: &mut Canvas, printout: &Printout, card: Option<&Card>, cell: Rect) {
    let Some(card) = card else {
        let note = canvas.fonts.regular(printout.words().left_out);
        let note = Paragraph::fitted(&note, 7.5 * PT, cell.size()).balanced();
        return canvas.write_within(&note, cell, Ink::GREY);
    };
    let name = canvas.fonts.bold(card.name(printout.language));
    if let Card::Shape(_) = card {
        let area = Rect { x0: cell.x1 - cell.height().min(21.0), ..cell };
        picture(canvas, card, Color::Black, area, Tone::Plain);
        let room = Rect::new(cell.x0, cell.y0 + 6.0, area.x0 - 1.0, cell.y1);
        let name = Paragraph::fitted(&name, 9.0 * PT, room.size());
        return canvas.write(&name, room.origin(), Align::Left, Ink::BLACK);
    }
    // An action has no picture here, since its rule needs the room.
    let name = Paragraph::fitted(&name, 10.0 * PT, Size::new(cell.width(), 4.5));
    canvas.write(&name, Point::new(cell.x0, cell.y0 + 6.0), Align::Left, Ink::BLACK);
    let room = Rect { y0: cell.y0 + 10.8, ..cell };
    let rule = canvas.fonts.regular(Face::of(card).rule(printout.language));
    let rule = Paragraph::fitted(&rule, 9.0 * PT, room.size());
    canvas.write(&rule, room.origin(), Align::Left, Ink::BLACK);
}
