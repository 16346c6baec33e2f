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

mod design;
mod draws;
mod error;
mod finding;
mod journal;
mod plan;
mod plot;
mod questions;
mod report;
mod study;
mod trial;

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use dango_rules::Game;
pub use design::Design;
pub use error::LabError;
pub use finding::{Finding, Unit};
pub use journal::Journal;
use plan::Plan;
pub use report::Report;
pub use study::{Question, Study};
use trial::Trial;

impl Study {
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
