//! The search that plays while either side has a pile or a held card. `docs/dango-bot.md` describes
//! the design.

mod chooser;
mod ending;
mod fit;
mod glance;
mod hand;
mod moves;
mod net;
mod novice;
mod position;
mod report;
mod search;
mod setup;
mod simd;
mod stones;
mod survey;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "train"))]
pub mod train;

use std::time::Duration;

use dango_rules::{Color, Game};
pub use glance::{Prospect, expected_lead, prospects};
use position::{Phase, Position, Step, sign};
use search::{Finding, Means, Meter, Worker, search};
use setup::Setup;

use crate::rng::Rng;
use crate::timer::Timer;
use crate::{Analysis, Budget, Decision, Level, Options};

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
    Clock,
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
        _ => Style::Clock,
    }
}

/// The result of the Dango search: an answer, or that the Go search should give one.
pub(crate) enum Verdict<T> {
    Reached(T),
    /// No card affects this move. The Go search should choose it, with this remaining budget.
    PlainGo(Budget),
}

/// What the player to move should do.
pub(crate) fn decide(
    game: &Game,
    options: &Options,
    budget: Budget,
    rng: &mut Rng,
) -> Verdict<Decision> {
    Thought::run(
        game,
        options,
        budget,
        style(options.level),
        false,
        rng,
        |worker, _, findings, _| report::decision(worker.setup, &findings[0].step),
    )
}

/// Analyses the position for the player to move, at full strength.
pub(crate) fn analyze(
    game: &Game,
    options: &Options,
    budget: Budget,
    rng: &mut Rng,
) -> Verdict<Analysis> {
    Thought::run(
        game,
        options,
        budget,
        Style::Clock,
        true,
        rng,
        |worker, position, findings, playouts| {
            report::analysis(worker, game, position, findings, playouts)
        },
    )
}

/// The state of one decision, which may need two searches: one on whether to spend a held card, and
/// then one for a stone.
struct Thought<'a> {
    worker: Worker<'a>,
    position: Position,
    style: Style,
    means: Means,
    timer: Timer,
    budget: Budget,
    playouts: u64,
}

impl Thought<'_> {
    fn run<T>(
        game: &Game,
        options: &Options,
        budget: Budget,
        style: Style,
        wants_value: bool,
        rng: &mut Rng,
        report: impl FnOnce(&mut Worker, &Position, &[Finding], u64) -> T,
    ) -> Verdict<T> {
        let has_cards = |color| !game.pile(color).is_empty() || !game.held(color).is_empty();
        let is_under_way = game.drawn_card().is_some() || game.free_moves_left() > 0;
        if game.is_over() || !(is_under_way || Color::BOTH.into_iter().any(has_cards)) {
            return Verdict::PlainGo(budget);
        }
        let timer = Timer::start(budget.time, &options.cancel);
        let setup = Setup::new(game.settings());
        let threads = if matches!(style, Style::Clock) { options.threads } else { 1 };
        let mut thought = Thought {
            worker: Worker::new(&setup, rng.fork()),
            position: Position::of(&setup, game),
            style,
            means: Means { threads, wants_value },
            timer,
            budget,
            playouts: 0,
        };
        match thought.findings() {
            Some(found) => Verdict::Reached(report(
                &mut thought.worker,
                &thought.position,
                &found,
                thought.playouts,
            )),
            None => Verdict::PlainGo(thought.rest_of_budget()),
        }
    }

    /// The possible steps, best first. `None` leaves the move to the Go search.
    fn findings(&mut self) -> Option<Vec<Finding>> {
        let mover = self.position.turn;
        let (hand, other) = (self.position.hands[mover], self.position.hands[mover.opponent()]);
        if hand.pile_size > 0 || self.position.drawn.is_some() {
            return Some(self.search(1.0));
        }
        if self.position.phase() == Phase::Options {
            let findings = self.search(0.4);
            if findings[0].step != Step::Keep {
                return Some(findings);
            }
            self.position.take(self.worker.setup, &Step::Keep);
        }
        if other.pile_size > 0 {
            return Some(self.search(1.0));
        }
        // The Go search doesn't know that two moves may come in a row.
        let two_may_come = self.position.free_moves == 2 || other.free_cards > 0;
        let findings = two_may_come.then(|| self.search(0.5))?;
        let pass = self.position.after(self.worker.setup, &Step::Play(Default::default()));
        let gain = sign(mover) * (findings[0].guess - self.worker.judge(&pass));
        (gain > URGENT).then_some(findings)
    }

    /// Runs one search with this share of the remaining budget.
    fn search(&mut self, share: f64) -> Vec<Finding> {
        let Budget { mut time, mut playouts } = self.rest_of_budget();
        let phase = self.position.phase();
        match self.style {
            Style::Novice(ideas) if phase == Phase::Points => {
                self.worker.proposer.timer = self.timer.clone();
                let step = novice::choose(&mut self.worker, &self.position, ideas);
                let guess = self.worker.judge(&self.position.after(self.worker.setup, &step));
                return vec![Finding { step, guess, value: guess, rollouts: 0 }];
            }
            Style::Novice(_) => playouts = Some(1),
            Style::Playouts(most) => {
                playouts = Some(playouts.map_or(most, |asked| asked.min(most)))
            }
            Style::Clock if self.budget == Budget::default() => {
                time = Some(if phase == Phase::Options {
                    USUAL_TIME_FOR_HELD_CARDS
                } else {
                    USUAL_TIME
                });
            }
            Style::Clock => {}
        }
        let timer = self.timer.restarted(time).shortened(share);
        self.worker.proposer.timer = timer.clone();
        let mut meter =
            Meter::new(timer, playouts.map(|playouts| (playouts as f64 * share).ceil() as u64));
        let findings = search(&mut self.worker, &self.position, &mut meter, self.means);
        self.playouts += meter.playouts;
        findings
    }

    fn rest_of_budget(&self) -> Budget {
        Budget {
            time: self.timer.left(),
            playouts: self.budget.playouts.map(|most| most.saturating_sub(self.playouts)),
        }
    }
}
