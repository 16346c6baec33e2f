//! Puzzles and problems as a PDF, with their answers.

use dango_lesson::{AnswerKey, Problem};
use dango_print::{DiagramMark, Worksheet, WorksheetProblem};
use dango_record::Mark;
use dango_rules::Language;
use serde::Deserialize;
use utoipa::ToSchema;

use super::print::{PaperSize, PrintLanguage, language_of, paper_of};
use crate::Error;
use crate::lessons::{faulty, find_puzzle, read_problem};

/// The most work for all the answers, in moves tried: some ten seconds. The rest are printed without one.
const MOST_WORK: usize = 1_000_000;
/// What any problem may still take once that is used up, which is enough for a built-in puzzle.
const LEAST_WORK: usize = 4_000;

/// What to put on a worksheet: up to 200 puzzles and problems.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WorksheetOrder {
    title: String,
    /// Ids of built-in puzzles.
    #[serde(default)]
    puzzles: Vec<String>,
    /// The SGF of each further problem.
    #[serde(default)]
    problems: Vec<String>,
    lang: Option<PrintLanguage>,
    paper: Option<PaperSize>,
}

impl WorksheetOrder {
    /// Makes the PDF.
    pub fn pdf(self) -> Result<Vec<u8>, Error> {
        let count = self.puzzles.len() + self.problems.len();
        if !(1..=Worksheet::MAX_PROBLEMS).contains(&count) {
            let cause = format_args!("a worksheet holds 1 to {} problems", Worksheet::MAX_PROBLEMS);
            return Err(Error::illegal("worksheet-size", cause));
        }
        let puzzle = |id: &String| {
            find_puzzle(id)?.problem().ok_or_else(|| Error::internal("a puzzle can't be read"))
        };
        let all = self
            .puzzles
            .iter()
            .map(puzzle)
            .chain(self.problems.iter().map(|sgf| read_problem(sgf)));
        let (language, mut work_left) = (language_of(self.lang), MOST_WORK);
        let problems = all
            .map(|problem| printed(&problem?, language, &mut work_left))
            .collect::<Result<_, _>>()?;
        let title = self.title.chars().take(200).collect();
        Worksheet { title, language, paper: paper_of(self.paper), problems }
            .to_pdf()
            .map_err(Error::internal)
    }
}

fn printed(
    problem: &Problem,
    language: Language,
    work_left: &mut usize,
) -> Result<WorksheetProblem, Error> {
    let mut exercise = problem.exercise().map_err(faulty)?;
    exercise.most_work = exercise.most_work.min(*work_left).max(LEAST_WORK);
    let (key, work) = AnswerKey::of(&exercise);
    *work_left = work_left.saturating_sub(work.max(LEAST_WORK));
    let others = problem.marks.iter().filter_map(|(point, mark)| {
        let mark = match mark {
            Mark::Triangle => DiagramMark::Triangle,
            Mark::Circle => DiagramMark::Circle,
            Mark::Square => DiagramMark::Square,
            Mark::Cross => DiagramMark::Cross,
            Mark::Label(text) => DiagramMark::Label(text.clone()),
            _ => return None,
        };
        Some((*point, mark))
    });
    let last_move = problem
        .blockable
        .iter()
        .flat_map(|(_, points)| points.iter().map(|point| (point, DiagramMark::Circle)));
    Ok(WorksheetProblem {
        board: problem.board,
        task: exercise.task.in_language(language).to_owned(),
        marks: problem
            .marked
            .iter()
            .map(|point| (point, DiagramMark::Triangle))
            .chain(last_move)
            .chain(others)
            .collect(),
        cards: problem.cards.clone(),
        answer: key.turns,
        answer_note: key.note.in_language(language).to_owned(),
    })
}
