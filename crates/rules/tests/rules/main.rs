//! Tests of the rules, through the crate's public API.

mod blocks;
mod cards;
mod dealing;
mod decks;
mod go;
mod handicap;
mod laws;
mod naive;
mod names;
mod script;
mod turns;
