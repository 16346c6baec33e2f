use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::{ByColor, Color, Point, PointSet, Refusal, Size, SizeError};

/// Any arrangement of stones. A [`Game`](crate::Game) holds only boards on which every group has a
/// liberty.
///
/// A board reads from and prints as a diagram, with its rows from the top:
///
/// ```
/// use dango_rules::{Board, Change, Color};
///
/// let board: Board = ". . . . .
///                     . . . . .
///                     . . . . .
///                     X . . . .
///                     O . . . .".parse()?;
/// let landing = board.after(&Change::place(Color::Black, "B1".parse::<dango_rules::Point>()?))?;
/// assert_eq!(landing.captured.len(), 1);
/// assert_eq!(landing.board.rows()[4], ".X...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    stones: ByColor<PointSet>,
}

/// What a move does to its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    /// Puts stones on empty points.
    Place,
    /// Takes stones off the board.
    Remove,
    /// Turns stones into the other colour.
    Recolor,
}

/// What a move does to the board, before captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    /// What happens at each point.
    pub verb: Verb,
    /// The colour that is placed, is removed, or that the stones turn into.
    pub color: Color,
    /// The points, which all change at once.
    pub points: PointSet,
}

impl Change {
    /// Puts stones of this colour on a point or a set of points.
    pub fn place(color: Color, points: impl Into<PointSet>) -> Self {
        Self { verb: Verb::Place, color, points: points.into() }
    }
}

/// The board after a [`Change`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landing {
    /// The board, without the captured and the suicidal stones.
    pub board: Board,
    /// The stones of the other colour that lost their last liberty.
    pub captured: PointSet,
    /// The stones of the change's own colour that had no liberty even after the captures.
    pub suicidal: PointSet,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { size, stones: ByColor::default() }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point, if there is one.
    pub fn get(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.stones[color].contains(point))
    }

    /// Fills or empties points whatever they hold, and captures nothing. Points off the board are
    /// left out.
    pub fn set(&mut self, points: impl Into<PointSet>, stone: Option<Color>) {
        let points = points.into() & self.size.points();
        for color in Color::BOTH {
            let stones = self.stones[color];
            self.stones[color] =
                if stone == Some(color) { stones | points } else { stones - points };
        }
    }

    /// All stones of a colour.
    pub fn stones(&self, color: Color) -> PointSet {
        self.stones[color]
    }

    /// All empty points.
    pub fn empty_points(&self) -> PointSet {
        self.size.points() - self.stones.black - self.stones.white
    }

    /// The whole groups that have a stone on one of these points.
    pub fn groups_at(&self, points: impl Into<PointSet>) -> PointSet {
        let points = points.into();
        self.stones.black.connected_to(&points) | self.stones.white.connected_to(&points)
    }

    /// Every group, Black's first.
    pub fn groups(&self) -> impl Iterator<Item = PointSet> + use<> {
        self.stones.black.components().chain(self.stones.white.components())
    }

    /// The empty points next to these stones.
    pub fn liberties(&self, stones: &PointSet) -> PointSet {
        stones.neighbors() & self.empty_points()
    }

    /// The stones of a colour whose group has no liberty.
    pub fn without_liberties(&self, color: Color) -> PointSet {
        self.stones[color] - self.stones[color].connected_to(&self.empty_points().neighbors())
    }

    /// The points at which this board and another hold different things.
    pub fn differences(&self, other: &Self) -> PointSet {
        let differ = |color| {
            (self.stones[color] - other.stones[color]) | (other.stones[color] - self.stones[color])
        };
        differ(Color::Black) | differ(Color::White)
    }

    /// The points on which a change with this verb and colour can act.
    pub fn targets(&self, verb: Verb, color: Color) -> PointSet {
        match verb {
            Verb::Place => self.empty_points(),
            Verb::Remove => self.stones[color],
            Verb::Recolor => self.stones[color.opponent()],
        }
    }

    /// Makes a change at all its points at once, and then captures.
    ///
    /// Every move puts its stones on the board through this method. It refuses only a point that is
    /// off the board or holds the wrong thing; the [`Game`](crate::Game) judges suicide and ko.
    pub fn after(&self, change: &Change) -> Result<Landing, Refusal> {
        self.check_targets(change)?;
        let mut board = *self;
        if change.verb == Verb::Remove {
            board.set(change.points, None);
            return Ok(Landing { board, captured: PointSet::new(), suicidal: PointSet::new() });
        }
        board.set(change.points, Some(change.color));
        let captured =
            board.lift_without_liberties(change.color.opponent(), change.points.neighbors());
        let suicidal = board.lift_without_liberties(change.color, change.points);
        Ok(Landing { board, captured, suicidal })
    }

    pub(crate) fn check_targets(&self, change: &Change) -> Result<(), Refusal> {
        let Some(point) = (change.points - self.targets(change.verb, change.color)).first() else {
            return Ok(());
        };
        Err(match change.verb {
            _ if !self.size.contains(point) => Refusal::OffBoard(point),
            Verb::Place => Refusal::Occupied(point),
            Verb::Remove => Refusal::NoSuchStone { point, wanted: change.color },
            Verb::Recolor => Refusal::NoSuchStone { point, wanted: change.color.opponent() },
        })
    }

    /// Takes off the groups of a colour that touch `near` and have no liberty.
    fn lift_without_liberties(&mut self, color: Color, near: PointSet) -> PointSet {
        let next_to_empty = self.empty_points().neighbors();
        let suspects = (self.stones[color] & near) - next_to_empty;
        if suspects.is_empty() {
            return suspects;
        }
        let groups = self.stones[color].connected_to(&suspects);
        let lifted = groups - groups.connected_to(&next_to_empty);
        self.stones[color] = self.stones[color] - lifted;
        lifted
    }

    /// The rows from the top: `X` is a black stone, `O` a white one, `.` an empty point.
    pub fn rows(&self) -> Vec<String> {
        let mark = |point| match self.get(point) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        };
        let lines = self.size.lines();
        (0..lines)
            .rev()
            .map(|row| (0..lines).map(|column| mark(Point::at(column, row))).collect())
            .collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

/// Why a text is no diagram of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagramError {
    /// There are too few or too many rows.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// This row, counted from 1 at the top, is not as long as the board is high.
    #[error("row {0} is not as long as the board is high")]
    NotSquare(usize),
    /// The character is not `X`, `O` or `.`.
    #[error("{0:?} is not X, O or a dot")]
    Mark(char),
}

impl FromStr for Board {
    type Err = DiagramError;

    /// Reads [rows](Self::rows), one a line. Spaces and blank lines mean nothing.
    fn from_str(diagram: &str) -> Result<Self, Self::Err> {
        let rows: Vec<&str> = diagram.lines().filter(|line| !line.trim().is_empty()).collect();
        let mut board = Self::new(Size::new(rows.len())?);
        for (from_top, line) in rows.iter().enumerate() {
            let marks: Vec<char> = line.chars().filter(|mark| !mark.is_whitespace()).collect();
            if marks.len() != rows.len() {
                return Err(DiagramError::NotSquare(from_top + 1));
            }
            for (mark, column) in marks.into_iter().zip(0..) {
                let stone = match mark {
                    'X' => Some(Color::Black),
                    'O' => Some(Color::White),
                    '.' => None,
                    other => return Err(DiagramError::Mark(other)),
                };
                board.set(Point::at(column, (rows.len() - 1 - from_top) as u8), stone);
            }
        }
        Ok(board)
    }
}
