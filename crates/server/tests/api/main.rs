//! The HTTP API, against a real server on loopback with a real database.

mod app;
mod backup;
mod clubs;
#[path = "../support/cluster.rs"]
mod cluster;
mod computer;
mod counting;
mod dealing;
#[cfg(unix)]
mod engines;
mod failing_storage;
mod guards;
mod inviting;
mod lessons;
mod looking_back;
#[path = "../support/mirror.rs"]
mod mirror;
mod network;
mod pages;
mod paper;
mod people;
mod players;
mod playing;
mod privacy;
#[path = "../support/proxy.rs"]
mod proxy;
mod record_edits;
mod records;
mod refusals;
mod roles;
mod sqlite;
mod storage;
mod tournaments;
mod transfer;
mod updates;
