//! Puts all turns of an answer on one diagram.

use std::collections::BTreeMap;

use dango_rules::{Point, PointSet};

use super::WorksheetProblem;
use crate::DiagramMark;
use crate::diagram::Diagram;
use crate::words::Words;

/// The diagram with numbered stones, and a note such as "3 at 1" for each turn that it can't show.
pub(super) fn numbered(problem: &WorksheetProblem, words: &Words) -> (Diagram, Vec<String>) {
    let mut diagram = problem.diagram();
    let on_board = problem.board.size().points();
    let mut first_turns: BTreeMap<Point, usize> = BTreeMap::new();
    let mut names: BTreeMap<Point, String> = BTreeMap::new();
    let mut notes = Vec::new();
    for ((color, points), turn) in problem.answer.iter().zip(1..) {
        let points = points.iter().copied().collect::<PointSet>() & on_board;
        if points.is_empty() {
            let what = if problem.cards.is_empty() { words.pass } else { words.no_stones };
            notes.push(format!("{turn}: {what}"));
        }
        let mut again = Vec::new();
        for point in points.iter() {
            if let Some(&first) = first_turns.get(&point) {
                again.push(
                    names.entry(point).or_insert_with(|| name(point, first, &first_turns)).clone(),
                );
            } else if diagram.board.get(point).is_some() {
                diagram.ringed.insert(point);
            } else {
                diagram.board.set(point, Some(*color));
            }
            first_turns.entry(point).or_insert(turn);
        }
        if !again.is_empty() {
            notes.push(format!("{turn} {} {}", words.at, again.join(", ")));
        }
    }
    diagram.marks.extend(first_turns.into_iter().map(|(point, turn)| {
        (point, DiagramMark::Label(names.remove(&point).unwrap_or_else(|| turn.to_string())))
    }));
    (diagram, notes)
}

/// The turn's number, with a letter if several stones bear that number.
fn name(point: Point, turn: usize, first_turns: &BTreeMap<Point, usize>) -> String {
    let alike = Vec::from_iter(first_turns.keys().filter(|other| first_turns[other] == turn));
    let letter =
        alike.iter().zip('a'..='z').find(|(other, _)| ***other == point && alike.len() > 1);
    format!("{turn}{}", String::from_iter(letter.map(|(_, letter)| letter)))
}
