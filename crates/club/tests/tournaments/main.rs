//! Tournaments, by their laws. Every case is seeded, and a failure names its seed.

mod changes;
mod pairing;
mod standings;
mod wall_lists;

use dango_club::tournament::{Entrant, Rules, System, Tournament, Verdict, wall_list};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn seeded(cases: u64) -> impl Iterator<Item = (u64, ChaCha8Rng)> {
    (0..cases).map(|seed| (seed, ChaCha8Rng::seed_from_u64(seed)))
}

fn anybody(tournament: &Tournament, rng: &mut ChaCha8Rng) -> Entrant {
    let rank = match rng.random_range(-15..5) {
        kyu @ ..0 => format!("{}k", -kyu),
        dan => format!("{}d", dan + 1),
    };
    Entrant::new(format!("Player N{}", tournament.entrants().len()), rank.parse().unwrap())
}

fn field(system: System, players: usize, rng: &mut ChaCha8Rng) -> Tournament {
    let mut tournament = Tournament::new(Rules { system, ..Rules::default() }).unwrap();
    for _ in 0..players {
        tournament.enter(anybody(&tournament, rng)).unwrap();
    }
    tournament
}

/// Gives each game of the last round a result, now and then a jigo.
fn play(tournament: &mut Tournament, rng: &mut ChaCha8Rng) {
    let round = tournament.rounds().len() - 1;
    for game in tournament.rounds()[round].games.clone() {
        let winner = *[Verdict::Black, Verdict::White].choose(rng).unwrap();
        let result = if rng.random_ratio(1, 20) { Verdict::Jigo } else { winner };
        tournament.record(round, game.players(), Some(result), false).unwrap();
    }
}

fn set_bar(tournament: &mut Tournament, rank: &str) {
    tournament.set_rules(Rules { bar: rank.parse().ok(), ..tournament.rules() }).unwrap();
}

fn read(text: &str, system: System) -> Tournament {
    wall_list::read(text, system, "").unwrap().tournament
}

/// The games of the last round, each as its lower and its higher index.
fn pairs(tournament: &Tournament) -> Vec<[usize; 2]> {
    let games = &tournament.rounds().last().unwrap().games;
    games.iter().map(|game| [game.black.min(game.white), game.black.max(game.white)]).collect()
}

/// Nobody is in two places at once, meets anybody twice, or has two byes.
fn assert_lawful(tournament: &Tournament, seed: u64) {
    assert!(tournament.is_sound(), "seed {seed}");
    for turns in tournament.turns() {
        let mut met = Vec::from_iter(turns.iter().filter_map(|turn| turn.opponent()));
        met.sort_unstable();
        assert!(met.windows(2).all(|two| two[0] != two[1]), "a rematch with seed {seed}");
        let byes = turns.iter().filter(|&&turn| turn == dango_club::tournament::Turn::Bye);
        assert!(byes.count() <= 1, "a second bye with seed {seed}");
    }
}
