//! To and from the types of `dango-rules`.

use dango_rules::{Board, Color, Game, Point};

use super::{FastBoard, Side, Vertex};

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::Black => Self::Black,
            Side::White => Self::White,
        }
    }
}

impl From<Point> for Vertex {
    fn from(point: Point) -> Self {
        Self::new(point.column().into(), point.row().into())
    }
}

impl Vertex {
    /// The same point in the rules crate's type, or `None` for a pass.
    pub(crate) fn point(self) -> Option<Point> {
        Point::new(self.x() as u8, self.y() as u8)
    }
}

impl From<&Board> for FastBoard {
    fn from(board: &Board) -> Self {
        let mut fast = Self::new(board.size().lines().into());
        for color in Color::BOTH {
            for point in board.stones(color).iter() {
                fast.set_up(color.into(), point.into());
            }
        }
        fast
    }
}

impl From<&Game> for FastBoard {
    /// The stones and the prisoners, with no ko.
    fn from(game: &Game) -> Self {
        let mut fast = Self::from(game.board());
        for color in Color::BOTH {
            fast.set_prisoners(color.into(), game.prisoners()[color] as i32);
        }
        fast
    }
}

#[cfg(test)]
impl FastBoard {
    pub(crate) fn from_diagram(diagram: &str) -> Self {
        Self::from(&diagram.parse::<Board>().unwrap())
    }
}

#[cfg(test)]
impl Vertex {
    pub(crate) fn named(name: &str) -> Self {
        name.parse::<Point>().unwrap().into()
    }
}
