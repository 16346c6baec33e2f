//! The HTTP API, against a real server on loopback with a real database.

mod app;
mod computer;
mod counting;
mod dealing;
#[cfg(unix)]
mod engines;
mod pages;
mod paper;
mod playing;
mod records;
mod refusals;
mod storage;
