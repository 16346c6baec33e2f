//! Measures what the Dango search assumes about its rollouts. `docs/dango-bot.md` explains the tables.

use std::io::{self, Write};

use clap::Parser;
use dango_bot::Calibration;

/// Measures the network's error and the rollouts' noise, beside the constants of search/plan.rs.
#[derive(Parser)]
#[command(after_help = "Example:\n  cargo run --release -p dango-bot --features train \
                        --example calibrate_dango -- --games 50")]
struct Arguments {
    /// How many self-play games to take positions from; each takes a few seconds
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(10..))]
    games: u32,
    /// Decides the games and the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> io::Result<()> {
    let Arguments { games, seed } = Arguments::parse();
    write!(io::stdout(), "{}", Calibration::measure(games, seed))
}
