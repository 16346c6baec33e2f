//! The kinds of page.

pub(crate) mod board;
pub(crate) mod cards;
mod grid;
pub(crate) mod pack;
pub(crate) mod rules;
pub(crate) mod small_cards;
pub(crate) mod stones;
mod title;
