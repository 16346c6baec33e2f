//! The routes of Dango's HTTP API that need no second device, for a browser's Worker.
//!
//! Storage stays with the caller. A request that needs a stored game is answered with the ids to read,
//! and is then made again with those games.

#[cfg(target_family = "wasm")]
pub mod bindings;
mod games;
mod lessons;
mod protocol;
mod routes;

pub use lessons::Teacher;
pub use protocol::{ComputerTurn, Reply, Request, Write};
pub use routes::{App, answer_paper};
