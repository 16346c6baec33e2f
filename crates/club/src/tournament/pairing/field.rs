//! What pairing needs to know of the rounds so far.

use std::cmp::{Ordering, Reverse};

use super::{Pair, pairs_among};
use crate::tournament::rank::rating_at;
use crate::tournament::{Game, Points, System, Tournament, Turn};
use crate::{Kind, Ladder};

/// How handicaps are given: from the players' ranks, or in McMahon from their scores.
#[derive(Clone, Debug, PartialEq)]
pub struct Handicaps {
    kind: Kind,
    ladder: Ladder,
    reduction: u8,
    most: u8,
}

impl Handicaps {
    /// For a game on a board. `reduction` ranks of each difference go unmade up for, and no handicap
    /// is above `most` steps.
    pub fn new(kind: Kind, lines: u8, reduction: u8, most: u8) -> Self {
        Self { kind, ladder: Ladder::new(kind, lines), reduction, most }
    }

    /// Those of a wall list: a stone for each rank, up to nine.
    pub fn stones(reduction: u8) -> Self {
        Self::new(Kind::Go, 19, reduction, 9)
    }

    pub(in crate::tournament) fn between(&self, black: i64, white: i64) -> u8 {
        let black = black + i64::from(self.reduction);
        if black >= white {
            return 0;
        }
        let [black, white] = [black, white].map(|level| rating_at(self.kind, level));
        self.ladder.even_steps(black, white).min(self.most.into()) as u8
    }
}

#[derive(Clone, Default)]
pub(super) struct Player {
    pub(super) score: Points,
    /// Even games with Black, less those with White.
    pub(super) balance: i64,
    pub(super) rounds_missed: i64,
    /// The sign of the last game that counted towards the balance.
    last_color: i64,
    had_bye: bool,
    /// What the handicap is made from.
    level: i64,
    has_met: Vec<bool>,
}

pub(in crate::tournament) struct Field {
    pub(super) players: Vec<Player>,
    /// Those to be paired, by score, SOS and rank.
    pub(super) present: Vec<usize>,
    pub(super) rounds: usize,
    handicaps: Option<Handicaps>,
}

impl Field {
    pub(in crate::tournament) fn of(
        tournament: &Tournament,
        handicaps: Option<&Handicaps>,
    ) -> Self {
        let (entrants, turns) = (&tournament.entrants, tournament.turns());
        let mut standings = tournament.standings();
        let mut players = vec![Player::default(); entrants.len()];
        for line in &standings {
            let turns = &turns[line.player];
            let colors = || turns.iter().map(|turn| turn.color_sign());
            let mut has_met = vec![false; entrants.len()];
            turns.iter().filter_map(|turn| turn.opponent()).for_each(|it| has_met[it] = true);
            players[line.player] = Player {
                score: line.score,
                balance: colors().sum(),
                rounds_missed: turns.iter().filter(|turn| turn.opponent().is_none()).count() as i64,
                last_color: colors().rfind(|&sign| sign != 0).unwrap_or(0),
                had_bye: turns.contains(&Turn::Bye),
                level: match tournament.rules.system {
                    System::McMahon => line.score.floor(),
                    _ => entrants[line.player].rank.level(),
                },
                has_met,
            };
        }
        standings.retain(|line| !entrants[line.player].withdrawn);
        standings.sort_by_key(|line| Reverse((line.score, line.sos, entrants[line.player].rank)));
        let present = standings.iter().map(|line| line.player).collect();
        Self { players, present, rounds: tournament.rounds.len(), handicaps: handicaps.cloned() }
    }

    pub(in crate::tournament) fn have_met(&self, one: usize, other: usize) -> bool {
        self.players[one].has_met[other]
    }

    pub(in crate::tournament) fn had_bye(&self, player: usize) -> bool {
        self.players[player].had_bye
    }

    pub(in crate::tournament) fn handicap(&self, black: usize, white: usize) -> u8 {
        let (black, white) = (self.players[black].level, self.players[white].level);
        self.handicaps.as_ref().map_or(0, |handicaps| handicaps.between(black, white))
    }

    /// The game of two players. Black is whoever gets a handicap, or has had Black less, or had White
    /// last.
    pub(in crate::tournament) fn game(&self, one: usize, other: usize) -> Game {
        let claim = |player: usize, opponent: usize| {
            let Player { balance, last_color, .. } = self.players[player];
            (self.handicap(player, opponent), -balance, -last_color)
        };
        let is_black = match claim(one, other).cmp(&claim(other, one)) {
            // Neither colour is to go always to the higher placed.
            Ordering::Equal => (one.min(other) + self.rounds).is_multiple_of(2),
            order => order.is_gt(),
        };
        let [black, white] = if is_black { [one, other] } else { [other, one] };
        Game::new([black, white], self.handicap(black, white))
    }

    /// The players at two places of [`Self::present`].
    pub(super) fn at(&self, places: Pair) -> Pair {
        places.map(|place| self.present[place])
    }

    /// The pairs of places whose players have not met.
    pub(super) fn unplayed(&self) -> impl Iterator<Item = Pair> {
        let is_new = |&[one, other]: &Pair| !self.have_met(self.present[one], self.present[other]);
        pairs_among(self.present.len()).filter(is_new)
    }

    pub(super) fn all_have_met(&self) -> bool {
        self.unplayed().next().is_none()
    }
}
