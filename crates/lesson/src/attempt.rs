//! A learner's answers, and the verdict on them.

use dango_rules::{Color, Count, Decision, Game, Point, PointSet, Refusal};

/// One thing that a learner does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// Draws the next of the exercise's cards, plays, or uses a held card.
    Decision(Decision),
    /// Marks these points, and no others.
    Mark(Vec<Point>),
    /// Gives Black's score.
    Score(f64),
    /// Names the winner.
    Winner(Color),
}

/// An exercise after some answers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The game so far: the file's opening moves, the learner's moves and White's replies.
    pub game: Game,
    /// How the learner has done.
    pub verdict: Verdict,
    /// The points of the answer that are wrong, or that the rules refused.
    pub blamed: PointSet,
    /// The empty points that explain the verdict: liberties or eyes.
    pub evidence: PointSet,
    /// The count that explains the verdict.
    pub count: Option<Count>,
}

impl Attempt {
    pub(crate) fn new(game: Game, verdict: Verdict) -> Self {
        Self { game, verdict, blamed: PointSet::new(), evidence: PointSet::new(), count: None }
    }
}

/// How a learner has done so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The goal is not reached yet, and still can be.
    Open,
    /// The goal is reached.
    Right,
    /// The goal can't be reached any more.
    Wrong(Mistake),
}

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// The group has this many liberties, and another number was asked for.
    Liberties(usize),
    /// The marked stones are not one group.
    Apart,
    /// White's reply has cut the marked stones apart.
    Cut,
    /// The stones to capture are still there.
    NotCaptured,
    /// White's reply has helped the stones to capture.
    Escaped,
    /// The stones to save are gone.
    Lost,
    /// The group can't make two eyes.
    OneEye,
    /// The group to kill lives.
    Lives,
    /// Black surrounds only this many points.
    Territory(usize),
    /// The learner chose a move as forbidden, but the rules allow it.
    Allowed,
    /// A stone was played where a pass was right.
    NoGain,
    /// A marked point is no liberty.
    NoLiberty,
    /// White has filled every marked point, and the group has this many liberties left.
    StillBreathes(usize),
    /// A marked stone is not in the group.
    OtherGroup,
    /// A marked group has this many liberties.
    NoAtari(usize),
    /// A marked point has a stone on it.
    Occupied,
    /// A marked point is not Black's territory.
    NoTerritory,
    /// A marked group is alive.
    Alive,
    /// All marks are right, and this many more are needed.
    Missed(usize),
    /// The score or the winner that the learner gave is wrong.
    Miscounted,
}

impl Mistake {
    /// A stable name, such as `still-breathes`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Liberties(_) => "liberties",
            Self::Apart => "apart",
            Self::Cut => "cut",
            Self::NotCaptured => "not-captured",
            Self::Escaped => "escaped",
            Self::Lost => "lost",
            Self::OneEye => "one-eye",
            Self::Lives => "lives",
            Self::Territory(_) => "territory",
            Self::Allowed => "allowed",
            Self::NoGain => "no-gain",
            Self::NoLiberty => "no-liberty",
            Self::StillBreathes(_) => "still-breathes",
            Self::OtherGroup => "other-group",
            Self::NoAtari(_) => "no-atari",
            Self::Occupied => "occupied",
            Self::NoTerritory => "no-territory",
            Self::Alive => "alive",
            Self::Missed(_) => "missed",
            Self::Miscounted => "miscounted",
        }
    }

    /// The number to show in the mistake's explanation, if it has one.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Liberties(number)
            | Self::Territory(number)
            | Self::StillBreathes(number)
            | Self::NoAtari(number)
            | Self::Missed(number) => Some(number),
            _ => None,
        }
    }
}

/// Why answers can't be judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AttemptError {
    /// The rules refuse a move. The learner may try another in its place.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// An answer is of the wrong kind, or comes after the verdict.
    #[error("the exercise does not wait for this answer")]
    Unasked,
    /// The search for White's reply ran past its limit.
    #[error("the position has too many moves to try")]
    TooHard,
}

impl AttemptError {
    /// A stable name for the cause. A refusal keeps its own.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Refused(refusal) => refusal.code(),
            Self::Unasked => "unasked",
            Self::TooHard => "too-hard",
        }
    }
}
