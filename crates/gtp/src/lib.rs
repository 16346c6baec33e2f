//! The Go Text Protocol, version 2, with the commands that Dango adds.
//!
//! An [`Engine`] answers it with the rules and the bot:
//!
//! ```
//! use dango_gtp::{Engine, EngineOptions};
//!
//! let commands = "boardsize 9\n1 play b E5\n2 play w E5\n";
//! let mut responses = Vec::new();
//! Engine::new(EngineOptions::default()).serve(commands.as_bytes(), &mut responses)?;
//! assert_eq!(responses, b"= \n\n=1 \n\n?2 illegal move\n\n");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A [`Controller`] runs another program that answers it, and trusts it with nothing.

mod controller;
mod engine;
mod words;

pub use controller::Controller;
pub use controller::command::{EngineCommand, ParseCommandError};
pub use controller::error::ControllerError;
pub use engine::{Engine, EngineOptions};
