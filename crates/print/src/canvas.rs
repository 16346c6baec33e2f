//! Draws on a page, in millimetres from its top left corner.

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Transform};
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use kurbo::{PathEl, Point, Rect, Shape, TranslateScale, Vec2};

use crate::fonts::Fonts;
use crate::paragraph::{LEADING, PT, Paragraph};

/// From the middle of a line of text down to its baseline, in ems.
const BASELINE: f64 = 0.357;

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy)]
pub(crate) struct Ink(pub(crate) u32);

impl Ink {
    pub(crate) const BLACK: Self = Self(0x000000);
    pub(crate) const GREY: Self = Self(0x555555);
    pub(crate) const FAINT: Self = Self(0xb4b4b4);
    pub(crate) const WHITE: Self = Self(0xffffff);

    fn paint(self) -> Paint {
        let [_, red, green, blue] = self.0.to_be_bytes();
        rgb::Color::new(red, green, blue).into()
    }
}

/// Horizontal alignment: which part of each line lies at the given point.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Middle,
    Right,
}

pub(crate) struct Canvas<'a> {
    surface: Surface<'a>,
    pub(crate) fonts: &'a Fonts,
    /// The transform from the current units to the page's points.
    frame: TranslateScale,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(surface: Surface<'a>, fonts: &'a Fonts) -> Self {
        Self { surface, fonts, frame: TranslateScale::scale(1.0 / PT) }
    }

    /// Draws with the origin moved to `origin`, and with units scaled by `scale`.
    pub(crate) fn placed(&mut self, origin: Point, scale: f64, draw: impl FnOnce(&mut Self)) {
        let outer = self.frame;
        self.frame = outer * TranslateScale::new(origin.to_vec2(), scale);
        draw(self);
        self.frame = outer;
    }

    /// Draws with text running up the page from `origin`.
    pub(crate) fn turned(&mut self, origin: Point, draw: impl FnOnce(&mut Self)) {
        let Point { x, y } = self.frame * origin;
        self.surface.push_transform(&Transform::from_rotate_at(-90.0, x as f32, y as f32));
        self.placed(origin, 1.0, draw);
        self.surface.pop();
    }

    pub(crate) fn clipped(&mut self, shape: impl Shape, draw: impl FnOnce(&mut Self)) {
        let Some(path) = self.path(shape) else { return };
        self.surface.push_clip_path(&path, &FillRule::NonZero);
        draw(self);
        self.surface.pop();
    }

    pub(crate) fn fill(&mut self, shape: impl Shape, ink: Ink) {
        let Some(path) = self.path(shape) else { return };
        self.fill_with(ink);
        self.surface.draw_path(&path);
    }

    pub(crate) fn stroke(&mut self, shape: impl Shape, width: f64, ink: Ink) {
        let Some(path) = self.path(shape) else { return };
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(Stroke {
            paint: ink.paint(),
            width: (width * self.frame.scale) as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        }));
        self.surface.draw_path(&path);
    }

    /// Writes a paragraph whose top is level with `at`.
    pub(crate) fn write(&mut self, paragraph: &Paragraph, at: Point, align: Align, ink: Ink) {
        let Paragraph { text, size, lines, .. } = paragraph;
        self.fill_with(ink);
        for (row, line) in lines.iter().enumerate() {
            let width = paragraph.width_of(line.clone());
            let indent = match align {
                Align::Left => 0.0,
                Align::Middle => width / 2.0,
                Align::Right => width,
            };
            let mut pen = at + Vec2::new(-indent, ((row as f64 + 0.5) * LEADING + BASELINE) * size);
            let split = text.bold_glyphs.clamp(line.start, line.end);
            let runs =
                [(&self.fonts.bold, line.start..split), (&self.fonts.regular, split..line.end)];
            for (weight, run) in runs.into_iter().filter(|(_, run)| !run.is_empty()) {
                let Point { x, y } = self.frame * pen;
                self.surface.draw_glyphs(
                    krilla::geom::Point::from_xy(x as f32, y as f32),
                    &text.glyphs[run.clone()],
                    weight.font.clone(),
                    &text.string,
                    (size * self.frame.scale) as f32,
                    false,
                );
                pen.x += paragraph.width_of(run);
            }
        }
    }

    /// Writes a paragraph whose middle is level with `at`.
    pub(crate) fn label(&mut self, paragraph: &Paragraph, at: Point, align: Align, ink: Ink) {
        self.write(paragraph, at - Vec2::new(0.0, paragraph.height() / 2.0), align, ink);
    }

    /// Writes a paragraph in the middle of an area, clipped so that even stacked accents stay
    /// inside.
    pub(crate) fn write_within(&mut self, paragraph: &Paragraph, area: Rect, ink: Ink) {
        self.clipped(area.inflate(1.0, 1.0), |canvas| {
            canvas.label(paragraph, area.center(), Align::Middle, ink);
        });
    }

    fn fill_with(&mut self, ink: Ink) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint: ink.paint(), ..Fill::default() }));
    }

    fn path(&self, shape: impl Shape) -> Option<Path> {
        // Hundredths of a point are finer than any printer, and keep the file small.
        let on_page = |point: Point| {
            let Point { x, y } = self.frame * point;
            [x, y].map(|value| (value * 100.0).round() as f32 / 100.0)
        };
        let mut path = PathBuilder::new();
        for element in shape.path_elements(0.02 / self.frame.scale) {
            match element {
                PathEl::MoveTo(to) => {
                    let [x, y] = on_page(to);
                    path.move_to(x, y);
                }
                PathEl::LineTo(to) => {
                    let [x, y] = on_page(to);
                    path.line_to(x, y);
                }
                PathEl::QuadTo(via, to) => {
                    let [[x1, y1], [x, y]] = [via, to].map(on_page);
                    path.quad_to(x1, y1, x, y);
                }
                PathEl::CurveTo(first, second, to) => {
                    let [[x1, y1], [x2, y2], [x, y]] = [first, second, to].map(on_page);
                    path.cubic_to(x1, y1, x2, y2, x, y);
                }
                PathEl::ClosePath => path.close(),
            }
        }
        path.finish()
    }
}
