//! The EGF's wall list: a line for each player, with their place, name, rank, country and club, and a
//! result for each round.
//!
//! ```
//! use dango_club::tournament::{System, wall_list};
//!
//! let text = "; EV[Spring cup]\n1 Ivanova Anna 2k RU Mosc 2+/w\n2 Le_Roy Jean 3k FR 75Op 1-/b";
//! let list = wall_list::read(text, System::Swiss, "spring.h9")?;
//! assert_eq!(list.header.get("EV"), Some("Spring cup"));
//! assert_eq!(list.tournament.entrants()[1].name, "Le Roy Jean");
//! assert!(wall_list::write(&list.tournament, &list.header).contains("1-/b"));
//! # Ok::<(), wall_list::Error>(())
//! ```

mod cell;
mod header;
mod line;
mod problem;
mod read;
mod starts;
mod write;

pub use header::Header;
pub use problem::{Error, Fault, Oddity, Warning};
pub use read::read;
pub use write::write;

use super::Tournament;

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 2 << 20;

/// What a file holds.
#[derive(Clone, Debug)]
pub struct WallList {
    /// The fields above the table.
    pub header: Header,
    /// Its entrants are in the order of the lines.
    pub tournament: Tournament,
    /// The number by which the file knows each entrant.
    pub numbers: Vec<usize>,
    /// What was read although it is unusual.
    pub warnings: Vec<Warning>,
}
