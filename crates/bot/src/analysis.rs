//! The bot's evaluation of a position, for hints and review.

use dango_rules::{Decision, Point};

use crate::board::{Side, Vertex};
use crate::search::{PlayoutTotals, Search};

/// The most moves that an analysis lists.
const MOST_CANDIDATES: usize = 10;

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
    /// The expected continuation, starting with this move. Empty while there are cards to play.
    pub line: Vec<Option<Point>>,
}

impl Analysis {
    pub(crate) fn new(search: &Search, totals: &PlayoutTotals, best: Vertex) -> Self {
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
                line: search.line(vertex).into_iter().map(Vertex::point).collect(),
            }
        };
        let others = (search.ranking().into_iter().map(|root_move| root_move.vertex))
            .filter(|&vertex| vertex != best && totals.by_first_move[vertex].playouts() > 0);
        let candidates: Vec<_> =
            std::iter::once(best).chain(others).take(MOST_CANDIDATES).map(describe).collect();
        let ownership = (search.position().board.vertices())
            .filter_map(|vertex| Some((vertex.point()?, totals.ownership(Side::Black, vertex))))
            .collect();
        let Candidate { win_rate, lead, .. } = candidates[0];
        Self { candidates, win_rate, lead, ownership, playouts: totals.overall.playouts() }
    }
}
