//! The settings of a study, and the questions that it can ask.

use std::fmt;

use dango_bot::Level;
use dango_rules::Settings;
use serde::{Deserialize, Serialize};

use super::Design;

/// What a study asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Question {
    /// Which komi is fair?
    Komi,
    /// How often does the stronger of two levels win, at Go and at Dango?
    Luck,
    /// What is each card worth, early and late, and does it pay to hold a Free block?
    Cards,
    /// How full does the board get, how much Go is left, and how often does the lead change?
    Flow,
    /// Which handicap gives each pair of levels even chances?
    Handicap,
}

impl Question {
    /// Whether pairs of levels meet, rather than one level itself.
    pub(super) fn has_pairs(self) -> bool {
        matches!(self, Self::Luck | Self::Handicap)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A question and the games that are to answer it. Start from [`Self::new`] and change the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Study {
    /// What is asked.
    pub question: Question,
    /// The Dango game that is played.
    pub settings: Settings,
    /// The level of both players; the top one by default. Some questions use `pairs` instead.
    pub level: Level,
    /// The playouts for each decision of the top level.
    pub playouts: u64,
    /// The levels that meet in [`Question::Luck`] and [`Question::Handicap`].
    pub pairs: Vec<[Level; 2]>,
    /// What the steps do in [`Question::Handicap`].
    pub design: Design,
    /// How many games to play. In [`Question::Luck`], each pair plays this many of Go and of Dango, and
    /// in [`Question::Handicap`] three times as many.
    pub games: u32,
    /// Decides the deals and the players' choices.
    pub seed: u64,
    /// How many games run at once.
    pub jobs: usize,
}

impl Study {
    /// The playouts of a study that names none: a game on 13×13 then takes about a second.
    pub const USUAL_PLAYOUTS: u64 = 100;

    /// Two hundred games, one at a time, from seed 1.
    pub fn new(question: Question, settings: Settings) -> Self {
        let pair =
            |levels: [u8; 2]| Some([Level::new(levels[0]).ok()?, Level::new(levels[1]).ok()?]);
        let pairs = if question == Question::Handicap {
            // Half of the pairs connect all the levels, and leave the rest for checking the table.
            let below = |top: u8| (1..top).rev().step_by(2).map(move |other| [top, other]);
            (1..=Level::MAX.get()).flat_map(below).filter_map(pair).collect()
        } else {
            [[2, 1], [4, 2], [6, 4], [6, 1]].into_iter().filter_map(pair).collect()
        };
        let (level, playouts) = (Level::MAX, Self::USUAL_PLAYOUTS);
        let design = Design::default();
        Self { question, settings, level, playouts, pairs, design, games: 200, seed: 1, jobs: 1 }
    }
}
