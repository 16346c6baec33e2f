//! The text of moves, as both the engine and the controller write and read it.

use dango_rules::{Decision, Point};

pub(crate) fn vertices(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn vertices_or_pass(points: &[Point]) -> String {
    if points.is_empty() { "pass".into() } else { vertices(points.iter().copied()) }
}

/// A decision as the answer to `dango-genmove` or `genmove`.
pub(crate) fn decision(decision: &Decision) -> String {
    match decision {
        Decision::Play { points } => vertices_or_pass(points),
        Decision::Draw { .. } => "draw".into(),
        Decision::Free {} => "free".into(),
        Decision::Block { first: false } => "block".into(),
        Decision::Block { first: true } => "block first".into(),
        Decision::Resign {} => "resign".into(),
    }
}

/// Reads what [`decision`] writes, in any letter case.
pub(crate) fn read_decision(answer: &str) -> Option<Decision> {
    let answer = answer.to_ascii_lowercase();
    Some(match answer.split_whitespace().collect::<Vec<_>>()[..] {
        [] => return None,
        ["pass"] => Decision::Play { points: Vec::new() },
        ["draw"] => Decision::Draw { card: None },
        ["free"] => Decision::Free {},
        ["block"] => Decision::Block { first: false },
        ["block", "first"] => Decision::Block { first: true },
        ["resign"] => Decision::Resign {},
        _ => Decision::Play { points: read_vertices(&answer)? },
    })
}

pub(crate) fn read_vertices(answer: &str) -> Option<Vec<Point>> {
    answer.split_whitespace().map(|word| word.parse().ok()).collect()
}
