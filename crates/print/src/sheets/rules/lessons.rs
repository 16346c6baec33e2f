//! The way from the printed rules to the lessons: a QR code, and its address in words.

use kurbo::{BezPath, Line, Point, Rect, Shape, Size};
use qrcode::{Color, QrCode};

use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::paragraph::{PT, Paragraph};

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;
const LARGEST_CODE: f64 = 40.0;

pub(super) fn draw(canvas: &mut Canvas, printout: &Printout, area: Rect) {
    let words = printout.words();
    let Some(address) = printout.lessons_code() else {
        let text = canvas.fonts.with_lead(words.lessons, words.no_code);
        let room = area.inset(-2.0);
        let text = Paragraph::fitted(&text, 10.0 * PT, room.size() - Size::new(0.0, 10.0));
        canvas.write(&text, room.origin(), Align::Left, Ink::BLACK);
        return canvas.stroke(Line::new((room.x0, room.y1), (room.x1, room.y1)), 0.2, Ink::BLACK);
    };
    let side = area.height().min(LARGEST_CODE);
    code(canvas, address, Point::new(area.x0, area.center().y - side / 2.0), side);

    let half = Size::new(area.width() - side - 1.0, side / 2.0);
    let text =
        Paragraph::fitted(&canvas.fonts.with_lead(words.lessons, words.scan), 10.5 * PT, half);
    let address = Paragraph::fitted(&canvas.fonts.regular(address), 9.0 * PT, half);
    let at = Point::new(
        area.x1 - half.width,
        area.center().y - (text.height() + address.height()) / 2.0,
    );
    canvas.write(&text, at, Align::Left, Ink::BLACK);
    canvas.write(&address, at + (0.0, text.height()), Align::Left, Ink::BLACK);
}

fn code(canvas: &mut Canvas, address: &str, corner: Point, side: f64) {
    let code = QrCode::new(address).expect("an address is short enough for a code");
    let width = code.width();
    // One path for all modules, so that no hairline shows between them.
    let mut dark = BezPath::new();
    for (place, _) in code.to_colors().iter().enumerate().filter(|(_, it)| **it == Color::Dark) {
        let [x, y] = [place % width, place / width].map(|it| (it + QUIET_ZONE) as f64);
        dark.extend(Rect::new(x, y, x + 1.0, y + 1.0).path_elements(0.1));
    }
    let module = side / (width + 2 * QUIET_ZONE) as f64;
    canvas.placed(corner, module, |canvas| canvas.fill(dark, Ink::BLACK));
}
