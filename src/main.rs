//! The `dango` command.

use clap::Parser;

/// Learn Go and play Dango, which is Go with cards.
#[derive(Parser)]
#[command(name = "dango", version)]
struct Cli {}

fn main() {
    Cli::parse();
}
