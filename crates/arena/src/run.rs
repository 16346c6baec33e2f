//! Playing all the games of a match.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use crate::referee::Referee;
use crate::{Match, MatchError, MatchScore, Played, jobs};

impl Match {
    /// Plays the match and shows each game to `report` as it ends, which with several jobs is out
    /// of order. After a break the games under way are abandoned.
    pub fn run(
        &self,
        mut report: impl FnMut(&Played) -> ControlFlow<()>,
    ) -> Result<MatchScore, MatchError> {
        let (stopped, mut score) = (AtomicBool::new(false), MatchScore::default());
        let referee = Referee::new(self, &stopped)?;
        let play = |index| referee.play(index);
        jobs::run(self.jobs, 0..self.games, &stopped, play, |played| {
            score.add(&played);
            report(&played)
        });
        Ok(score)
    }
}
