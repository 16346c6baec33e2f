//! An exercise after a learner's answers.

use dango_lesson::{Answer, Exercise, Mistake, Verdict};
use dango_rules::{Action, ByColor, Color, Count, Game, Point, Snapshot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::Problem;
use crate::view::{Choices, LogEntry, Narrator, Placements, Preview, listed};

/// One thing that a learner does.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum LessonAnswer {
    Draw {},
    /// No points is a pass.
    Play {
        points: Vec<Point>,
    },
    Free {},
    Block {},
    Mark {
        points: Vec<Point>,
    },
    Score {
        score: f64,
    },
    Winner {
        color: Color,
    },
}

#[derive(Serialize, ToSchema)]
pub(super) struct AttemptView {
    verdict: LessonVerdict,
    /// Why the verdict is `wrong`.
    mistake: Option<MistakeView>,
    /// Each action so far: the exercise's opening, the learner's and White's.
    frames: Vec<LessonFrame>,
    /// The points of the answer that are wrong, or that the rules refused.
    blamed: Vec<Point>,
    /// The liberties or eyes that explain the verdict.
    evidence: Vec<Point>,
    /// The count that explains the verdict.
    count: Option<LessonCount>,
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

#[derive(Serialize, ToSchema)]
struct LessonCount {
    dead: Vec<Point>,
    #[schema(inline)]
    sides: ByColor<LessonScore>,
}

#[derive(Serialize, ToSchema)]
struct LessonScore {
    territory: Vec<Point>,
    /// Captures and the opponent's dead stones.
    prisoners: u32,
    komi: f64,
    total: f64,
}

impl LessonAnswer {
    pub(super) fn of(answer: Answer) -> Option<Self> {
        Some(match answer {
            Answer::Draw => Self::Draw {},
            Answer::Play(points) => Self::Play { points },
            Answer::Free => Self::Free {},
            Answer::Block => Self::Block {},
            Answer::Mark(points) => Self::Mark { points },
            Answer::Score(score) => Self::Score { score },
            Answer::Winner(color) => Self::Winner { color },
            _ => return None,
        })
    }
}

impl From<LessonAnswer> for Answer {
    fn from(answer: LessonAnswer) -> Self {
        match answer {
            LessonAnswer::Draw {} => Self::Draw,
            LessonAnswer::Play { points } => Self::Play(points),
            LessonAnswer::Free {} => Self::Free,
            LessonAnswer::Block {} => Self::Block,
            LessonAnswer::Mark { points } => Self::Mark(points),
            LessonAnswer::Score { score } => Self::Score(score),
            LessonAnswer::Winner { color } => Self::Winner(color),
        }
    }
}

impl AttemptView {
    pub(super) fn of(
        exercise: &Exercise,
        answers: Vec<LessonAnswer>,
        staged: Vec<Point>,
    ) -> Result<Self, Problem> {
        let answers: Vec<Answer> = answers.into_iter().map(Answer::from).collect();
        let attempt =
            exercise.attempt(&answers).map_err(|error| Problem::illegal(error.code(), error))?;
        let game = &attempt.game;
        let (verdict, mistake) = match attempt.verdict {
            Verdict::Open => (LessonVerdict::Open, None),
            Verdict::Right => (LessonVerdict::Right, None),
            Verdict::Wrong(mistake) => (LessonVerdict::Wrong, Some(mistake.into())),
        };
        Ok(Self {
            verdict,
            mistake,
            frames: frames(game),
            blamed: listed(attempt.blamed),
            evidence: listed(attempt.evidence),
            count: attempt.count.as_ref().map(LessonCount::of),
            state: game.snapshot(),
            choices: Choices::of(game),
            room: Placements::of(game, &staged),
            preview: Preview::of(game, staged),
        })
    }
}

impl From<Mistake> for MistakeView {
    fn from(mistake: Mistake) -> Self {
        Self { code: mistake.code(), number: mistake.number() }
    }
}

impl LessonCount {
    fn of(count: &Count) -> Self {
        let side = |color| LessonScore {
            territory: listed(count.territory[color]),
            prisoners: count.tally[color].prisoners,
            komi: count.tally[color].komi.points(),
            total: count.tally[color].total(),
        };
        Self { dead: listed(count.dead), sides: ByColor::from_fn(side) }
    }
}

fn frames(game: &Game) -> Vec<LessonFrame> {
    let mut narrator = Narrator::from(game.rewound_to(0));
    let frames = game.steps().iter().zip(1..).map(|(step, done)| LessonFrame {
        by: step.color,
        board: game.rewound_to(done).board().rows(),
        drawn: if let Action::Draw(card) = &step.action { Some(card.to_string()) } else { None },
        entry: narrator.tell(step.color, step.action.clone()).into_iter().next(),
    });
    frames.collect()
}
