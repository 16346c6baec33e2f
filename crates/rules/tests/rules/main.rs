//! The rules, through the crate's public face.

mod blocks;
mod cards;
mod decks;
mod go;
mod laws;
mod naive;
mod script;
mod turns;
