//! Matches of Go and Dango, with the rules crate as the referee, and the studies of [`lab`].
//!
//! Games come in pairs. The two of a pair have the same deal for Black and the same for White,
//! and the players change colours, so neither gains by the luck of the cards or the first move.
//!
//! ```
//! use std::ops::ControlFlow;
//! use dango_arena::Match;
//! use dango_rules::{Settings, Size};
//!
//! let mut contest = Match::new("greedy".parse()?, "random".parse()?, Settings::dango(Size::new(9)?));
//! contest.games = 2;
//! let score = contest.run(|_| ControlFlow::Continue(()))?;
//! assert_eq!(score.wins + score.losses + score.ties, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chance;
mod contest;
mod entrant;
mod estimate;
mod even;
mod jobs;
pub mod lab;
mod logistic;
pub mod mining;
mod played;
mod players;
mod referee;
mod run;
mod score;

pub use contest::{Match, MatchError};
pub use entrant::{Entrant, ParseEntrantError};
pub use even::EvenSteps;
pub use played::{Ending, Played, Seat};
pub use score::MatchScore;
