//! The bot's evaluation of a position, for hints and review.

use dango_rules::{Decision, Point};

use crate::board::{Side, Vertex};
use crate::search::{PlayoutTotals, Search};

/// What a search found. Win rates and leads are those of the player to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move that the bot would make, then the others that it searched. Never empty.
    pub candidates: Vec<Candidate>,
    /// The share of playouts won after the first candidate, from 0 to 1.
    pub win_rate: f32,
    /// The mean final margin of those playouts in points, with komi.
    pub lead: f32,
    /// The standard deviation of the final margin, in points; 0 from the playouts of Go, which
    /// don't measure it.
    pub score_deviation: f32,
    /// For every point of the board: from 1, surely Black's in the end, to −1, surely White's.
    pub ownership: Vec<(Point, f32)>,
    /// How many playouts the search ran.
    pub playouts: u64,
}

/// A move that the search looked at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The whole move or, before a draw, what to do first.
    pub decision: Decision,
    /// The point of the move in Go, where `None` is a pass. In Dango, the first point of
    /// `decision`.
    pub point: Option<Point>,
    /// How many playouts began with this move. More visits mean a better move and more reliable
    /// figures.
    pub visits: u64,
    /// The share of those playouts that were won.
    pub win_rate: f32,
    /// The mean final margin of those playouts in points, with komi.
    pub lead: f32,
    /// How likely KataGo's network found the move before any search; 0 without it.
    pub prior: f32,
    /// The expected continuation, starting with this move. Empty while there are cards to play.
    pub line: Vec<Option<Point>>,
}

impl Analysis {
    pub(crate) fn new(search: &Search, totals: &PlayoutTotals, best: Vertex, most: usize) -> Self {
        let side = search.position().turn.side;
        let describe = |vertex: Vertex| {
            let own = totals.by_first_move[vertex];
            let results = if own.playouts() > 0 { own } else { totals.overall };
            Candidate {
                decision: Decision::Play { points: Vec::from_iter(vertex.point()) },
                point: vertex.point(),
                visits: own.playouts(),
                win_rate: results.win_rate(side),
                lead: results.lead(side),
                prior: 0.0,
                line: search.line(vertex).into_iter().map(Vertex::point).collect(),
            }
        };
        let others = (search.ranking().into_iter().map(|root_move| root_move.vertex))
            .filter(|&vertex| vertex != best && totals.by_first_move[vertex].playouts() > 0);
        let candidates: Vec<_> =
            std::iter::once(best).chain(others).take(most.max(1)).map(describe).collect();
        let ownership = (search.position().board.vertices())
            .filter_map(|vertex| Some((vertex.point()?, totals.ownership(Side::Black, vertex))))
            .collect();
        let Candidate { win_rate, lead, .. } = candidates[0];
        let playouts = totals.overall.playouts();
        Self { candidates, win_rate, lead, score_deviation: 0.0, ownership, playouts }
    }
}
