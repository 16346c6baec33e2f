//! A page's title.

use kurbo::{Point, Rect};

use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::pages::MARGIN;
use crate::paragraph::{PT, Paragraph};

/// Writes a page's title, and gives the room that is left below it.
pub(super) fn titled(canvas: &mut Canvas, printout: &Printout, title: &str) -> Rect {
    let room = printout.page().to_rect().inset(-MARGIN);
    let title = Paragraph::line(canvas.fonts.bold(title), 18.0 * PT);
    canvas.write(&title, Point::new(room.x0, room.y0), Align::Left, Ink::BLACK);
    Rect { y0: room.y0 + title.height() + 1.5, ..room }
}
