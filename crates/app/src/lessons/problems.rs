//! Problems from SGF files, and from the mistakes of a game.

use dango_lesson::{Chapter, Fault, Problem};
use dango_record::{Node, Record};
use dango_rules::{Action, Point};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ExerciseView, faulty};
use crate::Error;
use crate::review::Records;

const MAX_PROBLEMS: usize = 2_500;
const MAX_PROBLEM_BYTES: usize = Chapter::MAX_FILE_BYTES;
const MAX_MISTAKES: usize = 10;

/// The problems of a file.
#[derive(Serialize, ToSchema)]
pub struct ProblemSet {
    problems: Vec<ProblemView>,
    /// Those that can't be used.
    skipped: Vec<SkippedProblem>,
}

#[derive(Serialize, ToSchema)]
struct ProblemView {
    /// The problem alone, as a place or a worksheet takes it.
    sgf: String,
    title: Option<String>,
    exercise: ExerciseView,
}

#[derive(Serialize, ToSchema)]
struct SkippedProblem {
    /// Its place in the file, from 1.
    number: usize,
    code: &'static str,
    subject: Option<String>,
    /// In English.
    message: String,
}

impl ProblemSet {
    /// Reads a file in any format and encoding. It fails only if none of its problems can be used.
    pub fn of(file: &[u8]) -> Result<Self, Error> {
        let mut set = Self { problems: Vec::new(), skipped: Vec::new() };
        let mut first_error = None;
        for record in dango_record::read(file)? {
            let problems: Box<dyn Iterator<Item = _>> = match &record {
                Ok(record) => Box::new(Problem::all_in(record)),
                Err(error) => Box::new([Err(Fault::Record(error.to_string()))].into_iter()),
            };
            for problem in problems {
                let number = set.problems.len() + set.skipped.len() + 1;
                if number > MAX_PROBLEMS {
                    return Err(Error::illegal(
                        "too-many-problems",
                        format_args!("a set has at most {MAX_PROBLEMS} problems"),
                    ));
                }
                match problem.and_then(|problem| ProblemView::of(&problem)) {
                    Ok(view) => set.problems.push(view),
                    Err(fault) => {
                        let (code, subject, message) =
                            (fault.code(), fault.subject(), fault.to_string());
                        set.skipped.push(SkippedProblem { number, code, subject, message });
                        first_error.get_or_insert_with(|| {
                            record.clone().map_or_else(Error::from, |_| faulty(fault))
                        });
                    }
                }
            }
        }
        first_error.filter(|_| set.problems.is_empty()).map_or(Ok(set), Err)
    }
}

impl ProblemView {
    fn of(problem: &Problem) -> Result<Self, Fault> {
        let sgf = Some(problem.to_sgf()?)
            .filter(|sgf| sgf.len() <= MAX_PROBLEM_BYTES)
            .ok_or(Fault::TooLarge)?;
        Ok(Self {
            sgf,
            title: problem.title.clone(),
            exercise: ExerciseView::of_problem(problem, &problem.exercise()?),
        })
    }
}

pub(crate) fn read_problem(sgf: &str) -> Result<Problem, Error> {
    if sgf.len() > MAX_PROBLEM_BYTES {
        return Err(faulty(Fault::TooLarge));
    }
    Problem::from_sgf(sgf).map_err(|error| faulty(error.fault))
}

/// The mistakes that a review has found in a game.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnMistakes {
    sgf: String,
    /// Only the first ten are looked at.
    mistakes: Vec<OwnMistake>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OwnMistake {
    /// An index into a `Review`'s nodes.
    node: usize,
    /// The points of the move that the review advises.
    better: Option<Vec<Point>>,
}

/// The mistakes whose cost the solver can prove.
#[derive(Serialize, ToSchema)]
pub struct MistakeProblems {
    problems: Vec<MistakeProblem>,
}

#[derive(Serialize, ToSchema)]
struct MistakeProblem {
    node: usize,
    /// The same for the same stones.
    id: String,
    sgf: String,
}

impl OwnMistakes {
    /// Makes a problem of each clear one.
    pub fn run(&self, records: &Records) -> Result<MistakeProblems, Error> {
        let (record, _) = records.read(&self.sgf)?;
        let problems =
            self.mistakes.iter().take(MAX_MISTAKES).filter_map(|mistake| mistake.problem(&record));
        Ok(MistakeProblems { problems: problems.collect() })
    }
}

impl OwnMistake {
    fn problem(&self, record: &Record) -> Option<MistakeProblem> {
        let mut before = record.node(self.node).map(Node::game)?.ok()?;
        let Action::Play(played) = before.undo()?.action else { return None };
        let problem = Problem::from_mistake(&before, &played, self.better.as_deref())?;
        let id = dango_lesson::Puzzle::id_of(&problem.board);
        Some(MistakeProblem { node: self.node, id, sgf: problem.to_sgf().ok()? })
    }
}
