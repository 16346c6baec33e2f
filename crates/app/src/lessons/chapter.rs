//! The words of the lessons.

use dango_lesson::{Chapter, Course, Exercise, Problem, Text, Unit, UnitGame};
use dango_rules::{ByColor, Color, Deck, Language, Point};
use serde::Serialize;
use utoipa::ToSchema;

use crate::listed;
use crate::review::Markup;
use crate::text::Bilingual;
use crate::view::DeckView;

/// The Go lesson, the Dango tutorial, and the path that leads through them and on.
#[derive(Serialize, ToSchema)]
pub struct Lessons {
    go: Vec<ChapterView>,
    dango: Vec<ChapterView>,
    /// The path's other chapters.
    further: Vec<ChapterView>,
    units: Vec<UnitView>,
    /// Every card that an exercise can deal.
    deck: DeckView,
}

/// A chapter, without its answers.
#[derive(Serialize, ToSchema)]
pub struct ChapterView {
    id: String,
    title: Bilingual,
    exercises: Vec<ExerciseView>,
}

#[derive(Serialize, ToSchema)]
struct UnitView {
    id: &'static str,
    title: Bilingual,
    kyu: u8,
    chapters: Vec<String>,
    themes: Vec<String>,
    /// How many puzzles of these themes it asks for.
    puzzles: usize,
    game: UnitGameView,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum UnitGameView {
    /// An exercise of the chapter `capture-go`.
    CaptureGo {
        exercise: String,
    },
    Go {
        size: u8,
    },
    Dango {
        size: u8,
    },
}

/// An exercise, without its answers.
#[derive(Serialize, ToSchema)]
pub struct ExerciseView {
    id: String,
    idea: Option<Bilingual>,
    task: Bilingual,
    hint: Option<Bilingual>,
    /// What is said after a right answer.
    right: Option<Bilingual>,
    /// The kind of answer: `move`, `move-or-pass`, `game`, `points`, `stones`, `score` or `winner`.
    ask: &'static str,
    /// The rows from the top, before any move.
    board: Vec<String>,
    /// The stones that the task speaks of.
    marked: Vec<Point>,
    /// A problem's other markup.
    marks: Vec<Markup>,
    learner: Color,
    /// The cards that the opponent has left, where the task is about them.
    threats: Vec<String>,
    /// For `score` and `winner`: what the board does not show.
    terms: Option<CountTerms>,
}

#[derive(Serialize, ToSchema)]
struct CountTerms {
    #[schema(inline)]
    prisoners: ByColor<u32>,
    komi: f64,
}

impl From<&Text> for Bilingual {
    fn from(text: &Text) -> Self {
        Self { en: text.en.clone(), ru: text.ru.clone() }
    }
}

impl Lessons {
    /// The chapters that come with Dango.
    pub fn built_in() -> Self {
        let chapters = |course: &Course| course.chapters().iter().map(ChapterView::of).collect();
        Self {
            go: chapters(Course::go()),
            dango: chapters(Course::dango()),
            further: chapters(Course::further()),
            units: Unit::path().iter().map(UnitView::of).collect(),
            deck: DeckView::of(&Deck::standard()),
        }
    }
}

impl ChapterView {
    /// Its title.
    pub fn title(&self, language: Language) -> &str {
        self.title.get(language)
    }

    /// The ids of its exercises, in order.
    pub fn exercise_ids(&self) -> impl Iterator<Item = &str> {
        self.exercises.iter().map(|exercise| &*exercise.id)
    }

    pub(super) fn of(chapter: &Chapter) -> Self {
        Self {
            id: chapter.id.clone(),
            title: (&chapter.title).into(),
            exercises: chapter.exercises.iter().map(ExerciseView::of).collect(),
        }
    }
}

impl UnitView {
    fn of(unit: &'static Unit) -> Self {
        Self {
            id: &unit.id,
            title: (&unit.title).into(),
            kyu: unit.kyu,
            chapters: unit.chapters.clone(),
            themes: unit.themes.clone(),
            puzzles: unit.puzzles,
            game: match unit.game.clone() {
                UnitGame::CaptureGo { exercise } => UnitGameView::CaptureGo { exercise },
                UnitGame::Go { size } => UnitGameView::Go { size },
                UnitGame::Dango { size } => UnitGameView::Dango { size },
            },
        }
    }
}

impl ExerciseView {
    pub(super) fn of_problem(problem: &Problem, exercise: &Exercise) -> Self {
        Self {
            marks: problem.marks.iter().cloned().filter_map(Markup::of).collect(),
            ..Self::of(exercise)
        }
    }

    pub(super) fn of(exercise: &Exercise) -> Self {
        let terms = exercise.terms();
        Self {
            id: exercise.id.clone(),
            idea: exercise.idea.as_ref().map(Bilingual::from),
            task: (&exercise.task).into(),
            hint: exercise.hint.as_ref().map(Bilingual::from),
            right: exercise.right.as_ref().map(Bilingual::from),
            ask: exercise.ask().code(),
            board: exercise.diagram().rows(),
            marked: listed(exercise.marked),
            marks: Vec::new(),
            learner: exercise.learner,
            threats: exercise.threats().iter().map(ToString::to_string).collect(),
            terms: terms
                .map(|terms| CountTerms { prisoners: terms.prisoners, komi: terms.komi.points() }),
        }
    }
}
