//! One trial of a study: the game, or games, that give one sample.

use std::sync::atomic::AtomicBool;

use dango_bot::{Budget, Level};
use dango_rules::{Color, Game, Settings};

use super::Study;
use crate::entrant::usual_bot;
use crate::referee::Referee;
use crate::{Ending, Entrant, Match, Seat};

pub(super) struct Trial<'a> {
    pub(super) study: &'a Study,
    pub(super) number: u32,
    stopped: &'a AtomicBool,
}

/// A game that was played out and counted.
pub(super) struct Outcome {
    pub(super) game: Game,
    /// Black's lead, with komi.
    pub(super) margin: f64,
    /// The colour of the first of the two levels.
    pub(super) first: Color,
}

impl<'a> Trial<'a> {
    pub(super) fn new(study: &'a Study, number: u32, stopped: &'a AtomicBool) -> Self {
        Self { study, number, stopped }
    }

    /// The study's game, with the study's level on both sides.
    pub(super) fn self_play(&self, eager_blocker: Option<Seat>) -> Option<Outcome> {
        self.play([self.study.level; 2], &self.study.settings, eager_blocker)
    }

    pub(super) fn play(
        &self,
        levels: [Level; 2],
        settings: &Settings,
        eager_blocker: Option<Seat>,
    ) -> Option<Outcome> {
        // Picks game numbers so that colours alternate but no two games share a deal, since the
        // intervals assume independent games.
        let index = self.number.wrapping_mul(2) + self.number % 2;
        self.outcome(&self.contest(levels, settings), index, eager_blocker)
    }

    /// One of the trial's several games, each with its own deal, in which the first level is Black.
    pub(super) fn play_as_black(
        &self,
        levels: [Level; 2],
        settings: &Settings,
        game: usize,
    ) -> Option<Outcome> {
        let mut contest = self.contest(levels, settings);
        contest.black = Some(Seat::First);
        contest.seed ^= (game as u64 + 1).reverse_bits();
        self.outcome(&contest, self.number, None)
    }

    fn contest(&self, levels: [Level; 2], settings: &Settings) -> Match {
        let [first, second] = levels.map(|level| self.entrant(level));
        Match { seed: self.study.seed, ..Match::new(first, second, settings.clone()) }
    }

    fn outcome(&self, contest: &Match, index: u32, eager_blocker: Option<Seat>) -> Option<Outcome> {
        let mut referee = Referee::new(contest, self.stopped).ok()?;
        referee.eager_blocker = eager_blocker;
        let played = referee.play(index)?;
        let Ending::Counted { margin, .. } = played.ending else { return None };
        let first = played.color_of(Seat::First);
        Some(Outcome { game: played.game, margin: margin.lead_of(Color::Black), first })
    }

    /// No level gets a limit of time, which would make a game depend on the machine's load.
    fn entrant(&self, level: Level) -> Entrant {
        let mut options = usual_bot();
        options.level = level;
        let playouts = (level == Level::MAX).then_some(self.study.playouts);
        Entrant::Bot(options, Budget { time: None, playouts })
    }
}

/// Turns points for Black into points for this colour.
pub(super) fn for_color(color: Color, for_black: f64) -> f64 {
    if color == Color::Black { for_black } else { -for_black }
}

/// 1 for a win, a half for a tie, and 0 for a loss.
pub(super) fn score(lead: f64) -> f64 {
    if lead == 0.0 { 0.5 } else { f64::from(lead > 0.0) }
}
