//! Tests of the built-in lessons, their verdicts and the file format, through the crate's public
//! API.

mod answers;
mod files;
mod gallery;
mod path;
mod problems;
mod puzzles;
mod refutations;

use dango_lesson::{Answer, Course, Exercise};
use dango_rules::{Decision, Point, PointSet};

/// Every built-in exercise, named as `chapter/exercise`.
fn exercises() -> impl Iterator<Item = (String, &'static Exercise)> {
    let chapters = Course::go().chapters().iter().chain(Course::dango().chapters());
    chapters.flat_map(|chapter| {
        chapter
            .exercises
            .iter()
            .map(|exercise| (format!("{}/{}", chapter.id, exercise.id), exercise))
    })
}

fn exercise(name: &str) -> &'static Exercise {
    exercises().find(|(known, _)| known == name).unwrap_or_else(|| panic!("no {name}")).1
}

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn set(text: &str) -> PointSet {
    points(text).into_iter().collect()
}

/// Reads answers such as `draw, C3 E4, mark A1, score 17`.
fn answers(text: &str) -> Vec<Answer> {
    let answer = |step: &str| match step.split_once(' ').unwrap_or((step, "")) {
        ("draw", _) => Answer::Decision(Decision::Draw { card: None }),
        ("free", _) => Answer::Decision(Decision::Free {}),
        ("block", _) => Answer::Decision(Decision::Block { first: false }),
        ("pass", _) => Answer::Decision(Decision::Play { points: Vec::new() }),
        ("mark", rest) => Answer::Mark(points(rest)),
        ("score", rest) => Answer::Score(rest.parse().unwrap()),
        ("winner", rest) => Answer::Winner(rest.parse().unwrap()),
        _ => Answer::Decision(Decision::Play { points: points(step) }),
    };
    text.split(", ").filter(|step| !step.is_empty()).map(answer).collect()
}
