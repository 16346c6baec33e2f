//! Reads KataGo's networks for Go, and runs them on the processor.
//!
//! ```no_run
//! use dango_net::{Evaluator, Network, Position, Symmetry};
//! use dango_rules::{Color, Game, Settings, Size};
//!
//! let network = Network::from_bytes(&std::fs::read("network.bin.gz")?)?;
//! let game = Game::new(Settings::go(Size::new(9)?))?;
//! let position = Position::new(&game, Color::Black);
//! let evaluation = Evaluator::new(&network).evaluate(&position, Symmetry::IDENTITY);
//! println!("Black leads by {:.1}", evaluation.lead);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod engine;
mod evaluator;
mod inputs;
mod model;
mod network;
mod position;
mod symmetry;

pub use evaluator::{Evaluation, Evaluator};
pub use inputs::ladder::{ladder_captures, ladder_starts};
pub use model::ModelError;
pub use network::Network;
pub use position::{Move, Position};
pub use symmetry::Symmetry;
