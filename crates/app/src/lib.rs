//! Everything that Dango's pages ask: games, reviews, lessons and printouts.
//!
//! It has no I/O. The time and a seed come in a [`Context`], a stored game comes as a
//! [`SavedGame`](table::SavedGame), and an accepted action gives the entry to store. The server and
//! the browser's Worker differ only in how they carry and store these.
//!
//! ```
//! use dango_app::table::{Action, NewGame, Table, Timeouts};
//! use dango_app::Context;
//! use dango_rules::Color;
//!
//! let mut context = Context::new(0, 0, [7; 32]);
//! let setup = serde_json::from_str::<NewGame>(r#"{"game": "go"}"#)?.into_setup(&mut context)?;
//! let (table, _tokens) = Table::create(setup, Timeouts::default(), &mut context)?;
//! let action: Action = serde_json::from_str(r#"{"type": "play", "points": ["C3"]}"#)?;
//! let change = table.after(Color::Black, action, &mut context)?;
//! assert_eq!(change.next.seq, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod advice;
mod cache;
mod catalog;
pub mod computer;
mod context;
mod error;
mod json;
pub mod lessons;
pub mod limits;
mod log;
pub mod paper;
pub mod recap;
pub mod review;
pub mod secret;
pub mod table;
pub mod text;
pub mod view;

pub use catalog::{Catalog, first_guess};
pub use context::Context;
use dango_rules::{Point, PointSet};
pub use error::{Error, ErrorKind};
pub use json::from_json;

fn listed(points: PointSet) -> Vec<Point> {
    points.iter().collect()
}
