//! What is fought over.

use dango_rules::{Board, Change, Color, Game, Point, PointSet};

use crate::region::{Margin, Region};

/// What becomes of the defender's stones, from the worst for them to the best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// Killed, captured or cut; in an endgame, short of the points.
    Dead,
    /// The side with more ko threats wins.
    Ko,
    /// Alive without two eyes.
    Seki,
    /// Alive, free or connected; in an endgame, sure of the points.
    Alive,
}

/// The kind of a [`Fight`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The group lives if one of its stones does.
    Life,
    /// The stones escape if none of them is captured.
    Capture,
    /// Two chains are joined.
    Connection,
    /// The defender gets this many of the region's points, counted by area.
    Area(usize),
}

/// A local fight between an attacker and a defender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    /// What it is about.
    pub goal: Goal,
    /// The owner of the stones.
    pub defender: Color,
    /// The stones at stake.
    pub stones: PointSet,
    /// Reads with fewer shortcuts: under the stones, and through longer chases and detours.
    pub is_thorough: bool,
    pub(crate) region: Region,
    pub(crate) board: Board,
}

impl Fight {
    fn new(
        goal: Goal,
        board: &Board,
        stones: PointSet,
        region: impl FnOnce(Color) -> Region,
    ) -> Option<Self> {
        let defender = board.get(stones.first()?)?;
        (stones - board.stones(defender)).is_empty().then(|| Self {
            goal,
            defender,
            stones,
            is_thorough: false,
            region: region(defender),
            board: *board,
        })
    }

    /// For the life of the group of these stones, which must be of one colour.
    pub fn life(board: &Board, stones: PointSet, margin: Margin) -> Option<Self> {
        Self::new(Goal::Life, board, stones, |defender| {
            Region::of_group(board, stones, defender, margin)
        })
    }

    /// For the capture of any of these stones, which must be of one colour.
    pub fn capture(board: &Board, stones: PointSet) -> Option<Self> {
        Self::new(Goal::Capture, board, stones, |_| Region::whole(board))
    }

    /// For the connection of these stones, which must be of one colour and lie in two chains.
    pub fn connection(board: &Board, stones: PointSet) -> Option<Self> {
        let fight = Self::new(Goal::Connection, board, stones, |_| Region::whole(board));
        fight.filter(|_| board.groups_at(stones).components().count() == 2)
    }

    /// For `points` of the open borders, on a board with no dead stones. The borders are the points
    /// that both colours reach in so many `steps`.
    pub fn endgame(board: &Board, defender: Color, steps: usize, points: usize) -> Self {
        let region = Region::of_borders(board, steps);
        let stones = PointSet::new();
        Self {
            goal: Goal::Area(points),
            defender,
            stones,
            is_thorough: false,
            region,
            board: *board,
        }
    }

    /// The same fight, read on more or less of the board. Only life and death has a margin.
    pub fn with_margin(&self, margin: Margin) -> Self {
        let mut fight = *self;
        if self.goal == Goal::Life {
            fight.region = Region::of_group(&self.board, self.stones, self.defender, margin);
        }
        fight
    }

    /// The points on which the fight is read, with the stones among them.
    pub fn region(&self) -> PointSet {
        self.region.points
    }

    /// Whether a status is better for this colour than another.
    pub fn prefers(&self, color: Color, status: Status, other: Status) -> bool {
        if color == self.defender { status > other } else { status < other }
    }
}

/// A board, and whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The stones.
    pub board: Board,
    /// The colour to move.
    pub turn: Color,
    /// Where that colour would retake a ko.
    pub ko: Option<Point>,
}

impl Position {
    /// A position with no ko to retake.
    pub fn new(board: Board, turn: Color) -> Self {
        Self { board, turn, ko: None }
    }

    /// Where a game stands.
    pub fn of(game: &Game) -> Self {
        let last = game.steps().last().and_then(|step| step.completed.as_ref());
        let taken = last.map(|made| (made.captured, made.change().map(|change| change.points)));
        let ko = match taken {
            Some((captured, Some(stone))) => ko_after(game.board(), stone, captured),
            _ => None,
        };
        Self { board: *game.board(), turn: game.turn(), ko }
    }

    /// The position after a stone, if it is legal.
    pub fn after(&self, point: Point) -> Option<Self> {
        let landing = self.board.after(&Change::place(self.turn, point)).ok()?;
        let ko = ko_after(&landing.board, point.into(), landing.captured);
        let next = Self { board: landing.board, turn: self.turn.opponent(), ko };
        (landing.suicidal.is_empty() && self.ko != Some(point)).then_some(next)
    }

    /// The position after a pass, or a move elsewhere.
    pub fn passed(&self) -> Self {
        Self::new(self.board, self.turn.opponent())
    }
}

fn ko_after(board: &Board, stone: PointSet, captured: PointSet) -> Option<Point> {
    let is_alone = stone.len() == 1 && board.groups_at(stone) == stone;
    captured
        .first()
        .filter(|_| is_alone && captured.len() == 1 && board.liberties(&stone) == captured)
}
