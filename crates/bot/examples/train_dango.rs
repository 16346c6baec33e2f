//! Learns `weights/dango.bin` from self-play. `docs/dango-bot.md` lists the runs that made it.
//!
//! ```text
//! cargo run --release -p dango-bot --features train --example train_dango -- \
//!     OUT GAMES FIRST_RATE LAST_RATE LAMBDA SEED [START]
//! ```

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use dango_bot::train_dango::Trainer;

const USAGE: &str = "usage: train_dango OUT GAMES FIRST_RATE LAST_RATE LAMBDA SEED [START]";
const GAMES_BETWEEN_SAVES: u32 = 100;

fn main() -> ExitCode {
    match train(&env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn train(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [out, games, first_rate, last_rate, trace, seed, start @ ..] = arguments else {
        return Err(USAGE.into());
    };
    let (games, trace): (u32, f32) = (games.parse()?, trace.parse()?);
    let (first_rate, last_rate): (f32, f32) = (first_rate.parse()?, last_rate.parse()?);
    let start = start.first().map(fs::read).transpose()?;
    let mut trainer =
        Trainer::new(start.as_deref(), seed.parse()?).ok_or("START is no file of weights")?;
    for game in 1..=games {
        let progress = game as f32 / games as f32;
        trainer.train_on_a_game(first_rate + (last_rate - first_rate) * progress, trace);
        if game % GAMES_BETWEEN_SAVES == 0 || game == games {
            let fit = trainer.take_fit();
            eprintln!(
                "{game} games: errors of lead {:.2}, owner {:.3}, ranking {:.2}",
                fit.lead, fit.owner, fit.ranking
            );
            fs::write(out, trainer.weights())?;
        }
    }
    Ok(())
}
