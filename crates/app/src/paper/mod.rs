//! Deck files, printouts, and dealing for a real board. Nothing here is stored.

mod decks;
mod print;
mod real_board;
mod worksheet;

pub use decks::ReadDeck;
pub use print::PrintOrder;
pub use real_board::{RealGame, RealView};
pub use worksheet::WorksheetOrder;

/// The cards' sentences and emblems as a module of the page, so that screen and paper can't differ.
pub fn faces_module() -> String {
    format!("export const FACES = {};\n", dango_print::FACES_JSON.trim_end())
}
