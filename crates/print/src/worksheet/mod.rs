//! Problems to hand out, and their answers for the teacher.

mod answer;
mod layout;

use dango_rules::{Board, Card, Color, Language, Point, PointSet};

use crate::diagram::Diagram;
use crate::{DiagramMark, Error, Paper};

/// Numbered problems, six to a page, and then their answers, twelve to a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    /// Heads every page.
    pub title: String,
    /// The language of the cards' names and of the sheet's own words.
    pub language: Language,
    /// The size of the paper.
    pub paper: Paper,
    /// From 1 to [`Self::MAX_PROBLEMS`].
    pub problems: Vec<WorksheetProblem>,
}

/// One problem. A text that is too long is set smaller, and then cut. Points off the board are left
/// out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorksheetProblem {
    /// The position. Above 9×9, only the part with the stones, the marks and the answer is shown.
    pub board: Board,
    /// What the pupil is to do.
    pub task: String,
    /// Signs on the board.
    pub marks: Vec<(Point, DiagramMark)>,
    /// The cards to solve it with, which are drawn in the colour of the answer's first turn.
    pub cards: Vec<Card>,
    /// Each turn's colour and points. An empty point gets a numbered stone of that colour.
    pub answer: Vec<(Color, Vec<Point>)>,
    /// Printed under the answer.
    pub answer_note: String,
}

impl Worksheet {
    /// The most problems on one worksheet.
    pub const MAX_PROBLEMS: usize = 200;

    /// The same worksheet always gives the same bytes. A character that the font lacks is printed
    /// as `�`.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        match self.problems.len() {
            0 => Err(Error::NoParts),
            count if count > Self::MAX_PROBLEMS => Err(Error::TooManyProblems(count)),
            _ => layout::pages(self).finish().map_err(Error::Pdf),
        }
    }
}

impl WorksheetProblem {
    fn diagram(&self) -> Diagram {
        let mut diagram = Diagram { marks: self.marks.clone(), ..Diagram::whole(self.board) };
        if self.board.size().lines() > 9 {
            let played = self.answer.iter().flat_map(|(_, points)| points.iter().copied());
            let named: PointSet =
                played.chain(self.marks.iter().map(|(point, _)| *point)).collect();
            diagram
                .crop_to(named | self.board.stones(Color::Black) | self.board.stones(Color::White));
        }
        diagram
    }
}
