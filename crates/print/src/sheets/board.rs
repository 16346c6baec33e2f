//! Boards to play on.

use std::ops::RangeInclusive;

use kurbo::{Circle, Line, Point, Size};

use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::pages::Pages;
use crate::paragraph::{PT, Paragraph};

/// The width of an ordinary stone.
const STONE: f64 = 22.0;
const SMALL_STONE: f64 = 15.0;
const LETTERS: [&str; 13] = ["A", "B", "C", "D", "E", "F", "G", "H", "J", "K", "L", "M", "N"];

/// The columns of a board that one sheet shows.
struct Piece {
    lines: u8,
    columns: RangeInclusive<u8>,
    spacing: f64,
    note: &'static str,
}

pub(crate) fn add_9(pages: &mut Pages, printout: &Printout) {
    let note = printout.words().full_stones;
    Piece { lines: 9, columns: 0..=8, spacing: STONE, note }.add(pages, printout);
}

/// Both halves include the middle line, along which they are taped together.
pub(crate) fn add_13(pages: &mut Pages, printout: &Printout) {
    let words = printout.words();
    for (columns, note) in [(0..=6, words.left_half), (6..=12, words.right_half)] {
        Piece { lines: 13, columns, spacing: STONE, note }.add(pages, printout);
    }
}

pub(crate) fn add_small_13(pages: &mut Pages, printout: &Printout) {
    let note = printout.words().small_stones;
    Piece { lines: 13, columns: 0..=12, spacing: SMALL_STONE, note }.add(pages, printout);
}

impl Piece {
    fn add(&self, pages: &mut Pages, printout: &Printout) {
        pages.add_sheet(|canvas| self.draw(canvas, printout.page()));
    }

    fn draw(&self, canvas: &mut Canvas, page: Size) {
        let (first, last, edge) = (*self.columns.start(), *self.columns.end(), self.lines - 1);
        let size = Size::new(f64::from(last - first), f64::from(edge)) * self.spacing;
        let origin = ((page - size) / 2.0).to_vec2().to_point();
        let at = |column: u8, row: u8| {
            origin + (f64::from(column - first) * self.spacing, f64::from(row) * self.spacing)
        };
        let weight = |line| if line == 0 || line == edge { 0.7 } else { 0.3 };
        let label = |canvas: &mut Canvas, text: &str, at| {
            let text = Paragraph::line(canvas.fonts.regular(text), 7.0 * PT);
            canvas.label(&text, at, Align::Middle, Ink::GREY);
        };

        for column in self.columns.clone() {
            canvas.stroke(Line::new(at(column, 0), at(column, edge)), weight(column), Ink::BLACK);
            label(canvas, LETTERS[usize::from(column)], at(column, edge) + (0.0, 2.3));
        }
        for row in 0..=edge {
            canvas.stroke(Line::new(at(first, row), at(last, row)), weight(row), Ink::BLACK);
            let beside =
                if first == 0 { at(first, row) - (3.5, 0.0) } else { at(last, row) + (3.5, 0.0) };
            label(canvas, &(self.lines - row).to_string(), beside);
        }
        let near = if self.lines < 13 { 2 } else { 3 };
        let (far, middle) = (edge - near, edge / 2);
        for (column, row) in [(near, near), (near, far), (far, near), (far, far), (middle, middle)]
        {
            if self.columns.contains(&column) {
                canvas.fill(Circle::new(at(column, row), self.spacing / 12.0), Ink::BLACK);
            }
        }

        let title = format!("{0}×{0}. ", self.lines);
        let note = Paragraph::line(canvas.fonts.with_lead(&title, self.note), 9.0 * PT);
        let write = |canvas: &mut Canvas, at| canvas.label(&note, at, Align::Middle, Ink::GREY);
        if last - first == edge {
            write(canvas, Point::new(page.width / 2.0, origin.y - 20.0));
        } else {
            // The note goes in the margin that is cut off or covered when the halves are joined.
            let x = if first == 0 { page.width - origin.x + 15.0 } else { origin.x - 15.0 };
            canvas.turned(Point::new(x, page.height / 2.0), |canvas| write(canvas, Point::ZERO));
        }
    }
}
