//! Draws one card's face or back, with its top left corner at the origin.

use dango_rules::{Card, Color};
use kurbo::{BezPath, Circle, Line, Point, Rect, Size};

use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::faces::Face;
use crate::paragraph::{LEADING, PT, Paragraph};
use crate::picture::{Tone, against, picture, stone};

/// Poker size.
pub(crate) const CARD: Size = Size::new(63.0, 88.0);

/// The blank margin, so that a slightly misplaced cut or back does no harm.
const MARGIN: f64 = 4.0;
const NAME: Rect = band(3.5, 14.0);
const PICTURE: Rect = band(14.5, 65.5);
const RULE: Rect = band(66.5, 79.5);
const FOOT: Rect = band(80.5, 84.5);

const fn band(top: f64, bottom: f64) -> Rect {
    Rect::new(MARGIN, top, CARD.width - MARGIN, bottom)
}

/// A card of one player's deck.
pub(crate) struct OwnedCard<'a> {
    pub(crate) card: &'a Card,
    pub(crate) owner: Color,
    pub(crate) set: u8,
    /// The name of an own deck, or the mark for 9×9.
    pub(crate) note: Option<&'a str>,
}

/// The owner's stone with the number of the set, by which mixed decks are sorted.
pub(crate) fn badge(canvas: &mut Canvas, card: &OwnedCard, at: Point, diameter: f64) {
    stone(canvas, card.owner, at, diameter);
    let number = Paragraph::line(canvas.fonts.bold(&card.set.to_string()), 0.6 * diameter);
    canvas.label(&number, at, Align::Middle, against(card.owner));
}

pub(crate) fn face(canvas: &mut Canvas, printout: &Printout, owned: &OwnedCard) {
    let &OwnedCard { card, owner, .. } = owned;
    let face = Face::of(card);
    canvas.stroke(CARD.to_rounded_rect(3.2), 0.1, Ink::FAINT);

    let name = canvas.fonts.bold(card.name(printout.language));
    let on_one_line = NAME.width() / Paragraph::line(name.clone(), 1.0).width() * 0.999;
    let most = if on_one_line >= 10.0 * PT { on_one_line.min(16.0 * PT) } else { 12.0 * PT };
    let name = Paragraph::fitted(&name, most, NAME.size()).balanced();
    canvas.write_within(&name, NAME, face.suit.ink());

    picture(canvas, card, owner, PICTURE, Tone::Tinted);

    let rule = canvas.fonts.regular(face.rule(printout.language));
    let rule = Paragraph::fitted(&rule, 9.5 * PT, RULE.size()).balanced();
    canvas.write_within(&rule, RULE, Ink::BLACK);

    foot(canvas, printout, owned);
}

/// Draws the card's footer, which says whose deck it belongs to.
fn foot(canvas: &mut Canvas, printout: &Printout, card: &OwnedCard) {
    let (middle, size) = (FOOT.center().y, 7.0 * PT);
    badge(canvas, card, Point::new(FOOT.x0 + 2.3, middle), 5.0);
    let side = Paragraph::line(canvas.fonts.bold(printout.words().side(card.owner)), size);
    canvas.label(&side, Point::new(FOOT.x0 + 5.8, middle), Align::Left, Ink::BLACK);

    let Some(note) = card.note else { return };
    let room = Size::new(FOOT.width() - 18.0, 1.4 * LEADING * size);
    let note = Paragraph::fitted(&canvas.fonts.regular(note), size, room).balanced();
    canvas.clipped(FOOT.inflate(0.5, 0.5), |canvas| {
        canvas.label(&note, Point::new(FOOT.x1, middle), Align::Right, Ink::GREY);
    });
}

/// Draws the card's back: dark for Black and light for White.
pub(crate) fn back(canvas: &mut Canvas, printout: &Printout, owner: Color) {
    let (cloth, thread, lettering) = match owner {
        Color::Black => (Ink(0x2c3550), Ink(0x566084), Ink::WHITE),
        Color::White => (Ink(0xeef0f3), Ink(0xb3bbd3), Ink(0x2c3550)),
    };
    let panel = CARD.to_rect().inset(-MARGIN).to_rounded_rect(2.5);
    let middle = CARD.to_rect().center();
    canvas.fill(panel, cloth);
    canvas.clipped(panel, |canvas| {
        let mut lattice = BezPath::new();
        for x in (-9..=9).map(|step| middle.x + 8.0 * f64::from(step)) {
            for slant in [-middle.y, middle.y] {
                lattice.move_to((x - slant, 0.0));
                lattice.line_to((x + slant, CARD.height));
            }
        }
        canvas.stroke(lattice, 0.6, thread);
    });
    canvas.stroke(panel, 0.4, Ink(0x2c3550));

    canvas.fill(Circle::new(middle, 19.0), Ink(0xf7e3b9));
    canvas.stroke(Circle::new(middle, 19.0), 0.4, Ink(0x2c3550));
    canvas.stroke(Line::new(middle + (-11.5, 11.5), middle + (11.0, -11.0)), 1.8, Ink(0xa87a35));
    stone(canvas, Color::Black, middle + (-5.4, 5.4), 11.0);
    stone(canvas, Color::White, middle + (0.4, -0.4), 11.0);
    canvas.fill(Circle::new(middle + (6.2, -6.2), 5.2), Ink(0xc8502f));

    let plate = Rect::from_center_size(middle + (0.0, 29.0), (26.0, 8.0));
    canvas.fill(plate.to_rounded_rect(4.0), cloth);
    canvas.stroke(plate.to_rounded_rect(4.0), 0.4, lettering);
    let side = Paragraph::line(canvas.fonts.bold(printout.words().side(owner)), 11.0 * PT);
    canvas.label(&side, plate.center(), Align::Middle, lettering);
}
