//! Everybody meets everybody, in as few rounds as can be found. A fixed table would not survive late
//! entries, withdrawals, changes by hand, or a wall list that is sorted anew after each round. So each
//! round is a matching, and near the end one is chosen after which the rest still fit.
//!
//! The vertices are the places of those present.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::{Field, Pair, colors, heaviest_matching};
use crate::tournament::Round;

/// With more rounds to go, a random round all but never leads to a dead end.
const ROUNDS_LOOKED_AHEAD: usize = 8;
/// Divided by the square of the number of players, how many schedules are tried.
const EFFORT: usize = 200_000;
const MOST_TRIES: usize = 300;

const FOR_CHANCE: i64 = 1000;
const FOR_A_GAME_LEFT: i64 = 10_000_000;

pub(super) fn pair(field: &Field) -> Round {
    let players = field.present.len();
    let all = Unplayed::new(players, field.unplayed());
    let mut rng = SplitMix64::seed_from_u64(field.rounds as u64);
    let opposite_colors = |places| {
        let [one, other] = field.at(places).map(|player| field.players[player].balance);
        (one - other).abs().min(2) * FOR_CHANCE
    };
    let mut best = all.round(&mut rng, opposite_colors);

    let fewest = all.fewest_rounds();
    if fewest <= ROUNDS_LOOKED_AHEAD {
        let mut rounds = all.rounds_with(&best, &mut rng);
        for attempt in 0..(EFFORT / players.pow(2)).clamp(2, MOST_TRIES) {
            if rounds == fewest {
                break;
            }
            // Colours may be what leads to the dead end, so only the first tries mind them.
            let first = all.round(&mut rng, |it| opposite_colors(it) * i64::from(attempt < 10));
            let needed = all.rounds_with(&first, &mut rng);
            if needed < rounds {
                (best, rounds) = (first, needed);
            }
        }
    }
    Round { games: colors::balanced_in_the_end(field, &best), ..Round::default() }
}

/// The games that are still to be played.
#[derive(Clone)]
struct Unplayed {
    is_open: Vec<Vec<bool>>,
    games_left: Vec<usize>,
}

impl Unplayed {
    fn new(players: usize, pairs: impl Iterator<Item = Pair>) -> Self {
        let (mut is_open, mut games_left) = (vec![vec![false; players]; players], vec![0; players]);
        for [one, other] in pairs {
            is_open[one][other] = true;
            games_left[one] += 1;
            games_left[other] += 1;
        }
        Self { is_open, games_left }
    }

    /// No schedule is shorter than this.
    fn fewest_rounds(&self) -> usize {
        let games = self.games_left.iter().sum::<usize>() / 2;
        let busiest = self.games_left.iter().copied().max().unwrap_or(0);
        busiest.max(games.div_ceil(self.games_left.len() / 2))
    }

    /// As many games as can be played at once, for those who have the most left.
    fn round(&self, rng: &mut SplitMix64, bonus: impl Fn(Pair) -> i64) -> Vec<Pair> {
        heaviest_matching(self.games_left.len(), |pair @ [one, other]| {
            if !self.is_open[one][other] {
                return 0;
            }
            let urgency = (self.games_left[one] + self.games_left[other]) as i64;
            urgency * FOR_A_GAME_LEFT + bonus(pair) + rng.random_range(0..FOR_CHANCE)
        })
    }

    /// The length of a random schedule that starts with this round.
    fn rounds_with(&self, first: &[Pair], rng: &mut SplitMix64) -> usize {
        let (mut left, mut round, mut rounds) = (self.clone(), first.to_vec(), 0);
        while !round.is_empty() {
            for [one, other] in round {
                left.is_open[one][other] = false;
                left.games_left[one] -= 1;
                left.games_left[other] -= 1;
            }
            (round, rounds) = (left.round(rng, |_| 0), rounds + 1);
        }
        rounds
    }
}
