//! Ratings for Go and Dango, the handicaps that make a game even, and tournaments. It knows no board, and has no I/O.
//!
//! ```
//! use dango_club::{Kind, Ladder};
//!
//! let ladder = Ladder::new(Kind::Dango, 13);
//! let steps = ladder.even_steps(Kind::Dango.level(2), Kind::Dango.level(5));
//! assert!(steps > ladder.even_steps(Kind::Dango.level(4), Kind::Dango.level(5)));
//! ```

mod curve;
#[cfg(feature = "tournaments")]
mod evening;
mod ladder;
mod rating;
mod strength;
#[cfg(feature = "tournaments")]
pub mod tournament;

#[cfg(feature = "tournaments")]
pub use evening::Evening;
pub use ladder::{Handicapped, Ladder};
pub use rating::{Outcome, Rating, RatingError};
pub use strength::Kind;
