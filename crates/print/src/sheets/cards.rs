//! Cards, nine to a sheet. They touch, so that one cut separates two cards.

use kurbo::{Line, Point, Rect, Vec2};

use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::card::{self, CARD};
use crate::pages::Pages;
use crate::paragraph::{PT, Paragraph};

const ACROSS: usize = 3;

pub(crate) fn add(pages: &mut Pages, printout: &Printout) {
    // The cards are centred on the page, so that faces and backs line up when the sheet is turned
    // over.
    let block = Rect::from_center_size(printout.page().to_rect().center(), CARD * ACROSS as f64);
    let corner = |column: usize, row: usize| {
        block.origin() + (column as f64 * CARD.width, row as f64 * CARD.height)
    };
    for deck in printout.decks() {
        let (sheets, owner) = (deck.chunks(ACROSS * ACROSS), deck[0].owner);
        for (sheet, cards) in sheets.clone().enumerate() {
            pages.add(|canvas| {
                for (place, card) in cards.iter().enumerate() {
                    canvas.placed(corner(place % ACROSS, place / ACROSS), 1.0, |canvas| {
                        card::face(canvas, printout, card);
                    });
                }
                crop_marks(canvas, corner, cards.len().div_ceil(ACROSS));
                let side = printout.words().side(owner);
                let which = format!("{side}, {}/{}.", sheet + 1, sheets.len());
                captions(canvas, printout, block, &which);
            });
            if printout.backs {
                pages.add(|canvas| {
                    for place in 0..cards.len() {
                        let behind = corner(ACROSS - 1 - place % ACROSS, place / ACROSS);
                        canvas.placed(behind, 1.0, |canvas| card::back(canvas, printout, owner));
                    }
                });
            }
        }
    }
}

/// A mark at each end of every cut, and a cross at each corner of a card. The crosses remain once
/// the margins are cut off, and on a printer that can't reach them.
fn crop_marks(canvas: &mut Canvas, corner: impl Fn(usize, usize) -> Point, rows: usize) {
    for row in 0..=rows {
        for column in 0..=ACROSS {
            let arms = [
                (Vec2::new(-1.0, 0.0), column == 0),
                (Vec2::new(1.0, 0.0), column == ACROSS),
                (Vec2::new(0.0, -1.0), row == 0),
                (Vec2::new(0.0, 1.0), row == rows),
            ];
            let at = corner(column, row);
            for (towards, is_outward) in arms {
                let length = if is_outward { 5.0 } else { 1.2 };
                canvas.stroke(Line::new(at, at + towards * length), 0.15, Ink::BLACK);
            }
        }
    }
}

/// Writes the sheet's captions up its side, since Letter paper leaves no room above or below the
/// cards.
fn captions(canvas: &mut Canvas, printout: &Printout, block: Rect, which: &str) {
    let words = printout.words();
    let title = format!("{}. {which}", words.dango);
    let captions =
        [&title, words.actual_size].into_iter().chain(printout.backs.then_some(words.long_edge));
    for (caption, row) in captions.zip([0.5, 1.5, 2.5]) {
        let caption = Paragraph::line(canvas.fonts.regular(caption), 7.0 * PT);
        canvas.turned(block.origin() + (-2.8, row * CARD.height), |canvas| {
            canvas.label(&caption, Point::ZERO, Align::Middle, Ink::GREY);
        });
    }
}
