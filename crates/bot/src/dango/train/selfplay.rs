//! Self-play games, turned into training samples.

use dango_rules::{Board, Settings};

use crate::dango::go_playouts::{GoPlayouts, Urgency};
use crate::dango::moves::{Proposer, Request};
use crate::dango::net::{Evaluator, Head, PointOutputs, Weights};
use crate::dango::position::{BoardState, Phase, Position, Step};
use crate::dango::rater::StepRater;
use crate::dango::setup::{Setup, Spot};
use crate::dango::stones::Stones;
use crate::rng::Rng;

/// How many of the policy's best moves are evaluated, for moves of one piece and of several.
const WIDTH: [usize; 2] = [5, 8];
/// One random move is evaluated too, made from this many of the best pieces, so that the policy
/// also learns about unlikely moves.
const RANDOM_MOVE_POOLS: [usize; 3] = [30, 100, usize::MAX];
/// The percentage of steps that are chosen at random, for exploration.
const RANDOM_STEP_PERCENT: usize = 3;
/// The share of games, in percent, that lack some cards, so that other decks are learnt too.
const THINNED_DECKS: usize = 25;
/// The percentage of games that start with random moves, which leave weak groups as people do.
const RANDOM_OPENINGS: usize = 15;
const ENDING_PLAYOUTS: usize = 96;
/// A game that held cards alone keep going is cut off after this many steps.
const LONGEST_ENDING: usize = 40;

/// The training target for one point, from Black's side: its final owner, and Black's lead in
/// stones still to be played there.
pub(super) type Label = [f32; 2];

/// A move that was evaluated in self-play.
pub(super) struct TriedMove {
    pub(super) stones: Stones,
    pub(super) captured: Vec<Spot>,
    /// The mover's lead after it.
    pub(super) lead: f32,
}

/// A position with no card waiting to be played, and its training targets.
pub(super) struct Sample {
    pub(super) position: Position,
    pub(super) labels: Vec<Label>,
    /// The head that ranked the next move, and the moves that were tried for it.
    pub(super) head: Head,
    pub(super) tried_moves: Vec<TriedMove>,
    /// Whether the next step was random, so that what followed says nothing of this position.
    is_random: bool,
}

/// Self-play on one board size, with the buffers that it needs.
pub(super) struct SelfPlay {
    pub(super) setup: Setup,
    pub(super) evaluator: Evaluator,
    start: Position,
    proposer: Proposer,
    go_playouts: GoPlayouts,
}

impl SelfPlay {
    pub(super) fn new(settings: &Settings) -> Self {
        let setup = Setup::new(settings);
        Self {
            start: Position::new(&setup, settings),
            evaluator: Evaluator::new(&setup),
            proposer: Proposer::new(&setup),
            go_playouts: GoPlayouts::new(&setup),
            setup,
        }
    }

    /// Plays a game. Each sample's labels are a TD(λ) return, with `trace` as λ.
    pub(super) fn play(&mut self, weights: &Weights, trace: f32, rng: &mut Rng) -> Vec<Sample> {
        let (mut position, mut samples, mut late_steps) = (self.opening(rng), Vec::new(), 0);
        while position.phase() != Phase::Finished && late_steps < LONGEST_ENDING {
            samples.push(self.step(weights, &mut position, rng));
            late_steps += usize::from(
                position.hands.black.pile_size == 0 && position.hands.white.pile_size == 0,
            );
        }
        let mut owners = vec![0.0; self.setup.area()];
        self.go_playouts.estimate_owners(
            &self.setup,
            &position,
            ENDING_PLAYOUTS,
            &mut Urgency::new(),
            rng,
            &mut owners,
        );
        let last = Sample::new(position, owners.iter().map(|&owner| [owner, 0.0]).collect());
        self.trace_back(&mut samples, &last, trace);
        if position.phase() == Phase::Finished {
            samples.push(last);
        }
        samples
    }

    fn opening(&mut self, rng: &mut Rng) -> Position {
        let (setup, mut position) = (&self.setup, self.start);
        if rng.percent(RANDOM_OPENINGS) {
            let outputs = vec![PointOutputs::default(); setup.area()];
            for _ in 0..rng.below(setup.deck_sizes.black) {
                let Some(kind) = position.hands[position.turn].random_card(setup, rng) else {
                    break;
                };
                position.take(setup, &Step::Draw(kind));
                if position.drawn.is_some() {
                    let request = Request::new(setup, &position, &outputs);
                    self.proposer.propose(&request, 1, rng);
                    let stones = self.proposer.random_move(&request, usize::MAX, rng);
                    position.take(setup, &Step::Play(stones));
                }
            }
        }
        if rng.percent(THINNED_DECKS) {
            let fewest = position.hands.black.pile_size.min(position.hands.white.pile_size);
            for _ in 1..rng.below(fewest.into()) {
                for hand in [&mut position.hands.black, &mut position.hands.white] {
                    hand.random_card(setup, rng).into_iter().for_each(|kind| hand.take(kind));
                }
            }
        }
        position
    }

    fn step(&mut self, weights: &Weights, position: &mut Position, rng: &mut Rng) -> Sample {
        self.evaluator.evaluate(&self.setup, weights, position);
        let outputs = self.evaluator.outputs(&self.setup).to_vec();
        let label = |output: &PointOutputs| {
            [Head::Owner, Head::Spending].map(|head| position.turn.sign() * output[head as usize])
        };
        let mut sample = Sample::new(*position, outputs.iter().map(label).collect());
        let options: Vec<Step> = match position.phase() {
            Phase::HeldCards => position.held_options().chain([Step::Keep]).collect(),
            _ => {
                if let Some(kind) = position.hands[position.turn].random_card(&self.setup, rng) {
                    position.take(&self.setup, &Step::Draw(kind));
                    if position.drawn.is_none() {
                        return sample;
                    }
                }
                self.moves(position, &outputs, rng)
            }
        };
        let leads: Vec<f32> = options.iter().map(|s| self.lead(weights, position, s)).collect();
        let best = (0..options.len()).max_by(|&a, &b| leads[a].total_cmp(&leads[b])).unwrap_or(0);
        let chosen = if rng.percent(RANDOM_STEP_PERCENT) { rng.below(options.len()) } else { best };
        sample.is_random = chosen != best;
        sample.note_tried_moves(
            &Request::new(&self.setup, position, &outputs),
            &self.setup,
            &options,
            &leads,
        );
        position.take(&self.setup, &options[chosen]);
        sample
    }

    fn moves(&mut self, position: &Position, outputs: &[PointOutputs], rng: &mut Rng) -> Vec<Step> {
        let request = Request::new(&self.setup, position, outputs);
        let width = WIDTH[usize::from(request.task.pieces > 1)];
        let mut moves = self.proposer.propose(&request, width, rng).to_vec();
        let random_move = self.proposer.random_move(
            &request,
            RANDOM_MOVE_POOLS[rng.below(RANDOM_MOVE_POOLS.len())],
            rng,
        );
        if !moves.iter().any(|known| known.same_as(&random_move)) {
            moves.push(random_move);
        }
        moves.into_iter().map(Step::Play).collect()
    }

    /// The mover's lead after a step.
    fn lead(&mut self, weights: &Weights, position: &Position, step: &Step) -> f32 {
        let lead =
            self.evaluator.evaluate(&self.setup, weights, &position.after(&self.setup, step));
        StepRater::new(&self.setup, position).rate(step, lead)
    }

    /// Turns each sample's own predictions into targets: a blend of the later predictions and the
    /// game's outcome.
    fn trace_back(&self, samples: &mut [Sample], last: &Sample, trace: f32) {
        let (mut carried, mut later) = (last.labels.clone(), last.position.board_state);
        for sample in samples.iter_mut().rev() {
            let spent = spending(&self.setup, &sample.position.board_state, &later);
            later = sample.position.board_state;
            for ((carried, label), spent) in carried.iter_mut().zip(&mut sample.labels).zip(spent) {
                let target =
                    if sample.is_random { *label } else { [carried[0], carried[1] + spent] };
                *carried = [0, 1].map(|part| trace * target[part] + (1.0 - trace) * label[part]);
                *label = target;
            }
        }
    }
}

impl Sample {
    fn new(position: Position, labels: Vec<Label>) -> Self {
        Self { position, labels, head: Head::PlaceOwn, tried_moves: Vec::new(), is_random: false }
    }

    fn note_tried_moves(
        &mut self,
        request: &Request,
        setup: &Setup,
        steps: &[Step],
        leads: &[f32],
    ) {
        self.head = request.head;
        for (step, &lead) in steps.iter().zip(leads) {
            let Step::Play(stones) = *step else { continue };
            let change = request.change(&stones);
            if let Some(landing) = self.position.landing(&change).filter(|_| !stones.is_empty()) {
                let captured = landing.captured.iter().map(|point| setup.spot(point)).collect();
                self.tried_moves.push(TriedMove { stones, captured, lead });
            }
        }
    }
}

/// The change in [`BoardState::spent_lead`], point by point.
fn spending(setup: &Setup, before: &BoardState, after: &BoardState) -> Vec<f32> {
    let stone = |board: &Board, point| board.get(point).map_or(0.0, dango_rules::Color::sign);
    let changes = setup.points.iter().map(|&at| stone(&after.board, at) - stone(&before.board, at));
    let mut changes: Vec<f32> = changes.collect();
    // Prisoners count where they were taken, or where a block brought them back.
    let prisoners = after.spent_lead() - before.spent_lead() - changes.iter().sum::<f32>();
    let total =
        |board_state: &BoardState| board_state.prisoners.black + board_state.prisoners.white;
    let (was, is) = (before.board.empty_points(), after.board.empty_points());
    let sites = if total(after) >= total(before) { is - was } else { was - is };
    for point in sites.iter() {
        changes[usize::from(setup.spot(point))] += prisoners / sites.len() as f32;
    }
    changes
}
