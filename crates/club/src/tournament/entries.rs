//! Entering, withdrawing and coming back.

use serde::{Deserialize, Serialize};

use super::round::is_default;
use super::{MAX_PLAYERS, Rank, Refusal, System, Tournament};

/// A player of a tournament.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    /// In a wall list, the surname comes first.
    pub name: String,
    /// It decides the seeding, McMahon's starting score and the handicap.
    pub rank: Rank,
    /// Whether the player is left out of the rounds to come.
    #[serde(skip_serializing_if = "is_default")]
    pub withdrawn: bool,
    /// McMahon's starting score, where it doesn't follow from the rank and the bar.
    #[serde(skip_serializing_if = "is_default")]
    pub start: Option<i16>,
    /// The player's id on a server.
    #[serde(skip_serializing_if = "is_default")]
    pub member: Option<String>,
    /// Two letters, from a wall list.
    #[serde(skip_serializing_if = "is_default")]
    pub country: Option<String>,
    /// A club's short name, from a wall list.
    #[serde(skip_serializing_if = "is_default")]
    pub club: Option<String>,
    /// The player's number in the European Go Database.
    #[serde(skip_serializing_if = "is_default")]
    pub pin: Option<String>,
}

impl Entrant {
    /// A player with only a name and a rank.
    pub fn new(name: impl Into<String>, rank: Rank) -> Self {
        Self { name: name.into(), rank, ..Self::default() }
    }
}

impl Tournament {
    /// Adds a player, who has missed any rounds so far, and gives their index.
    pub fn enter(&mut self, entrant: Entrant) -> Result<usize, Refusal> {
        let player = self.entrants.len();
        if player >= MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        self.entrants.push(entrant);
        if self.rules.system == System::McMahon {
            self.rounds.iter_mut().for_each(|round| round.excused.push(player));
        }
        Ok(player)
    }

    /// A player, to be renamed, given another rank, withdrawn or taken back. A game that they already
    /// have stays.
    pub fn entrant_mut(&mut self, player: usize) -> Result<&mut Entrant, Refusal> {
        self.entrants.get_mut(player).ok_or(Refusal::NoSuchPlayer)
    }

    /// All the players, to be changed in the same ways.
    pub fn entrants_mut(&mut self) -> &mut [Entrant] {
        &mut self.entrants
    }

    /// Strikes out a player who has never been paired. Those after them move up by one.
    pub fn remove(&mut self, player: usize) -> Result<(), Refusal> {
        self.entrant_mut(player)?;
        if self.rounds.iter().flat_map(|round| round.paired()).any(|paired| paired == player) {
            return Err(Refusal::HasPlayed);
        }
        self.entrants.remove(player);
        for round in &mut self.rounds {
            round.excused.retain(|&excused| excused != player);
            let playing =
                round.games.iter_mut().flat_map(|game| [&mut game.black, &mut game.white]);
            for index in playing.chain(&mut round.byes).chain(&mut round.excused) {
                *index -= usize::from(*index > player);
            }
        }
        Ok(())
    }
}
