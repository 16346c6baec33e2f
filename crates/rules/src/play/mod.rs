//! Playing a game: applying actions to its state.

pub(crate) mod action;
mod alternative;
mod block;
pub(crate) mod dealing;
pub(crate) mod decision;
pub(crate) mod game;
mod handicap;
pub(crate) mod refusal;
mod repetition;
pub(crate) mod settings;
pub(crate) mod snapshot;
mod state;
pub(crate) mod step;
pub(crate) mod task;
mod turns;
