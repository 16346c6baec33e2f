//! The bot's evaluation of a position, for hints and review.

use dango_rules::{Decision, Point};

use crate::board::{Side, Vertex};
use crate::search::{PlayoutTotals, RootMove, Search};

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
    /// The standard deviation of the final margin, in points.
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
    /// How likely the move seemed before any search; 0 while there are cards to play.
    pub prior: f32,
    /// The expected continuation, starting with this move. Empty while there are cards to play.
    pub line: Vec<Option<Point>>,
    /// The visits of each move of `line`.
    pub line_visits: Vec<u64>,
}

impl Analysis {
    pub(crate) fn new(search: &Search, totals: &PlayoutTotals, best: Vertex, most: usize) -> Self {
        let side = search.position().turn.side;
        let describe = |&RootMove { vertex, prior, .. }: &RootMove| {
            let own = totals.by_first_move[vertex];
            let results = if own.playouts() > 0 { own } else { totals.overall };
            // The tree also holds visits from earlier searches, which `own` doesn't count.
            let line = search.line(vertex).into_iter();
            let (line, line_visits) = line
                .map(|(vertex, visits)| (vertex.point(), own.playouts().min(visits.into())))
                .unzip();
            Candidate {
                decision: Decision::Play { points: Vec::from_iter(vertex.point()) },
                point: vertex.point(),
                visits: own.playouts(),
                win_rate: results.win_rate(side),
                lead: results.lead(side),
                prior,
                line,
                line_visits,
            }
        };
        let mut moves = search.ranking();
        let is_searched =
            |root_move: &RootMove| totals.by_first_move[root_move.vertex].playouts() > 0;
        // Only a caller who leaves room for every point wants the moves that were never searched.
        if most <= search.position().board.size().pow(2) {
            moves.retain(|root_move| root_move.vertex == best || is_searched(root_move));
        }
        moves.sort_by_key(|root_move| (root_move.vertex != best, !is_searched(root_move)));
        let candidates: Vec<_> = moves.iter().take(most.max(1)).map(describe).collect();
        let ownership = (search.position().board.vertices())
            .filter_map(|vertex| Some((vertex.point()?, totals.ownership(Side::Black, vertex))))
            .collect();
        let Candidate { win_rate, lead, .. } = candidates[0];
        let playouts = totals.overall.playouts();
        let score_deviation = totals.overall.lead_deviation();
        Self { candidates, win_rate, lead, score_deviation, ownership, playouts }
    }
}
