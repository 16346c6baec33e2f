//! Proves capture, escape, connection, life and death.
//!
//! A [`Fight`] names the stones at stake and the region in which they are read. A [`Reader`] proves
//! its [`Status`] in any position, or says that it is [`Unknown`]. [`solve`] first works out which
//! fight a diagram is about.
//!
//! ```
//! use dango_rules::Color;
//! use dango_solver::{Effort, Position, Status, solve};
//!
//! let board = ". . . . . . .
//!              . . . . . . .
//!              . . . . . . .
//!              . . . . . . .
//!              X X X X X . .
//!              O O O O X . .
//!              . . . O X . .".parse()?;
//! let found = solve(&Position::new(board, Color::Black), &mut Effort::of(10_000)).unwrap();
//! assert_eq!((found.status, found.moves[0].point), (Status::Dead, "B1".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aims;
mod bits;
mod diagram;
mod engine;
mod field;
mod fight;
mod history;
mod reader;
mod region;
mod search;
mod state;
mod survey;
mod window;

pub use diagram::{Effort, Solution, solve, solve_fight};
pub use fight::{Fight, Goal, Position, Status};
pub use reader::{ReadMove, Reader, Unknown};
pub use region::Margin;
pub use survey::{fights, main_fights};
