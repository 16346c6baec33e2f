//! The search that plays while either side has a pile or a held card. `docs/dango-bot.md` describes
//! the design.

mod fit;
mod go_playouts;
mod group_map;
mod hand;
mod moves;
mod net;
mod novice;
mod position;
mod prospects;
mod rater;
mod report;
mod search;
mod setup;
mod simd;
mod stones;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "train"))]
pub mod train;
mod workspace;

use std::time::Duration;

use dango_rules::{Color, Decision, Game};
use position::{Phase, Position, Step};
pub use prospects::{Prospect, expected_lead, prospects};
#[cfg(any(test, feature = "train"))]
pub use search::calibration::Calibration;
use search::{Buffers, Meter, RatedStep, Resources, Worker, search};
use workspace::Workspace;

use crate::rng::Rng;
use crate::timer::Timer;
use crate::{Analysis, Budget, Level, Options};

/// The top level's thinking time when it is given no budget: for choosing a move's points, and for
/// deciding whether to spend a held card. One turn may need both.
const USUAL_TIME: Duration = Duration::from_millis(1200);
const USUAL_TIME_FOR_HELD_CARDS: Duration = Duration::from_millis(400);
/// Once both piles are empty, a stone that gains fewer points than this is left to the Go search,
/// which knows how to finish a game.
const URGENT: f32 = 4.0;

#[derive(Clone, Copy)]
enum Style {
    /// Plays the best of this many random moves.
    Novice(usize),
    Playouts(u64),
    FullBudget,
}

fn style(level: Level) -> Style {
    match level.get() {
        1 => Style::Novice(1),
        2 => Style::Novice(3),
        3 => Style::Novice(7),
        4 => Style::Novice(18),
        5 => Style::Playouts(3),
        6 => Style::Playouts(16),
        7 => Style::Playouts(500),
        _ => Style::FullBudget,
    }
}

/// Whether a card can still affect the game.
pub fn has_cards_to_play(game: &Game) -> bool {
    let has_cards = |color| !game.pile(color).is_empty() || !game.held(color).is_empty();
    let is_under_way = game.drawn_card().is_some() || game.free_moves_left() > 0;
    !game.is_over() && (is_under_way || Color::BOTH.into_iter().any(has_cards))
}

/// The result of the Dango search: an answer, or that the Go search should give one.
pub(crate) enum Outcome<T> {
    Answer(T),
    /// No card affects this move. The Go search should choose it, with this remaining budget.
    PlainGo(Budget),
}

/// A player of Dango, who keeps its tables and buffers for as long as the board and cards are the same.
#[derive(Default)]
pub(crate) struct Player {
    workspace: Option<Workspace>,
}

impl Player {
    /// What the player to move should do.
    pub(crate) fn decide(
        &mut self,
        game: &Game,
        options: &Options,
        budget: Budget,
        rng: &mut Rng,
    ) -> Outcome<Decision> {
        let Some(mut search) =
            self.prepare(game, options, style(options.classical_level()), budget, rng)
        else {
            return Outcome::PlainGo(budget);
        };
        match search.ranking() {
            Some(ranking) => {
                Outcome::Answer(report::decision(search.worker.setup, &ranking[0].step))
            }
            None => Outcome::PlainGo(search.rest_of_budget()),
        }
    }

    /// Analyses the position for the player to move, at full strength.
    pub(crate) fn analyze(
        &mut self,
        game: &Game,
        options: &Options,
        budget: Budget,
        rng: &mut Rng,
    ) -> Outcome<Analysis> {
        let Some(mut search) = self.prepare(game, options, Style::FullBudget, budget, rng) else {
            return Outcome::PlainGo(budget);
        };
        search.resources.wants_value = true;
        let Some(ranking) = search.ranking() else {
            return Outcome::PlainGo(search.rest_of_budget());
        };
        let CardSearch { mut worker, position, playouts, .. } = search;
        let listed = &ranking[..options.most_candidates.clamp(1, ranking.len())];
        Outcome::Answer(report::analysis(&mut worker, game, &position, listed, playouts))
    }

    /// Sets up the search for one decision, unless no card is left to play.
    fn prepare(
        &mut self,
        game: &Game,
        options: &Options,
        style: Style,
        budget: Budget,
        rng: &mut Rng,
    ) -> Option<CardSearch<'_>> {
        if !has_cards_to_play(game) {
            return None;
        }
        let timer = Timer::start(budget.time, &options.cancel);
        self.workspace.take_if(|workspace| !workspace.fits(game.settings()));
        let Workspace { setup, buffers, helper_buffers, .. } =
            self.workspace.get_or_insert_with(|| Workspace::new(game.settings()));
        let threads = if matches!(style, Style::FullBudget) { options.threads } else { 1 };
        Some(CardSearch {
            worker: Worker::new(setup, buffers, rng.fork()),
            helper_buffers,
            position: Position::of(setup, game),
            style,
            resources: Resources { threads, wants_value: false },
            timer,
            budget,
            playouts: 0,
        })
    }
}

/// The state of one decision, which may need two searches: one on whether to spend a held card, and
/// then one for a stone.
struct CardSearch<'a> {
    worker: Worker<'a>,
    helper_buffers: &'a mut Vec<Buffers>,
    position: Position,
    style: Style,
    resources: Resources,
    timer: Timer,
    budget: Budget,
    playouts: u64,
}

impl CardSearch<'_> {
    /// The possible steps, best first. `None` leaves the move to the Go search.
    fn ranking(&mut self) -> Option<Vec<RatedStep>> {
        let mover = self.position.turn;
        let (hand, other) = (self.position.hands[mover], self.position.hands[mover.opponent()]);
        if hand.pile_size > 0 || self.position.drawn.is_some() {
            return Some(self.search(1.0));
        }
        if self.position.phase() == Phase::HeldCards {
            let ranking = self.search(0.4);
            if ranking[0].step != Step::Keep {
                return Some(ranking);
            }
            self.position.take(self.worker.setup, &Step::Keep);
        }
        if other.pile_size > 0 {
            return Some(self.search(1.0));
        }
        // The Go search doesn't know that two moves may come in a row.
        let two_may_come = self.position.free_moves == 2 || other.free_cards > 0;
        let ranking = two_may_come.then(|| self.search(0.5))?;
        let pass = self.position.after(self.worker.setup, &Step::Play(Default::default()));
        let gain = mover.sign() * (ranking[0].prior - self.worker.evaluate(&pass));
        (gain > URGENT).then_some(ranking)
    }

    /// Runs one search with this share of the remaining budget.
    fn search(&mut self, share: f64) -> Vec<RatedStep> {
        let Budget { mut time, mut playouts } = self.rest_of_budget();
        let phase = self.position.phase();
        match self.style {
            Style::Novice(tries) if phase == Phase::Play => {
                self.worker.proposer.timer = self.timer.clone();
                let step = novice::choose(&mut self.worker, &self.position, tries);
                let prior = self.worker.evaluate(&self.position.after(self.worker.setup, &step));
                return vec![RatedStep { step, prior, value: prior, rollouts: 0 }];
            }
            Style::Novice(_) => playouts = Some(1),
            Style::Playouts(most) => {
                playouts = Some(playouts.map_or(most, |asked| asked.min(most)))
            }
            Style::FullBudget if self.budget == Budget::default() => {
                time = Some(if phase == Phase::HeldCards {
                    USUAL_TIME_FOR_HELD_CARDS
                } else {
                    USUAL_TIME
                });
            }
            Style::FullBudget => {}
        }
        let timer = self.timer.restarted(time).shortened(share);
        self.worker.proposer.timer = timer.clone();
        let mut meter =
            Meter::new(timer, playouts.map(|playouts| (playouts as f64 * share).ceil() as u64));
        let ranking = search(
            &mut self.worker,
            self.helper_buffers,
            &self.position,
            &mut meter,
            self.resources,
        );
        self.playouts += meter.playouts;
        ranking
    }

    fn rest_of_budget(&self) -> Budget {
        Budget {
            time: self.timer.left(),
            playouts: self.budget.playouts.map(|most| most.saturating_sub(self.playouts)),
        }
    }
}
