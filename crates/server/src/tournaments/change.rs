//! What a teacher can do to a tournament.

use dango_club::tournament::{Game, Rank, Refusal, Round, Verdict};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{ClubTournament, TournamentSettings};
use crate::clubs::Member;
use crate::error::Problem;

/// A player is their index among the `entrants`, and rounds count from 0.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum TournamentChange {
    Settings {
        settings: TournamentSettings,
    },
    /// Also after the start.
    Enter {
        /// Each gets the rank that their rating in the club suggests.
        members: Vec<String>,
        /// Each is a name, which may be followed by a rank; else it is 30 kyu.
        guests: Vec<String>,
    },
    /// What is left out stays as it is.
    Entrant {
        player: usize,
        /// Only a guest's.
        name: Option<String>,
        #[schema(value_type = Option<String>)]
        rank: Option<Rank>,
        withdrawn: Option<bool>,
    },
    /// Strikes out a player who was never paired.
    Remove {
        player: usize,
    },
    /// Pairs the next round.
    Pair {
        /// Whether its games between members start on the server.
        online: bool,
    },
    /// Takes back the last round, if it has no results.
    UnpairRound {},
    /// Makes a game in the last round. The two's former opponents meet, or take the bye.
    Game {
        black: usize,
        white: usize,
        /// In steps; the usual one if left out.
        #[schema(maximum = 255)]
        handicap: Option<u8>,
    },
    /// Gives a player the last round's bye.
    Bye {
        player: usize,
    },
    /// Takes a player's game or bye out of the last round.
    Unpair {
        player: usize,
    },
    /// Enters or corrects a result, which overrules the server's. Null clears it, to play again.
    Result {
        round: usize,
        black: usize,
        white: usize,
        result: Option<Verdict>,
        by_default: Option<bool>,
    },
    /// Starts games on the server, or moves them to real boards.
    Venue {
        round: usize,
        /// The Black of each game.
        blacks: Vec<usize>,
        online: bool,
    },
}

/// A round, and the Black and White of one of its games.
pub(super) type Pairing = (usize, [usize; 2]);

impl ClubTournament {
    /// Gives the games that are to start on the server. After a refusal the tournament may be half
    /// changed, and must not be stored. `present` are the club's members.
    pub(crate) fn apply(
        &mut self,
        change: TournamentChange,
        present: &[Member],
    ) -> Result<Vec<Pairing>, Problem> {
        use TournamentChange as Change;

        let (handicaps, most_steps) = (self.content.handicaps()?, self.content.most_steps()?);
        let (handicaps, before) =
            (handicaps.as_ref(), self.content.tournament.rounds().last().cloned());
        let tournament = &mut self.content.tournament;
        match change {
            Change::Settings { settings } => self.content.change_settings(settings)?,
            Change::Enter { members, guests } => self.content.enter(&members, &guests, present)?,
            Change::Entrant { player, name, rank, withdrawn } => {
                let entrant = tournament.entrant_mut(player)?;
                entrant.withdrawn = withdrawn.unwrap_or(entrant.withdrawn);
                if let Some(rank) = rank.filter(|&rank| rank != entrant.rank) {
                    (entrant.rank, entrant.start) = (rank, None);
                }
                name.map(|name| self.content.rename(player, &name)).transpose()?;
            }
            Change::Remove { player } => tournament.remove(player)?,
            Change::Pair { online } => {
                tournament.pair_round(handicaps)?;
                return Ok(self.ready_in_last_round(present, |_| online));
            }
            Change::UnpairRound {} => tournament.unpair_round()?,
            Change::Game { handicap: Some(steps), .. } if steps > most_steps => {
                let cause = format_args!("a handicap has at most {most_steps} steps here");
                return Err(Problem::illegal("bad-request", cause));
            }
            Change::Game { black, white, handicap } => {
                tournament.pair_by_hand([black, white], handicap, handicaps)?;
                return Ok(self.replacing_online_games(before, present));
            }
            Change::Bye { player } => {
                tournament.give_bye(player, handicaps)?;
                return Ok(self.replacing_online_games(before, present));
            }
            Change::Unpair { player } => tournament.unpair(player)?,
            Change::Result { round, black, white, result, by_default } => {
                self.record((round, [black, white]), result, by_default == Some(true))?;
            }
            Change::Venue { round, blacks, online } => {
                return self.move_games(round, &blacks, online, present);
            }
        }
        Ok(Vec::new())
    }

    /// A game on the server is given up if it is still under way, or if its result is cleared.
    fn record(
        &mut self,
        (round, players): Pairing,
        result: Option<Verdict>,
        by_default: bool,
    ) -> Result<(), Refusal> {
        let tournament = &mut self.content.tournament;
        let played =
            tournament.game(round, players)?.online.as_ref().and_then(|id| self.online.get(id));
        if played.is_some_and(|played| played.is_some() != result.is_some()) {
            tournament.set_online(round, players, None)?;
        }
        tournament.record(round, players, result, by_default)
    }

    fn move_games(
        &mut self,
        round: usize,
        blacks: &[usize],
        online: bool,
        present: &[Member],
    ) -> Result<Vec<Pairing>, Problem> {
        let games =
            self.content.games().filter(|(at, game)| *at == round && blacks.contains(&game.black));
        let games = Vec::from_iter(games.map(|(_, game)| game.clone()));
        if games.len() != blacks.len() {
            return Err(Refusal::NoSuchGame.into());
        }
        let mut starting = Vec::new();
        for game in games {
            if game.result.is_some() {
                return Err(Refusal::HasResult.into());
            } else if !online {
                self.content.tournament.set_online(round, game.players(), None)?;
            } else if !self.are_members(game.players(), present) {
                return Err(Problem::illegal("guest-plays", "only members can play on the server"));
            } else if game.online.is_none() {
                starting.push((round, game.players()));
            }
        }
        Ok(starting)
    }

    fn are_members(&self, players: [usize; 2], present: &[Member]) -> bool {
        let ids = players.map(|player| self.content.tournament.entrants()[player].member.as_ref());
        ids.iter().all(|&id| present.iter().any(|member| Some(&member.id) == id))
    }

    /// The wanted games of the last round that could start on the server.
    fn ready_in_last_round(
        &self,
        present: &[Member],
        is_wanted: impl Fn(&Game) -> bool,
    ) -> Vec<Pairing> {
        let rounds = self.content.tournament.rounds().len();
        let ready = self.content.games().filter(|&(round, game)| {
            round + 1 == rounds && is_wanted(game) && self.are_members(game.players(), present)
        });
        ready.map(|(round, game)| (round, game.players())).collect()
    }

    /// The games that a change by hand has made, if it has undone one that was on the server.
    fn replacing_online_games(&self, before: Option<Round>, present: &[Member]) -> Vec<Pairing> {
        let before = before.unwrap_or_default().games;
        let is_undone = |old: &&Game| !self.content.games().any(|(_, game)| game == *old);
        let was_online = before.iter().filter(is_undone).any(|old| old.online.is_some());
        self.ready_in_last_round(present, |game| was_online && !before.contains(game))
    }
}
