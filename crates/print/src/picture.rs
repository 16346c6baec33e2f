//! The picture on a card: its shape on a piece of board, or an emblem for an action.

use dango_rules::{Card, Color, Shape};
use kurbo::{BezPath, Circle, Line, Point, Rect};

use crate::canvas::{Align, Canvas, Ink};
use crate::faces::{Face, Look, Mark, Whose};
use crate::paragraph::Paragraph;

const SLATE: Ink = Ink::BLACK;
const GRID: Ink = Ink(0x7d6034);
const CROSS: Ink = Ink(0xc62d1a);

/// How much ink a picture takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    /// In its suit's colours.
    Tinted,
    /// Black on the bare paper.
    Plain,
}

/// Fills `area`, with `owner`'s stones as the card's own.
pub(crate) fn picture(canvas: &mut Canvas, card: &Card, owner: Color, area: Rect, tone: Tone) {
    let face = Face::of(card);
    let side = area.size().min_side();
    let panel = area.to_rounded_rect(side / 20.0);
    let (ink, grid, cross) = if tone == Tone::Tinted {
        canvas.fill(panel, face.suit.tint());
        (face.suit.ink(), GRID, CROSS)
    } else {
        canvas.stroke(panel, 0.15, Ink::GREY);
        (Ink::BLACK, Ink::GREY, Ink::BLACK)
    };
    canvas.clipped(panel, |canvas| match card {
        Card::Shape(shape) => on_board(canvas, shape, owner, area, grid),
        _ => canvas.placed(area.center(), side / 3.0, |canvas| {
            face.emblem.iter().for_each(|mark| draw_mark(canvas, mark, owner, ink, cross));
        }),
    });
}

/// A white stone has a black rim, so that it shows in any print.
pub(crate) fn stone(canvas: &mut Canvas, color: Color, at: Point, diameter: f64) {
    let disc = Circle::new(at, 0.46 * diameter);
    canvas.fill(disc, if color == Color::Black { SLATE } else { Ink::WHITE });
    canvas.stroke(disc, 0.035 * diameter, SLATE);
}

/// The ink that shows on a stone.
pub(crate) fn against(stone: Color) -> Ink {
    if stone == Color::Black { Ink::WHITE } else { SLATE }
}

fn on_board(canvas: &mut Canvas, shape: &Shape, owner: Color, area: Rect, ink: Ink) {
    let cells = shape.stones().iter().map(|it| (f64::from(it.column()), f64::from(it.row())));
    let (right, top) = cells.clone().fold((0.0, 0.0), |(a, b), (x, y)| (x.max(a), y.max(b)));
    let unit = area.size().min_side() / (right.max(top).max(2.0) + 1.5);
    let bottom_left = area.center() + (-right * unit / 2.0, top * unit / 2.0);
    canvas.placed(bottom_left, unit, |canvas| {
        let mut grid = BezPath::new();
        for line in (-3..9).map(f64::from) {
            for Line { p0, p1 } in
                [Line::new((line, -9.0), (line, 3.0)), Line::new((-3.0, -line), (9.0, -line))]
            {
                grid.move_to(p0);
                grid.line_to(p1);
            }
        }
        canvas.stroke(grid, 0.025, ink);
        cells.for_each(|(x, y)| stone(canvas, owner, Point::new(x, -y), 1.0));
    });
}

fn draw_mark(canvas: &mut Canvas, mark: &Mark, owner: Color, ink: Ink, cross: Ink) {
    match mark {
        Mark::Stones { stones, at } => {
            let color = match stones {
                Whose::Own => owner,
                Whose::Other => owner.opponent(),
                Whose::White => Color::White,
            };
            at.iter().for_each(|&at| stone(canvas, color, at.into(), 1.0));
        }
        Mark::Text { text, size, at, look } => {
            let text = Paragraph::line(canvas.fonts.bold(text), *size);
            let ink = if *look == Look::Reversed { Ink::WHITE } else { ink };
            canvas.label(&text, (*at).into(), Align::Middle, ink);
        }
        Mark::Path { path, look } => {
            let path = &BezPath::from_svg(path).expect("the emblems are tested");
            match look {
                Look::Line => canvas.stroke(path, 0.17, ink),
                Look::Thin => canvas.stroke(path, 0.11, ink),
                Look::Solid => {
                    canvas.fill(path, ink);
                    canvas.stroke(path, 0.15, ink);
                }
                Look::Reversed => canvas.stroke(path, 0.17, Ink::WHITE),
                Look::Slate => canvas.fill(path, SLATE),
                Look::OnOwn => canvas.stroke(path, 0.11, against(owner)),
                Look::OnOther => canvas.stroke(path, 0.11, against(owner.opponent())),
                Look::Removed => {
                    // A white outline keeps the red cross visible on a black stone in a greyscale
                    // print.
                    canvas.stroke(path, 0.23, Ink::WHITE);
                    canvas.stroke(path, 0.13, cross);
                }
            }
        }
    }
}
