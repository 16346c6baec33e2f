//! Dango cards, boards, rules and worksheets as vector PDF, with the fonts embedded.
//!
//! ```
//! use dango_print::{Paper, Part, Printout};
//! use dango_rules::{Deck, Language};
//!
//! let mut printout = Printout::new(Deck::standard(), Language::Russian, Paper::A4);
//! printout.backs = true;
//! printout.parts.push(Part::Board9);
//! assert!(printout.to_pdf()?.starts_with(b"%PDF"));
//! # Ok::<(), dango_print::Error>(())
//! ```

mod canvas;
mod card;
mod diagram;
mod faces;
mod fonts;
mod lessons_url;
mod pages;
mod paragraph;
mod pdf;
mod picture;
mod printout;
mod sheets;
mod words;
mod worksheet;

pub use diagram::DiagramMark;
#[doc(hidden)]
pub use faces::FACES_JSON;
pub use fonts::unprintable;
pub use lessons_url::{LessonsUrl, LessonsUrlError};
pub use pdf::Error;
pub use printout::{Paper, Part, Printout};
pub use worksheet::{Worksheet, WorksheetProblem};

/// The copyright notice and licence of Noto Sans, the font that this crate embeds.
pub const FONT_LICENSE: &str = include_str!("../LICENSE-FONT");
