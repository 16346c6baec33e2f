//! The kinds of page.

pub(crate) mod board;
pub(crate) mod cards;
pub(crate) mod pack;
pub(crate) mod rules;
mod title;
