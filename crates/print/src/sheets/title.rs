//! A page's title and footnote.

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

/// Writes a note at the foot of the room, and gives what is left above it.
pub(super) fn footnote(canvas: &mut Canvas, note: &str, room: Rect) -> Rect {
    let note = Paragraph::new(canvas.fonts.regular(note), 7.5 * PT, room.width());
    let top = room.y1 - note.height();
    canvas.write(&note, Point::new(room.x0, top), Align::Left, Ink::BLACK);
    Rect { y1: top - 1.5, ..room }
}
