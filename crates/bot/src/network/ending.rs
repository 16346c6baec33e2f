//! Reading the end of a game from the network's ownership.
//!
//! The network was trained under rules in which disputes are played out, so it can't be left to
//! decide alone when to pass: it may leave a border open, or go on capturing dead stones.

use dango_net::Position;
use dango_rules::{Board, Color, Count, Point, PointSet, RuleSet, Terms};

use super::outcome::Outcome;

/// A chain is dead if its owner's mean share of its points is below this.
const DEAD: f32 = -0.2;
/// Territory is in doubt where its owner's share is below this.
const DOUBT: f32 = 0.3;
/// A finished board may have this many such points, as in the eyes of a seki.
const MOST_DOUBTFUL_POINTS: usize = 3;
/// With fewer neutral points than this, the game may be about to end.
const FEW_NEUTRAL_POINTS: usize = 30;
/// What ending an unfinished game is taken to cost, in points.
const COST_OF_A_DISPUTE: f32 = 2.0;

/// The board as it would be counted now.
pub(super) struct Ending {
    pub(super) dead: PointSet,
    /// The empty points that are nobody's territory: dame, and all behind an open border.
    pub(super) neutral: PointSet,
    /// Whether the territory that is counted would really stay its owner's.
    pub(super) is_settled: bool,
}

impl Ending {
    /// Takes Black's share of each point.
    pub(super) fn new(position: &Position, ownership: &[f32]) -> Self {
        let board = position.board();
        let dead = dead_chains(board, ownership);
        // Under this rule set, all that is surrounded counts.
        let mut terms: Terms = *position.terms();
        terms.rules = RuleSet::Simple;
        let territory = Count::new(board, &dead, &terms).territory;
        let doubtful = board.size().points().iter().zip(ownership).filter(|&(point, own)| {
            Color::BOTH
                .into_iter()
                .any(|it| territory[it].contains(point) && it.sign() * own < DOUBT)
        });
        Self {
            dead,
            neutral: board.empty_points() - territory.black - territory.white,
            is_settled: doubtful.count() <= MOST_DOUBTFUL_POINTS,
        }
    }

    pub(super) fn is_near(&self) -> bool {
        self.neutral.len() < FEW_NEUTRAL_POINTS
    }
}

/// The chains that the network gives to the other side.
fn dead_chains(board: &Board, ownership: &[f32]) -> PointSet {
    let mut dead = PointSet::new();
    for color in Color::BOTH {
        for chain in board.stones(color).components() {
            if color.sign() * mean_share(board, chain, ownership) < DEAD {
                dead = dead | chain;
            }
        }
    }
    dead
}

/// Black's mean share of a chain's points.
pub(super) fn mean_share(board: &Board, chain: PointSet, ownership: &[f32]) -> f32 {
    let lines = usize::from(board.size().lines());
    let share = |it: Point| ownership[usize::from(it.row()) * lines + usize::from(it.column())];
    chain.iter().map(share).sum::<f32>() / chain.len() as f32
}

/// The result after two passes. `played_on` is what the network expects if the game went on.
pub(super) fn final_outcome(position: &Position, ownership: &[f32], played_on: Outcome) -> Outcome {
    let ending = Ending::new(position, ownership);
    if ending.is_settled || !position.terms().rules.removes_dead_stones() {
        let lead = position.count(&ending.dead).margin().lead_of(Color::Black) as f32;
        Outcome::new(if lead == 0.0 { 0.0 } else { lead.signum() }, lead)
    } else {
        let passer = position.turn().opponent().sign();
        Outcome::new(played_on.value, played_on.lead - passer * COST_OF_A_DISPUTE)
    }
}
