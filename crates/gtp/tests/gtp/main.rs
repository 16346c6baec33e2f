//! Tests of the engine and the controller, through the crate's public API.

mod analysis;
mod cases;
#[cfg(unix)]
mod controller;
mod garbage;
mod go;
mod protocol;
mod records;
mod report;
mod session;
mod streaming;
mod terms;
mod thinking;
