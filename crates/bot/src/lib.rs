//! Monte Carlo tree search for Go and Dango.
#![allow(dead_code, unused_imports)]

mod board;
mod playout;
mod rng;
