//! The rules, through the crate's public face.

mod blocks;
mod cards;
mod dealing;
mod decks;
mod go;
mod laws;
mod naive;
mod names;
mod script;
mod turns;
