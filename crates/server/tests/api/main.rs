//! The HTTP API, against a real server on loopback with a real database.

mod app;
mod computer;
mod counting;
mod dealing;
mod pages;
mod playing;
mod refusals;
mod storage;
