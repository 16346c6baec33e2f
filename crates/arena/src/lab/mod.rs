//! Studies of Dango by self-play.
//!
//! A game's number and the study's seed decide all that happens in it. So a study gives the same
//! result on any number of threads, goes on from its [`Journal`], and can be split by seed.
//!
//! ```
//! use std::ops::ControlFlow;
//! use dango_arena::lab::{Journal, Question, Report, Study};
//! use dango_rules::{Settings, Size};
//!
//! let mut study = Study::new(Question::Komi, Settings::dango(Size::new(7)?));
//! (study.games, study.playouts) = (4, 10);
//! let mut journal = Journal::new(&study)?;
//! study.run(&mut journal, |_| ControlFlow::Continue(()))?;
//! let report = Report::of(&[journal.only(&study)])?;
//! assert!(report.findings().iter().all(|found| found.interval[0] <= found.estimate));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draws;
mod journal;
mod plan;
mod plot;
mod questions;
mod report;
mod trial;

use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use dango_bot::Level;
use dango_rules::{Game, Settings, SettingsError};
pub use journal::Journal;
use plan::Plan;
pub use questions::Question;
pub use report::{Finding, Report, Unit};
use trial::Trial;

/// A question and the games that are to answer it. Start from [`Self::new`] and change the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Study {
    /// What is asked.
    pub question: Question,
    /// The Dango game that is played.
    pub settings: Settings,
    /// The level of both players; the top one by default. [`Question::Luck`] uses `pairs` instead.
    pub level: Level,
    /// The playouts for each decision of the top level.
    pub playouts: u64,
    /// The levels that meet in [`Question::Luck`].
    pub pairs: Vec<[Level; 2]>,
    /// How many games to play. In [`Question::Luck`], each pair plays this many of Go and of Dango.
    pub games: u32,
    /// Decides the deals and the players' choices.
    pub seed: u64,
    /// How many games run at once.
    pub jobs: usize,
}

/// Why a study can't be run or reported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LabError {
    /// No game can start from the settings.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// The settings have no deck.
    #[error("the lab studies Dango, and this game has no cards")]
    NoCards,
    /// A journal can't be read or written.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// Another program is writing the journal.
    #[error("another run is writing this journal")]
    InUse,
    /// A line of a journal can't be understood.
    #[error("line {line}: {cause}")]
    Malformed {
        /// The line's number, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The journal was begun with other settings.
    #[error("this journal belongs to another study, with {0}")]
    OtherStudy(String),
    /// Journals of different questions were to make one report.
    #[error("the journals answer different questions")]
    MixedQuestions,
    /// An interval needs at least two games.
    #[error("an estimate needs at least two games")]
    TooFewGames,
    /// A game ended without a count, which our own players should never cause.
    #[error("game {0} was broken off")]
    BrokenOff(u32),
}

impl Study {
    /// The playouts of a study that names none: a game on 13×13 then takes about a second.
    pub const USUAL_PLAYOUTS: u64 = 100;

    /// Two hundred games, one at a time, from seed 1.
    pub fn new(question: Question, settings: Settings) -> Self {
        let pair =
            |levels: [u8; 2]| Some([Level::new(levels[0]).ok()?, Level::new(levels[1]).ok()?]);
        let pairs = [[2, 1], [4, 2], [6, 4], [6, 1]].into_iter().filter_map(pair).collect();
        let (level, playouts) = (Level::MAX, Self::USUAL_PLAYOUTS);
        Self { question, settings, level, playouts, pairs, games: 200, seed: 1, jobs: 1 }
    }

    /// Plays the games that the journal lacks, and records each as it ends. `progress` is called
    /// with the number of games done, and may stop the study.
    pub fn run(
        &self,
        journal: &mut Journal,
        mut progress: impl FnMut(u32) -> ControlFlow<()>,
    ) -> Result<(), LabError> {
        Plan::of(self)?.check_same(journal.plan())?;
        Game::new(self.settings.clone())?;
        let known = journal.only(self);
        let (mut done, mut outcome, stopped) = (known.games(), Ok(()), AtomicBool::new(false));
        crate::jobs::run(
            self.jobs,
            (0..self.games).filter(|&number| !known.has(self.seed, number)),
            &stopped,
            |number| Some((number, self.question.sample(&Trial::new(self, number, &stopped)))),
            |(number, sample)| {
                let sample = sample.ok_or(LabError::BrokenOff(number));
                outcome = sample.and_then(|sample| journal.enter(self.seed, number, sample));
                done += 1;
                if outcome.is_ok() { progress(done) } else { ControlFlow::Break(()) }
            },
        );
        outcome
    }
}
