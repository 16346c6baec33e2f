//! Tournaments: who plays whom, who stands where, and the EGF's wall list.
//!
//! A player is known by their index among the entrants, and rounds count from 0. A refused change
//! changes nothing. `docs/tournaments.md` has the rules.
//!
//! ```
//! use dango_club::tournament::{Entrant, Rules, Tournament, Verdict};
//!
//! let mut tournament = Tournament::new(Rules::default())?;
//! for (name, rank) in [("Anna", "2k"), ("Boris", "5k"), ("Vera", "9k")] {
//!     tournament.enter(Entrant::new(name, rank.parse()?))?;
//! }
//! tournament.pair_round(None)?;
//! assert_eq!(tournament.rounds()[0].byes, [2]);
//! tournament.record(0, [0, 1], Some(Verdict::White), false)?;
//! assert_eq!(tournament.standings()[0].player, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod by_hand;
mod entries;
mod pairing;
mod points;
mod rank;
mod refusal;
mod round;
mod standings;
pub mod wall_list;

use std::fmt;
use std::str::FromStr;

pub use entries::Entrant;
pub use pairing::Handicaps;
pub use points::Points;
pub use rank::{Rank, RankError};
pub use refusal::Refusal;
pub use round::{Game, Round, Turn, Verdict};
use serde::{Deserialize, Serialize};
pub use standings::Standing;

/// Pairing takes time that grows with the cube of this.
pub const MAX_PLAYERS: usize = 1500;
/// Enough for a round robin of 64.
pub const MAX_ROUNDS: usize = 63;

/// How the players are paired and scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = TournamentSystem))]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Players with equal scores meet.
    #[default]
    Swiss,
    /// The same, but each starts with a score for their rank.
    #[serde(rename = "mcmahon")]
    McMahon,
    /// Everybody meets everybody.
    RoundRobin,
}

impl System {
    /// Every system.
    pub const ALL: [Self; 3] = [Self::Swiss, Self::McMahon, Self::RoundRobin];
}

impl fmt::Display for System {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Swiss => "swiss",
            Self::McMahon => "mcmahon",
            Self::RoundRobin => "round-robin",
        })
    }
}

impl FromStr for System {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(text));
        named.ok_or("a system is swiss, mcmahon or round-robin")
    }
}

/// What the organiser decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// How the players are paired and scored.
    pub system: System,
    /// How many rounds are planned, if that is known.
    pub rounds: Option<usize>,
    /// In McMahon, players of this rank and above start level. Left out, it is chosen from the field.
    pub bar: Option<Rank>,
}

/// The players, and the rounds so far. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    rules: Rules,
    entrants: Vec<Entrant>,
    rounds: Vec<Round>,
}

impl Tournament {
    /// A tournament with no players yet.
    pub fn new(rules: Rules) -> Result<Self, Refusal> {
        let mut tournament = Self { rules, entrants: Vec::new(), rounds: Vec::new() };
        tournament.set_rules(rules)?;
        Ok(tournament)
    }

    /// What the organiser has decided.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Everybody who has entered, in that order.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The rounds that have been paired.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Changes the rules. The system is fixed by the first round, and no fewer rounds can be planned than
    /// have been paired. Another bar overrules any starting scores that a wall list gave.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        let (least, has_started) = (self.rounds.len().max(1), !self.rounds.is_empty());
        if rules.rounds.is_some_and(|rounds| !(least..=MAX_ROUNDS).contains(&rounds)) {
            return Err(Refusal::BadRounds { least });
        } else if has_started && rules.system != self.rules.system {
            return Err(Refusal::HasStarted);
        } else if rules.bar != self.rules.bar {
            self.entrants.iter_mut().for_each(|entrant| entrant.start = None);
        }
        self.rules = rules;
        if has_started {
            self.rules.bar = self.bar();
        }
        Ok(())
    }

    /// Enters, corrects or clears the result of the game between Black and White.
    pub fn record(
        &mut self,
        round: usize,
        players: [usize; 2],
        result: Option<Verdict>,
        by_default: bool,
    ) -> Result<(), Refusal> {
        let game = self.game_mut(round, players)?;
        (game.result, game.by_default) = (result, by_default && result.is_some());
        Ok(())
    }

    /// Notes where the game between Black and White is played.
    pub fn set_online(
        &mut self,
        round: usize,
        players: [usize; 2],
        online: Option<String>,
    ) -> Result<(), Refusal> {
        self.game_mut(round, players).map(|game| game.online = online)
    }

    /// The game between Black and White.
    pub fn game(&self, round: usize, players: [usize; 2]) -> Result<&Game, Refusal> {
        let mut games = self.rounds.get(round).into_iter().flat_map(|round| &round.games);
        games.find(|game| game.players() == players).ok_or(Refusal::NoSuchGame)
    }

    fn game_mut(&mut self, round: usize, players: [usize; 2]) -> Result<&mut Game, Refusal> {
        let mut games = self.rounds.get_mut(round).into_iter().flat_map(|round| &mut round.games);
        games.find(|game| game.players() == players).ok_or(Refusal::NoSuchGame)
    }

    /// Whether each round names only entrants, and each of them once at most. Every change keeps
    /// this true, and every method relies on it, so check it after reading stored JSON.
    pub fn is_sound(&self) -> bool {
        self.rounds.iter().all(|round| {
            let mut is_free = vec![true; self.entrants.len()];
            let mut named = round.paired().chain(round.excused.iter().copied());
            named.all(|player| is_free.get_mut(player).is_some_and(std::mem::take))
        })
    }

    /// What each player did in each round.
    pub fn turns(&self) -> Vec<Vec<Turn<'_>>> {
        let mut turns = vec![vec![Turn::Absent; self.rounds.len()]; self.entrants.len()];
        for (index, round) in self.rounds.iter().enumerate() {
            for game in &round.games {
                turns[game.black][index] = Turn::Black(game);
                turns[game.white][index] = Turn::White(game);
            }
            round.byes.iter().for_each(|&player| turns[player][index] = Turn::Bye);
            round.excused.iter().for_each(|&player| turns[player][index] = Turn::Excused);
        }
        turns
    }

    /// Settles what the round is worth to those who aren't in it.
    fn excuse_the_absent(&self, round: &mut Round) {
        if self.rules.system == System::McMahon {
            round.excused = (0..self.entrants.len()).collect();
        }
        let paired = Vec::from_iter(round.paired());
        round.excused.retain(|player| !paired.contains(player));
    }
}
