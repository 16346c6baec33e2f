//! An exercise after a learner's answers.

use dango_lesson::{Answer, Attempt, Mistake, Verdict};
use dango_rules::{Action, Color, Decision, Game, Point, Snapshot};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::log::{LogEntry, LogWriter};
use crate::view::{Choices, CountView, Placements, Preview};
use crate::{json, listed};

/// One thing that a learner does.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(super) enum LessonAnswer {
    Decision(Decision),
    Reply(LessonReply),
}

impl<'de> Deserialize<'de> for LessonAnswer {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        json::decision_or(input, Self::Decision, Self::Reply)
    }
}

/// An answer to a question about the board.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum LessonReply {
    Mark { points: Vec<Point> },
    Score { score: f64 },
    Winner { color: Color },
}

/// An exercise after a learner's answers.
#[derive(Serialize, ToSchema)]
pub struct AttemptView {
    verdict: LessonVerdict,
    /// Why the verdict is `wrong`.
    mistake: Option<MistakeView>,
    /// Each action so far: the exercise's opening, the learner's and the opponent's.
    frames: Vec<LessonFrame>,
    /// The points of the answer that are wrong, or that the rules refused.
    blamed: Vec<Point>,
    /// The liberties or eyes that explain the verdict.
    evidence: Vec<Point>,
    /// The count that explains the verdict.
    count: Option<CountView>,
    /// What a problem's file says of the position.
    comment: Option<String>,
    state: Snapshot,
    choices: Choices,
    /// What the staged points would do.
    preview: Preview,
    room: Placements,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum LessonVerdict {
    Open,
    Right,
    Wrong,
}

#[derive(Serialize, ToSchema)]
struct MistakeView {
    /// A stable name, such as `escaped`.
    code: &'static str,
    /// The number that its explanation names.
    number: Option<usize>,
}

#[derive(Serialize, ToSchema)]
struct LessonFrame {
    by: Color,
    /// The rows from the top, after the action.
    board: Vec<String>,
    /// The card that it drew.
    drawn: Option<String>,
    /// What it did, unless it only began a move.
    entry: Option<LogEntry>,
}

impl LessonAnswer {
    pub(super) fn of(answer: Answer) -> Option<Self> {
        Some(match answer {
            Answer::Decision(decision) => Self::Decision(decision),
            Answer::Mark(points) => Self::Reply(LessonReply::Mark { points }),
            Answer::Score(score) => Self::Reply(LessonReply::Score { score }),
            Answer::Winner(color) => Self::Reply(LessonReply::Winner { color }),
            _ => return None,
        })
    }
}

impl From<LessonAnswer> for Answer {
    fn from(answer: LessonAnswer) -> Self {
        match answer {
            LessonAnswer::Decision(decision) => Self::Decision(decision),
            LessonAnswer::Reply(LessonReply::Mark { points }) => Self::Mark(points),
            LessonAnswer::Reply(LessonReply::Score { score }) => Self::Score(score),
            LessonAnswer::Reply(LessonReply::Winner { color }) => Self::Winner(color),
        }
    }
}

impl AttemptView {
    pub(super) fn of(attempt: &Attempt, staged: Vec<Point>) -> Self {
        let game = &attempt.game;
        let (verdict, mistake) = match attempt.verdict {
            Verdict::Open => (LessonVerdict::Open, None),
            Verdict::Right => (LessonVerdict::Right, None),
            Verdict::Wrong(mistake) => (LessonVerdict::Wrong, Some(mistake.into())),
        };
        Self {
            verdict,
            mistake,
            frames: frames(game),
            blamed: listed(attempt.blamed),
            evidence: listed(attempt.evidence),
            count: attempt.count.as_ref().map(|count| CountView::of(game, count)),
            comment: attempt.comment.clone(),
            state: game.snapshot(),
            choices: Choices::of(game),
            room: Placements::of(game, &staged),
            preview: Preview::of(game, staged),
        }
    }
}

impl From<Mistake> for MistakeView {
    fn from(mistake: Mistake) -> Self {
        Self { code: mistake.code(), number: mistake.number() }
    }
}

fn frames(game: &Game) -> Vec<LessonFrame> {
    let mut writer = LogWriter::from(game.rewound_to(0));
    let frames = game.steps().iter().map(|step| LessonFrame {
        by: step.color,
        drawn: if let Action::Draw(card) = &step.action { Some(card.to_string()) } else { None },
        entry: writer.apply(step.color, step.action.clone()).into_iter().next(),
        board: writer.game().board().rows(),
    });
    frames.collect()
}
