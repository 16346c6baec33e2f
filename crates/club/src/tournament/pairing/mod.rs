//! The next round, by a matching of greatest weight among the pairs that have not met.

mod by_score;
mod colors;
mod field;
mod round_robin;

pub(super) use field::Field;
pub use field::Handicaps;

use super::{MAX_ROUNDS, Refusal, Round, System, Tournament};

/// Two players, or in a matching two vertices.
type Pair = [usize; 2];

impl Tournament {
    /// The round that would come next, for all who have not withdrawn. A game with no result counts
    /// as nothing for both. The same tournament always gives the same round.
    pub fn next_round(&self, handicaps: Option<&Handicaps>) -> Result<Round, Refusal> {
        let rounds_left = self.rules.rounds.unwrap_or(MAX_ROUNDS).saturating_sub(self.rounds.len());
        let field = Field::of(self, handicaps);
        if rounds_left == 0 {
            return Err(Refusal::AllRoundsPaired);
        } else if field.present.len() < 2 {
            return Err(Refusal::TooFewPlayers);
        } else if field.all_have_met() {
            return Err(Refusal::AllHaveMet);
        }
        let mut round = match self.rules.system {
            System::RoundRobin => round_robin::pair(&field),
            _ => by_score::pair(&field, self.rules.rounds.is_some() && rounds_left > 1)?,
        };
        self.excuse_the_absent(&mut round);
        Ok(round)
    }

    /// Adds the next round. Only a round robin, whose pairs don't depend on them, goes on while
    /// results are missing.
    pub fn pair_round(&mut self, handicaps: Option<&Handicaps>) -> Result<(), Refusal> {
        if self.rules.system != System::RoundRobin && !self.rounds.iter().all(Round::is_over) {
            return Err(Refusal::ResultsMissing);
        }
        self.next_round(handicaps).map(|round| self.add_round(round))
    }

    /// The tournament with its [next round](Self::next_round), whatever results are missing.
    pub fn with_next_round(&self, handicaps: Option<&Handicaps>) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.add_round(self.next_round(handicaps)?);
        Ok(next)
    }

    /// Whether every result is in, and the planned rounds are played or everybody has met everybody.
    pub fn is_finished(&self) -> bool {
        let has_all_rounds = self.rules.rounds == Some(self.rounds.len());
        !self.rounds.is_empty()
            && self.rounds.iter().all(Round::is_over)
            && (has_all_rounds || Field::of(self, None).all_have_met())
    }

    fn add_round(&mut self, round: Round) {
        // From now on, a late entry must not move the others' scores.
        self.rules.bar = self.bar();
        self.rounds.push(round);
    }
}

/// The heaviest matching among so many vertices, in the order of each pair's first. `weight` is
/// asked about each pair in rising order, and gives 0 for one that may not be matched.
fn heaviest_matching(vertices: usize, mut weight: impl FnMut(Pair) -> i64) -> Vec<Pair> {
    let mut weights = vec![0; vertices * vertices];
    for [one, other] in pairs_among(vertices) {
        weights[one * vertices + other] = weight([one, other]);
    }
    let mates = integer_blossom::max_weight_matching(&weights, vertices).into_iter().enumerate();
    mates.filter_map(|(one, mate)| mate.filter(|&it| one < it).map(|it| [one, it])).collect()
}

fn pairs_among(count: usize) -> impl Iterator<Item = Pair> {
    (0..count).flat_map(move |one| (one + 1..count).map(move |other| [one, other]))
}
