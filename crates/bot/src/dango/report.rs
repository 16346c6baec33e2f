//! Converts the search's results to the public types.

use dango_rules::{Blocked, Decision, Game};

use super::net::Head;
use super::position::{Position, Step};
use super::search::{RatedStep, Worker};
use super::setup::Setup;
use crate::{Analysis, Candidate};

/// The standard deviation of a logistic distribution whose scale is 1.
const LOGISTIC_DEVIATION: f32 = 1.81;

/// [`Step::Keep`] becomes a draw, so the caller must not pass it for a player whose pile is empty.
pub(super) fn decision(setup: &Setup, step: &Step) -> Decision {
    match step {
        Step::Keep | Step::Draw(_) => Decision::Draw { card: None },
        Step::Free => Decision::Free {},
        Step::Block(blocked) => Decision::Block { first: *blocked == Blocked::First },
        Step::Play(stones) => Decision::Play { points: stones.points(setup).iter().collect() },
    }
}

pub(super) fn analysis(
    worker: &mut Worker,
    game: &Game,
    position: &Position,
    ranking: &[RatedStep],
    playouts: u64,
) -> Analysis {
    let setup = worker.setup;
    let describe = |rated: &RatedStep| {
        let lead = position.turn.sign() * (rated.value - game.settings().komi.points() as f32);
        let decision = decision(setup, &rated.step);
        let point =
            if let Decision::Play { points } = &decision { points.first().copied() } else { None };
        let win_rate = 1.0 / (1.0 + (-lead / margin_spread(setup, position)).exp());
        let visits = rated.rollouts + 1;
        Candidate {
            decision,
            point,
            visits,
            win_rate,
            lead,
            prior: 0.0,
            line: Vec::new(),
            line_visits: Vec::new(),
        }
    };
    let candidates: Vec<_> = ranking.iter().map(describe).collect();
    let next = position.after(setup, &ranking[0].step);
    worker.evaluate(&next);
    let owners =
        worker.evaluator.outputs(setup).iter().map(|o| next.turn.sign() * o[Head::Owner as usize]);
    let ownership = setup.points.iter().copied().zip(owners).collect();
    let Candidate { win_rate, lead, .. } = candidates[0];
    let score_deviation = LOGISTIC_DEVIATION * margin_spread(setup, position);
    Analysis { candidates, win_rate, lead, score_deviation, ownership, playouts }
}

/// How widely final margins spread around the expected one: the scale of a logistic distribution,
/// in points.
fn margin_spread(setup: &Setup, position: &Position) -> f32 {
    let cards = position.cards_left(setup);
    setup.lines as f32 / 13.0 * (4.0 + 20.0 * cards as f32 / (cards as f32 + 24.0))
}
