//! Monte Carlo search for Go and Dango.
//!
//! ```
//! use dango_bot::{Bot, Budget, Decision, Options};
//! use dango_rules::{Action, Color, Game, Settings, Size};
//!
//! let mut game = Game::new(Settings::go(Size::new(9)?))?;
//! let mut bot = Bot::new(Options::default());
//! if let Decision::Play { points } = bot.decide(&game, Color::Black, Budget::playouts(1000)) {
//!     game.apply(Color::Black, Action::Play(points))?;
//! }
//! assert_eq!(game.board().stones(Color::Black).len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod bot;
mod dango;
mod go;
mod knowledge;
mod network;
mod options;
mod playout;
mod rank;
mod rng;
mod search;
mod speed;
mod status;
mod tactics;
mod timer;

pub use analysis::{Analysis, Candidate};
pub use bot::Bot;
#[cfg(any(test, feature = "train"))]
pub use dango::Calibration;
#[cfg(any(test, feature = "train"))]
pub use dango::train as train_dango;
pub use dango::{Prospect, expected_lead, has_cards_to_play, prospects};
pub use dango_net::{ModelError, Network, ladder_captures, ladder_starts};
pub use dango_rules::Decision;
#[cfg(any(test, feature = "train"))]
pub use knowledge::train;
pub use options::{Budget, Level, LevelError, Options};
pub use rank::{Rank, RankError};
pub use speed::{NetworkWorkload, Workload};
pub use status::{
    dead_stones, dead_stones_on, dead_stones_on_with, dead_stones_with, open_borders,
    open_borders_on, settle_dispute, settle_dispute_on,
};
pub use timer::Cancel;
