//! Evaluations of a Dango game by the network alone, without a search. They are fast enough for
//! studies of many games.

use dango_rules::{Card, Game};

use super::moves::Request;
use super::net::PointOutputs;
use super::position::{Position, Step};
use super::search::{Buffers, Worker};
use super::setup::Setup;
use crate::rng::Rng;

/// A card is valued by the best of this many likely moves.
const MOVES_TRIED: usize = 3;

/// What one card would do if it were drawn now. Leads are Black's, in points, with komi.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// The card.
    pub card: Card,
    /// How many of it the pile holds.
    pub copies: u8,
    /// The expected final lead if the card is played well.
    pub played: f32,
    /// The expected final lead if the card were discarded without effect, using up the move.
    pub wasted: f32,
}

/// Black's expected final lead in a Dango game, with komi. A card that waits to be played counts as
/// not yet drawn.
pub fn expected_lead(game: &Game) -> f32 {
    let setup = Setup::new(game.settings());
    let position = Position::of(&setup, game).undrawn();
    Worker::new(&setup, &mut Buffers::new(&setup), Rng::new(0)).evaluate(&position) - komi(game)
}

/// A [`Prospect`] for each kind of card that the player to move could draw now. It takes a few
/// milliseconds, and the same game always gives the same answer on one machine.
pub fn prospects(game: &Game) -> Vec<Prospect> {
    if game.drawn_card().is_some() || game.pile(game.turn()).is_empty() {
        return Vec::new();
    }
    let setup = Setup::new(game.settings());
    let position = Position::of(&setup, game);
    let mut buffers = Buffers::new(&setup);
    let mut worker = Worker::new(&setup, &mut buffers, Rng::new(0));
    worker.evaluate(&position);
    let outputs = worker.evaluator.outputs(&setup).to_vec();
    let prospect = |(kind, copies)| Prospect {
        card: setup.kind(kind).card.clone(),
        copies,
        played: played_well(&mut worker, &position.after(&setup, &Step::Draw(kind)), &outputs)
            - komi(game),
        wasted: worker.evaluate(&position.wasting(&setup, kind)) - komi(game),
    };
    position.hands[position.turn].kinds(&setup).map(prospect).collect()
}

fn played_well(worker: &mut Worker, drawn: &Position, outputs: &[PointOutputs]) -> f32 {
    if drawn.drawn.is_none() {
        return worker.evaluate(drawn);
    }
    let (setup, side) = (worker.setup, drawn.turn.sign());
    let request = Request::new(setup, drawn, outputs);
    let moves = worker.proposer.propose(&request, MOVES_TRIED, &mut worker.rng).to_vec();
    let gain = |stones| side * worker.evaluate(&drawn.after(setup, &Step::Play(stones)));
    side * moves.into_iter().map(gain).fold(f32::MIN, f32::max)
}

fn komi(game: &Game) -> f32 {
    game.settings().komi.points() as f32
}
