//! Tests of the engine and the controller, through the crate's public API.

mod cases;
#[cfg(unix)]
mod controller;
mod garbage;
mod go;
mod protocol;
mod records;
mod session;
mod terms;
mod thinking;
