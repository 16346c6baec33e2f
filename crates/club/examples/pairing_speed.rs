//! Times the pairing of whole tournaments, and prints the slowest round of each.
//!
//! `cargo run --release -p dango-club --example pairing_speed -- [PLAYERS]`

use std::error::Error;
use std::time::{Duration, Instant};

use dango_club::tournament::{Entrant, Handicaps, Rules, System, Tournament, Verdict};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ROUNDS: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let players = std::env::args().nth(1).map_or(Ok(300), |count| count.parse::<usize>())?;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for system in System::ALL {
        for handicaps in [None, Some(Handicaps::stones(1))] {
            let mut tournament = Tournament::new(Rules { system, ..Rules::default() })?;
            for _ in 0..players {
                tournament
                    .enter(Entrant::new("", format!("{}k", rng.random_range(1..=30)).parse()?))?;
            }
            let mut slowest = Duration::ZERO;
            for round in 0..ROUNDS {
                let start = Instant::now();
                tournament.pair_round(handicaps.as_ref())?;
                slowest = slowest.max(start.elapsed());
                for game in tournament.rounds()[round].games.clone() {
                    let winner = if rng.random() { Verdict::Black } else { Verdict::White };
                    tournament.record(round, game.players(), Some(winner), false)?;
                }
            }
            let games = if handicaps.is_some() { "with handicaps" } else { "even" };
            println!("{system}, {players} players, {games}: {slowest:.0?}");
        }
    }
    Ok(())
}
