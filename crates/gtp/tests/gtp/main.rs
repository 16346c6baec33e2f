//! The engine and the controller, through their public faces.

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
