//! What an exercise can ask for.

use dango_rules::{Board, Color, PointSet};
use dango_solver::{Fight, Margin};
use serde::Deserialize;
use strum::{EnumString, IntoStaticStr};

/// The open borders of an endgame are the points that both colours reach in so many steps.
pub(crate) const BORDER_STEPS: usize = 3;

/// What the learner must do. `docs/lessons.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the manual has the table")]
pub enum Goal {
    Play,
    Place,
    Liberties,
    Connect,
    Capture,
    Save,
    Surround,
    Forbidden,
    Pass,
    Trap,
    Escape,
    Link,
    Cut,
    TwoEyes,
    Live,
    Kill,
    Endgame,
    BestMove,
    CaptureGo,
    MarkLiberties,
    MarkGroup,
    MarkAtari,
    MarkForbidden,
    MarkTerritory,
    MarkDead,
    MarkSafe,
    Score,
    Winner,
}

/// The kind of [`Answer`](crate::Answer) that an exercise waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Ask {
    /// Moves, with or without cards.
    Move,
    /// A move, which should be a pass.
    MoveOrPass,
    /// The moves of a whole game, which has no solution to show.
    Game,
    /// Marks on any points.
    Points,
    /// Marks on stones.
    Stones,
    /// The learner's score.
    Score,
    /// A colour.
    Winner,
}

impl Ask {
    /// A stable name, such as `move-or-pass`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub(crate) fn is_move(self) -> bool {
        matches!(self, Self::Move | Self::MoveOrPass | Self::Game)
    }
}

impl Goal {
    /// Its name in files, such as `two-eyes`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The goal of the side to move in a fight.
    pub fn in_fight(fight: &Fight, mover: Color) -> Self {
        match (fight.goal, fight.defender == mover) {
            (dango_solver::Goal::Life, true) => Self::Live,
            (dango_solver::Goal::Life, false) => Self::Kill,
            (dango_solver::Goal::Capture, true) => Self::Escape,
            (dango_solver::Goal::Capture, false) => Self::Trap,
            (dango_solver::Goal::Connection, true) => Self::Link,
            (dango_solver::Goal::Connection, false) => Self::Cut,
            (dango_solver::Goal::Area(_), _) => Self::Endgame,
        }
    }

    pub(crate) fn ask(self) -> Ask {
        match self {
            Self::Pass => Ask::MoveOrPass,
            Self::CaptureGo => Ask::Game,
            Self::MarkLiberties | Self::MarkForbidden | Self::MarkTerritory => Ask::Points,
            Self::MarkGroup | Self::MarkAtari | Self::MarkDead | Self::MarkSafe => Ask::Stones,
            Self::Score => Ask::Score,
            Self::Winner => Ask::Winner,
            _ => Ask::Move,
        }
    }

    /// The colour that the marked stones must have, if any.
    pub(crate) fn owner(self, learner: Color) -> Option<Color> {
        use Goal::*;
        match self {
            Connect | Save | Escape | Link | TwoEyes | Live | MarkSafe => Some(learner),
            Capture | Trap | Cut | Kill => Some(learner.opponent()),
            _ => None,
        }
    }

    pub(crate) fn needs_marks(self) -> bool {
        matches!(self, Self::MarkLiberties | Self::MarkGroup)
            || (self != Self::Capture && self.owner(Color::Black).is_some())
    }

    /// The fight over these stones, for the goals that the solver judges by its marks.
    pub fn fight(self, board: &Board, marked: PointSet) -> Option<Fight> {
        match self {
            Self::Trap | Self::Escape => Fight::capture(board, marked),
            Self::Link | Self::Cut => Fight::connection(board, marked),
            Self::TwoEyes | Self::Live | Self::Kill => Fight::life(board, marked, Margin::Usual),
            _ => None,
        }
    }

    /// Whether the solver judges it, and not a search of a few turns.
    pub(crate) fn is_read(self) -> bool {
        use Goal::*;
        matches!(self, Trap | Escape | Link | Cut | TwoEyes | Live | Kill | Endgame | BestMove)
    }
}
