//! Where on the board a set of bits lies.

use dango_rules::{Point, PointSet};

use crate::bits::{Bits, Index};

#[derive(Clone, Copy)]
pub(crate) struct Window {
    corner: (u8, u8),
    /// Whether the window's rows are the board's columns.
    is_turned: bool,
}

impl Window {
    /// A window in which `B` holds all of these points, if there is one.
    pub(crate) fn around<B: Bits>(points: PointSet) -> Option<Self> {
        let span = |of: fn(Point) -> u8| {
            let least = points.iter().map(of).min().unwrap_or(0);
            (least, points.iter().map(of).max().unwrap_or(0) - least + 1)
        };
        let ((left, width), (bottom, height)) = (span(Point::column), span(Point::row));
        let fits = |columns, rows| columns <= B::COLUMNS && rows <= B::ROWS;
        let is_turned = !fits(width, height);
        (!is_turned || fits(height, width)).then_some(Self { corner: (left, bottom), is_turned })
    }

    /// The points must be among those that the window was made for.
    pub(crate) fn bits<B: Bits>(self, points: PointSet) -> B {
        points.iter().fold(B::NONE, |all, point| all | B::at(self.index::<B>(point)))
    }

    pub(crate) fn index<B: Bits>(self, point: Point) -> Index {
        let (column, row) = self.turn(point.column() - self.corner.0, point.row() - self.corner.1);
        Index::from(row) * Index::from(B::COLUMNS) + Index::from(column)
    }

    pub(crate) fn point<B: Bits>(self, index: Index) -> Option<Point> {
        let width = Index::from(B::COLUMNS);
        let (column, row) = self.turn((index % width) as u8, (index / width) as u8);
        Point::new(column + self.corner.0, row + self.corner.1)
    }

    fn turn(self, column: u8, row: u8) -> (u8, u8) {
        if self.is_turned { (row, column) } else { (column, row) }
    }
}
