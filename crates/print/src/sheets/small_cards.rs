//! Small cards in black alone, 72 to a sheet: a whole set of two standard decks.

use kurbo::{Point, Rect, Size};

use super::grid::Grid;
use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::card::{OwnedCard, badge};
use crate::pages::Pages;
use crate::paragraph::{PT, Paragraph};
use crate::picture::{Tone, picture};

const GRID: Grid = Grid { cell: Size::new(24.0, 28.5), columns: 8, rows: 9 };

const NAME: Rect = Rect::new(1.3, 1.0, 22.7, 7.0);
const PICTURE: Rect = Rect::new(4.25, 7.2, 19.75, 22.7);
/// Beside the owner's stone.
const NOTE: Rect = Rect::new(6.5, 23.2, 22.4, 27.4);

pub(crate) fn add(pages: &mut Pages, printout: &Printout) {
    let cards = Vec::from_iter(printout.decks().flatten());
    // A deck stays on one sheet, unless that would leave nearly half of the sheet blank.
    let deck = printout.deck.cards().len();
    let spare = if 2 * deck <= GRID.cells() { GRID.cells() % deck } else { 0 };
    let sheets = cards.chunks(GRID.cells() - spare);
    let words = printout.words();
    for (sheet, cards) in sheets.clone().enumerate() {
        pages.add_sheet(|canvas| {
            let lead = format!("{}, {}/{}. ", words.dango, sheet + 1, sheets.len());
            let flip = if printout.backs { words.long_edge } else { "" };
            GRID.rule(
                canvas,
                printout.page(),
                cards.len(),
                &lead,
                &format!("{} {flip}", words.set_numbers),
            );
            for (place, card) in cards.iter().enumerate() {
                canvas.placed(GRID.cell(printout.page(), place).origin(), 1.0, |canvas| {
                    face(canvas, printout, card)
                });
            }
        });
        if printout.backs {
            pages.add(|canvas| {
                for (place, card) in cards.iter().enumerate() {
                    let front = GRID.cell(printout.page(), place).center();
                    badge(canvas, card, Point::new(printout.page().width - front.x, front.y), 8.0);
                }
            });
        }
    }
}

fn face(canvas: &mut Canvas, printout: &Printout, it: &OwnedCard) {
    let name = canvas.fonts.bold(it.card.name(printout.language));
    canvas.write_within(&Paragraph::fitted(&name, 8.0 * PT, NAME.size()), NAME, Ink::BLACK);
    picture(canvas, it.card, it.owner, PICTURE, Tone::Plain);
    badge(canvas, it, Point::new(3.7, NOTE.center().y), 4.4);
    if let Some(note) = it.note {
        let note =
            Paragraph::cut(note, |it| canvas.fonts.regular(it), 4.5 * PT..=7.0 * PT, NOTE.size());
        canvas.clipped(NOTE.inflate(0.5, 0.5), |canvas| {
            canvas.label(&note, Point::new(NOTE.x1, NOTE.center().y), Align::Right, Ink::BLACK);
        });
    }
}
