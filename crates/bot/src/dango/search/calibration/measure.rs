//! Takes positions from self-play, and rolls their best moves out many times.

use dango_rules::Settings;

use crate::dango::go_playouts::Urgency;
use crate::dango::position::{Phase, Position, Step};
use crate::dango::search::deal::Deal;
use crate::dango::search::meter::{Meter, SharedBudget};
use crate::dango::search::plan::Plan;
use crate::dango::search::rollout::{self, Evaluated, go_weight};
use crate::dango::search::shortlist::Shortlist;
use crate::dango::search::worker::Worker;
use crate::timer::Timer;

/// The stages of a game, as the fewest and the most cards that both sides have left.
pub(super) const STAGES: [(usize, usize); 5] = [(41, 72), (20, 40), (13, 19), (7, 12), (3, 6)];
/// The lengths of the rollouts, in cards. The longest stands in for the true result.
pub(super) const HORIZONS: [usize; 3] = [2, 6, 20];
/// How many of a position's best moves are compared.
const MOVES: usize = 5;
/// How many deals each is rolled out with, at each length.
const DEALS: usize = 20;
/// The playouts for each move of the self-play game.
const PLAYOUTS_FOR_A_MOVE: u64 = 16;
const GO_PLAYOUTS: usize = 24;

/// A number for each move, less the mean over the moves. Only differences decide which move is played.
type Differences = [f64; MOVES];

fn centered(values: [f32; MOVES]) -> Differences {
    let mean = f64::from(values.iter().sum::<f32>()) / MOVES as f64;
    values.map(|value| f64::from(value) - mean)
}

pub(super) fn covariance(one: &Differences, other: &Differences) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>() / (MOVES - 1) as f64
}

/// What the rollouts of one length showed in one position.
pub(super) struct Rollouts {
    /// Each move's mean result, less the network's prior.
    pub(super) correction: Differences,
    /// The variance of a single rollout.
    pub(super) noise: f64,
    /// The variance of the network's error: that of `correction`, less the noise that is left in it.
    pub(super) error: f64,
    pub(super) playouts_for_a_card: f64,
    /// What [`Plan`] assumes for `error / noise`.
    pub(super) planned_weight: f64,
}

/// The measurements in one position.
pub(super) struct Sample {
    /// An index into [`STAGES`].
    pub(super) stage: usize,
    /// One for each of [`HORIZONS`], with independent deals.
    pub(super) rollouts: [Rollouts; HORIZONS.len()],
    /// By how much Go playouts differ from the network. It is measured twice, so that the covariance of
    /// the two is free of their noise.
    pub(super) go_corrections: [Differences; 2],
    pub(super) planned_go_weight: f64,
}

/// Plays a game, and measures up to one random position in each stage.
pub(super) fn play_and_measure(worker: &mut Worker, settings: &Settings) -> Vec<Sample> {
    let setup = worker.setup;
    let mut position = Position::new(setup, settings);
    let mut samples = Vec::new();
    for (stage, (fewest, most)) in STAGES.into_iter().enumerate() {
        let wanted = fewest + worker.rng.below(most - fewest + 1);
        while position.cards_left(setup) >= fewest {
            if position.drawn.is_some() && position.cards_left(setup) <= wanted {
                samples.extend(measure(worker, &position, stage));
                break;
            }
            let step = next_step(worker, &position);
            position.take(setup, &step);
        }
    }
    samples
}

fn next_step(worker: &mut Worker, position: &Position) -> Step {
    if position.phase() == Phase::Draw
        && let Some(kind) = position.hands[position.turn].random_card(worker.setup, &mut worker.rng)
    {
        return Step::Draw(kind);
    }
    let mut meter = Meter::new(Timer::unlimited(), Some(PLAYOUTS_FOR_A_MOVE));
    Shortlist::make(worker, position, &mut meter)[0].step
}

/// `None` if the position has too few moves.
fn measure(worker: &mut Worker, position: &Position, stage: usize) -> Option<Sample> {
    let setup = worker.setup;
    let ranking = Shortlist::make(worker, position, &mut Meter::new(Timer::unlimited(), None));
    let starts = (ranking.first_chunk::<MOVES>()?)
        .map(|rated| Evaluated::new(worker, position.after(setup, &rated.step)));
    let plan = Plan::new(setup, position);
    let rollouts = HORIZONS.map(|horizon| roll_out(worker, &starts, horizon, &plan));
    let go_corrections = [(); 2].map(|()| {
        centered(starts.each_ref().map(|Evaluated { position, .. }| {
            let by_playouts = worker.play_out_ending(position, GO_PLAYOUTS, &mut Urgency::new());
            by_playouts - worker.evaluate(&position.without_cards(setup))
        }))
    });
    let planned_go_weight = go_weight(setup, position, position.cards_left(setup)).into();
    Some(Sample { stage, rollouts, go_corrections, planned_go_weight })
}

fn roll_out(
    worker: &mut Worker,
    starts: &[Evaluated; MOVES],
    horizon: usize,
    plan: &Plan,
) -> Rollouts {
    let budget = SharedBudget::new(&Meter::new(Timer::unlimited(), None));
    let mut urgencies = [(); MOVES].map(|()| Urgency::new());
    // Each deal has a seed of its own. A search spreads its deals evenly, but the formula for the noise
    // needs them independent.
    let seeds = [(); DEALS].map(|()| worker.rng.next_u64());
    let results = seeds.map(|seed| {
        centered(std::array::from_fn(|index| {
            let (start, urgency) = (&starts[index], &mut urgencies[index]);
            let lead = rollout::run(worker, start, urgency, Deal::new(seed, 0), horizon, &budget);
            lead.expect("the budget has no limit") - start.lead
        }))
    });
    let correction: Differences = std::array::from_fn(|index| {
        results.iter().map(|result| result[index]).sum::<f64>() / DEALS as f64
    });
    let squares: f64 = results.iter().map(|result| covariance(result, result)).sum();
    let between_moves = covariance(&correction, &correction);
    let noise = (squares - DEALS as f64 * between_moves) / (DEALS - 1) as f64;
    Rollouts {
        correction,
        noise,
        error: between_moves - noise / DEALS as f64,
        playouts_for_a_card: budget.spent() as f64 / (DEALS * MOVES * horizon) as f64,
        planned_weight: 1.0 / f64::from(plan.prior_weight(horizon)),
    }
}
