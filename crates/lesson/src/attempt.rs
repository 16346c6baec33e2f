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
    /// Gives the learner's score.
    Score(f64),
    /// Names the winner.
    Winner(Color),
}

/// An exercise after some answers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The game so far: the file's opening moves, the learner's moves and the opponent's replies.
    pub game: Game,
    /// How the learner has done.
    pub verdict: Verdict,
    /// The points of the answer that are wrong, or that the rules refused.
    pub blamed: PointSet,
    /// The empty points that explain the verdict: liberties or eyes.
    pub evidence: PointSet,
    /// The count that explains the verdict.
    pub count: Option<Count>,
    /// What a problem's file says of the position.
    pub comment: Option<String>,
}

impl Attempt {
    pub(crate) fn new(game: Game, verdict: Verdict) -> Self {
        let none = PointSet::new();
        Self { game, verdict, blamed: none, evidence: none, count: None, comment: None }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Mistake {
    /// The group has this many liberties, and another number was asked for.
    Liberties(usize),
    /// The marked stones are not one group.
    Apart,
    /// The opponent's reply has cut the marked stones apart.
    Cut,
    /// The stones to capture are still there.
    NotCaptured,
    /// The opponent's reply has helped the stones to capture.
    Escaped,
    /// The stones to save are gone.
    Lost,
    /// The group can't make two eyes.
    OneEye,
    /// The group to kill lives.
    Lives,
    /// The learner surrounds only this many points.
    Territory(usize),
    /// The learner chose a move as forbidden, but the rules allow it.
    Allowed,
    /// A stone was played where a pass was right.
    NoGain,
    /// A marked point is no liberty.
    NoLiberty,
    /// The opponent has filled every marked point, and the group has this many liberties left.
    StillBreathes(usize),
    /// A marked stone is not in the group.
    OtherGroup,
    /// A marked group has this many liberties.
    NoAtari(usize),
    /// A marked point has a stone on it.
    Occupied,
    /// A marked point is not the learner's territory.
    NoTerritory,
    /// A marked group is alive.
    Alive,
    /// All marks are right, and this many more are needed.
    Missed(usize),
    /// The score or the winner that the learner gave is wrong.
    Miscounted,
    /// The stones to cut apart can connect.
    Joined,
    /// It comes to a ko, where there was more to be had.
    OnlyKo,
    /// It comes to a seki, where there was more to be had.
    OnlySeki,
    /// Another move would have kept more points.
    Smaller,
    /// The stone is not where the lesson wants it.
    Elsewhere,
    /// The problem's file refutes the move.
    Refuted,
    /// The problem's file has another answer, and the solver can't judge this one.
    NotInFile,
    /// A card of the opponent's captures a marked group.
    Unsafe,
    /// The opponent was the first to capture enough stones.
    Beaten,
}

impl Mistake {
    /// A stable name, such as `still-breathes`.
    pub fn code(self) -> &'static str {
        self.into()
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
    /// The search for the opponent's reply ran past its limit.
    #[error("the position has too many moves to try")]
    TooHard,
    /// Neither the file nor the solver knows what there is to win.
    #[error("the solver finds nothing to win in this position")]
    NoGoal,
}

impl AttemptError {
    /// A stable name for the cause. A refusal keeps its own.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Refused(refusal) => refusal.code(),
            Self::Unasked => "unasked",
            Self::TooHard => "too-hard",
            Self::NoGoal => "no-goal",
        }
    }
}
