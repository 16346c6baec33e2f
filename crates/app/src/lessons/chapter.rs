//! The words of the lessons.

use dango_lesson::{Chapter, Course, Exercise, Text};
use dango_rules::{ByColor, Deck, Language, Point};
use serde::Serialize;
use utoipa::ToSchema;

use crate::listed;
use crate::text::Bilingual;
use crate::view::DeckView;

/// The Go lesson and the Dango tutorial.
#[derive(Serialize, ToSchema)]
pub struct Lessons {
    go: Vec<ChapterView>,
    dango: Vec<ChapterView>,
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
struct ExerciseView {
    id: String,
    idea: Option<Bilingual>,
    task: Bilingual,
    hint: Option<Bilingual>,
    /// What is said after a right answer.
    right: Option<Bilingual>,
    /// The kind of answer: `move`, `move-or-pass`, `points`, `stones`, `score` or `winner`.
    ask: &'static str,
    /// The rows from the top, before any move.
    board: Vec<String>,
    /// The stones that the task speaks of.
    marked: Vec<Point>,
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

impl ExerciseView {
    fn of(exercise: &Exercise) -> Self {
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
            terms: terms
                .map(|terms| CountTerms { prisoners: terms.prisoners, komi: terms.komi.points() }),
        }
    }
}
