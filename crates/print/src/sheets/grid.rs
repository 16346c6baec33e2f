//! A sheet of equal pieces that straight cuts separate.

use kurbo::{Line, Point, Rect, Size};

use crate::canvas::{Align, Canvas, Ink};
use crate::paragraph::{PT, Paragraph};

/// It lies in the middle of the page, so that both sides of a sheet line up.
pub(super) struct Grid {
    pub(super) cell: Size,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl Grid {
    pub(super) fn cells(&self) -> usize {
        self.columns * self.rows
    }

    /// The cell at that place, counted row by row.
    pub(super) fn cell(&self, page: Size, place: usize) -> Rect {
        Rect::from_origin_size(
            self.corner(page, place % self.columns, place / self.columns),
            self.cell,
        )
    }

    fn corner(&self, page: Size, column: usize, row: usize) -> Point {
        let from_middle = |line: usize, all: usize| line as f64 - all as f64 / 2.0;
        let x = from_middle(column, self.columns) * self.cell.width;
        page.to_rect().center() + (x, from_middle(row, self.rows) * self.cell.height)
    }

    /// Draws the lines to cut along for that many pieces, and a caption above them.
    pub(super) fn rule(
        &self,
        canvas: &mut Canvas,
        page: Size,
        pieces: usize,
        lead: &str,
        caption: &str,
    ) {
        let rows = pieces.div_ceil(self.columns);
        let corner = |column, row| self.corner(page, column, row);
        let across = (0..=rows).map(|row| Line::new(corner(0, row), corner(self.columns, row)));
        let down =
            (0..=self.columns).map(|column| Line::new(corner(column, 0), corner(column, rows)));
        across.chain(down).for_each(|cut| canvas.stroke(cut, 0.1, Ink::BLACK));
        let caption = Paragraph::line(canvas.fonts.with_lead(lead, caption), 7.0 * PT);
        canvas.label(&caption, corner(0, 0) - (0.0, 2.3), Align::Left, Ink::BLACK);
    }
}
