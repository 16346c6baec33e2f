//! What a search expects of one position.

use dango_bot::Candidate;
use dango_rules::{Action, Color, Decision, Game, Point, PointSet, Size};
use serde::Serialize;
use utoipa::ToSchema;

use super::finding::{Advice, Look};
use super::reviewer::Reviewer;

const SHOWN_CANDIDATES: usize = 3;
/// The end of a longer line has had too few visits to mean anything.
pub(super) const LONGEST_LINE: usize = 8;

/// The lead, the owners and the best moves in a position.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Outlook {
    /// Black's expected margin in points, with komi.
    pub lead: f32,
    /// For each point, by rows from the top: from 100, surely Black's, to −100, surely White's.
    pub ownership: Vec<i8>,
    /// The best moves, best first. There are none before a draw, at the end of the game, or where
    /// the search is too weak to advise.
    pub candidates: Vec<CandidateMove>,
}

/// One of the best moves in a position.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CandidateMove {
    /// The move and its line.
    pub advice: Advice,
    /// Black's lead after it.
    pub lead: f32,
}

impl Outlook {
    /// Searches with `turn` to move. After two passes, it searches as if play had resumed.
    pub(super) fn search(reviewer: &Reviewer, game: &Game, turn: Color, look: Look) -> Self {
        let game = resumed(game);
        let (size, analysis) = (game.board().size(), reviewer.search(&game, turn, look));
        let mut ownership = vec![0; size.points().len()];
        for &(point, share) in &analysis.ownership {
            ownership[index_of(point, size)] = (100.0 * share).round() as i8;
        }
        let describe = |candidate: &Candidate| CandidateMove {
            advice: Advice {
                action: candidate.decision.clone(),
                line: candidate.line.iter().map_while(|&point| point).take(LONGEST_LINE).collect(),
            },
            lead: rounded(turn.sign() * candidate.lead),
        };
        let mut candidates = Vec::new();
        if let [best, others @ ..] = &analysis.candidates[..]
            && reviewer.gives_advice(&game)
            && !matches!(best.decision, Decision::Draw { .. })
        {
            // A move that the search only glanced at has no lead worth showing.
            let searched = others.iter().filter(|other| {
                other.visits > best.visits / 10 && !matches!(other.decision, Decision::Draw { .. })
            });
            let shown = std::iter::once(best).chain(searched).take(SHOWN_CANDIDATES);
            candidates.extend(shown.map(describe));
        }
        Self { lead: rounded(turn.sign() * analysis.lead), ownership, candidates }
    }

    /// A first look at a game that is being played, and whether the search is too weak to trust.
    pub(crate) fn at_a_glance(reviewer: &Reviewer, game: &Game) -> (Self, bool) {
        (Self::search(reviewer, game, game.turn(), Look::First), !reviewer.gives_advice(game))
    }

    /// The count of a game that has ended.
    pub(super) fn count(game: &Game) -> Self {
        let size = game.board().size();
        let count = game.count(&dango_bot::dead_stones(game));
        let mut ownership = vec![0; size.points().len()];
        for (color, share) in [(Color::Black, 100), (Color::White, -100)] {
            let owned = count.territory[color] | (game.board().stones(color) - count.dead);
            owned.iter().for_each(|point| ownership[index_of(point, size)] = share);
        }
        let lead = count.margin().lead_of(Color::Black) as f32;
        Self { lead, ownership, candidates: Vec::new() }
    }

    /// How many of these points `color` is expected to own, less those that the opponent is.
    pub(super) fn balance(&self, points: PointSet, color: Color, size: Size) -> f32 {
        let shares = points.iter().map(|point| f32::from(self.ownership[index_of(point, size)]));
        color.sign() * shares.sum::<f32>() / 100.0
    }
}

/// The game, ready for another move even if two passes had ended it.
pub(super) fn resumed(game: &Game) -> Game {
    let mut game = game.clone();
    if game.is_over() {
        // The rules let either player resume a game that is over.
        let _ = game.apply(game.turn(), Action::Resume);
    }
    game
}

/// To a tenth of a point, which is finer than any estimate. Adding zero turns −0 into 0.
pub(super) fn rounded(points: f32) -> f32 {
    (10.0 * points).round() / 10.0 + 0.0
}

fn index_of(point: Point, size: Size) -> usize {
    let lines = usize::from(size.lines());
    (lines - 1 - usize::from(point.row())) * lines + usize::from(point.column())
}
