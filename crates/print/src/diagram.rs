//! A position as Go books draw it: black lines, stones, and signs on them.

use std::ops::RangeInclusive;

use dango_rules::{Board, Point, PointSet, printable};
use kurbo::{BezPath, Circle, Point as Spot, Rect};

use crate::canvas::{Align, Canvas, Ink};
use crate::paragraph::Paragraph;
use crate::picture::{against, stone};

/// A sign on a point of a diagram, whether or not a stone is there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiagramMark {
    /// △
    Triangle,
    /// ○
    Circle,
    /// □
    Square,
    /// ×
    Cross,
    /// A letter or a number. Only the first four characters are printed.
    Label(String),
}

/// The widest that lines are set apart, in millimetres, so that a tiny board is not blown up.
const WIDEST: f64 = 9.0;
/// How far the lines run on past an open side, in spacings.
const STUB: f64 = 0.55;

#[derive(Clone)]
pub(crate) struct Diagram {
    pub(crate) board: Board,
    /// The part of the board that is shown. A side that is not the board's edge is drawn open.
    pub(crate) columns: RangeInclusive<u8>,
    pub(crate) rows: RangeInclusive<u8>,
    pub(crate) marks: Vec<(Point, DiagramMark)>,
    /// Points with a ring around their mark.
    pub(crate) ringed: PointSet,
}

impl Diagram {
    pub(crate) fn whole(board: Board) -> Self {
        let all = 0..=board.size().lines() - 1;
        Self { board, columns: all.clone(), rows: all, marks: Vec::new(), ringed: PointSet::new() }
    }

    /// Shows only the part of the board around these points.
    pub(crate) fn crop_to(&mut self, points: PointSet) {
        let edge = self.board.size().lines() - 1;
        let points = points & self.board.size().points();
        self.columns = around(&Vec::from_iter(points.iter().map(Point::column)), edge);
        self.rows = around(&Vec::from_iter(points.iter().map(Point::row)), edge);
    }

    /// Draws as large as fits, in the middle of `area`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lines = self.lines();
        let room = lines.union(self.span().inflate(STUB, STUB));
        let spacing = (area.width() / room.width()).min(area.height() / room.height()).min(WIDEST);
        canvas.placed(area.center() - room.center().to_vec2() * spacing, spacing, |canvas| {
            self.grid(canvas, lines, spacing);
            for point in self.shown().filter(|&point| self.is_star(point)) {
                canvas.fill(Circle::new(spot(point), 0.11), Ink::BLACK);
            }
            for point in self.shown() {
                self.point(canvas, point);
            }
        });
    }

    fn shown(&self) -> impl Iterator<Item = Point> {
        let is_shown = |point: &Point| {
            self.columns.contains(&point.column()) && self.rows.contains(&point.row())
        };
        self.board.size().points().iter().filter(is_shown)
    }

    /// From the first shown point to the last.
    fn span(&self) -> Rect {
        let [left, right, bottom, top] =
            [self.columns.start(), self.columns.end(), self.rows.start(), self.rows.end()]
                .map(|&line| f64::from(line));
        Rect::new(left, -top, right, -bottom)
    }

    /// How far the lines reach: to the board's edge, or a little past an open side.
    fn lines(&self) -> Rect {
        let edge = f64::from(self.board.size().lines() - 1);
        self.span().inflate(STUB, STUB).intersect(Rect::new(0.0, -edge, edge, 0.0))
    }

    fn grid(&self, canvas: &mut Canvas, reach: Rect, spacing: f64) {
        let edge = self.board.size().lines() - 1;
        let (mut inner, mut outer) = (BezPath::new(), BezPath::new());
        let mut add = |line: u8, from: (f64, f64), to: (f64, f64)| {
            let path = if line == 0 || line == edge { &mut outer } else { &mut inner };
            path.move_to(from);
            path.line_to(to);
        };
        for column in self.columns.clone() {
            add(column, (column.into(), reach.y0), (column.into(), reach.y1));
        }
        for row in self.rows.clone() {
            add(row, (reach.x0, -f64::from(row)), (reach.x1, -f64::from(row)));
        }
        canvas.stroke(inner, 0.15 / spacing, Ink::BLACK);
        canvas.stroke(outer, 0.5 / spacing, Ink::BLACK);
    }

    fn is_star(&self, point: Point) -> bool {
        let size = self.board.size();
        let stars =
            if size.lines() < 19 { size.max_handicap().min(5) } else { size.max_handicap() };
        size.lines() >= 9 && size.handicap_points(stars).is_some_and(|it| it.contains(&point))
    }

    fn point(&self, canvas: &mut Canvas, point: Point) {
        let (at, color) = (spot(point), self.board.get(point));
        let mark = self.marks.iter().rfind(|(marked, _)| *marked == point);
        match color {
            Some(color) => stone(canvas, color, at, 1.02),
            None if mark.is_some() => canvas.fill(Circle::new(at, 0.34), Ink::WHITE),
            None => {}
        }
        let Some((_, mark)) = mark else { return };
        let ink = color.map_or(Ink::BLACK, against);
        let is_ringed = self.ringed.contains(point);
        if is_ringed {
            canvas.stroke(Circle::new(at, 0.37), 0.05, ink);
        }
        canvas.placed(at, if is_ringed { 0.8 } else { 1.0 }, |canvas| mark.draw(canvas, ink));
    }
}

impl DiagramMark {
    fn draw(&self, canvas: &mut Canvas, ink: Ink) {
        let outline = match self {
            Self::Triangle => "M0-.3L.26 .15H-.26z",
            Self::Circle => "M0-.22a.22.22 0 0 0 0 .44.22.22 0 0 0 0-.44z",
            Self::Square => "M-.2-.2h.4v.4h-.4z",
            Self::Cross => "M-.2-.2l.4.4m0-.4l-.4.4",
            Self::Label(label) => {
                let text = canvas.fonts.bold(&printable(&String::from_iter(label.chars().take(4))));
                let size = (0.76 / Paragraph::line(text.clone(), 1.0).width()).min(0.62);
                return canvas.label(&Paragraph::line(text, size), Spot::ZERO, Align::Middle, ink);
            }
        };
        canvas.stroke(BezPath::from_svg(outline).expect("the marks are tested"), 0.07, ink);
    }
}

fn spot(point: Point) -> Spot {
    Spot::new(point.column().into(), -f64::from(point.row()))
}

/// These lines with two more on each side, and on to the edge where that is near, since the edge
/// decides most fights.
fn around(lines: &[u8], edge: u8) -> RangeInclusive<u8> {
    let (Some(&first), Some(&last)) = (lines.iter().min(), lines.iter().max()) else {
        return 0..=edge;
    };
    let first = if first <= 4 { 0 } else { first - 2 };
    let last = if last + 4 >= edge { edge } else { last + 2 };
    first.min(edge.saturating_sub(5))..=last.max(edge.min(5))
}
