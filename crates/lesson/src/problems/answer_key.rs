//! A problem's answer, for a worksheet.

use dango_rules::{Action, Color, Point};

use crate::{Answer, Exercise, Text};

/// A longer line would not be readable in a small diagram.
const MOST_TURNS: usize = 15;

/// One solution, as it is printed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnswerKey {
    /// The points of each turn.
    pub turns: Vec<(Color, Vec<Point>)>,
    /// What the points don't show.
    pub note: Text,
}

impl AnswerKey {
    /// The key of an exercise, and the work that it took.
    pub fn of(exercise: &Exercise) -> (Self, usize) {
        let (solution, solving) = exercise.solution_with_work();
        let Ok(solution) = solution else {
            let note = Text::new("No answer is known.", "Ответ неизвестен.");
            return (Self { turns: Vec::new(), note }, solving);
        };
        let (attempt, work) = exercise.attempt_with_work(&solution);
        let mut key =
            Self { turns: Vec::new(), note: exercise.right.clone().unwrap_or(Text::new("", "")) };
        if let Some(Answer::Mark(stones)) = solution.first() {
            key.turns.push((exercise.learner, stones.clone()));
        }
        for step in
            attempt.iter().flat_map(|attempt| &attempt.game.steps()[exercise.start.steps().len()..])
        {
            match &step.action {
                Action::Play(points) if key.turns.len() < MOST_TURNS => {
                    key.turns.push((step.color, points.clone()))
                }
                Action::Block(_) => {
                    key.note = Text::new("Block the last move.", "Заблокируйте последний ход.")
                }
                _ => {}
            }
        }
        (key, solving + work)
    }
}
