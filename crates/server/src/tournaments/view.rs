//! A tournament as its page shows it.

use std::collections::hash_map::{Entry, HashMap};

use dango_app::table::Odds;
use dango_club::tournament::{Entrant, Game, Rank, Standing, Verdict};
use serde::Serialize;
use utoipa::ToSchema;

use super::{ClubTournament, TournamentSettings};
use crate::error::Problem;

#[derive(Serialize, ToSchema)]
pub(crate) struct TournamentView {
    id: String,
    /// Milliseconds since 1970.
    created: i64,
    /// Grows with each change by a teacher, but not when a game on the server ends.
    revision: i64,
    settings: TournamentSettings,
    /// What an even game comes to.
    even: Odds,
    /// The largest handicap, in steps.
    most_steps: u8,
    /// McMahon's bar, whether it was set or chosen from the field.
    #[schema(value_type = Option<String>)]
    bar: Option<Rank>,
    /// Whether every result is in, and no round is to come.
    finished: bool,
    entrants: Vec<TournamentEntrant>,
    rounds: Vec<TournamentRound>,
    /// The leader first.
    standings: Vec<TournamentStanding>,
}

#[derive(Serialize, ToSchema)]
struct TournamentEntrant {
    /// Empty once the player is erased.
    name: String,
    #[schema(value_type = String)]
    rank: Rank,
    /// Null for a guest.
    member: Option<String>,
    withdrawn: bool,
}

#[derive(Serialize, ToSchema)]
struct TournamentRound {
    /// In the order of the boards.
    games: Vec<TournamentGame>,
    byes: Vec<usize>,
    /// Those who miss it for half a point.
    excused: Vec<usize>,
}

#[derive(Serialize, ToSchema)]
struct TournamentGame {
    black: usize,
    white: usize,
    odds: Odds,
    result: Option<Verdict>,
    by_default: bool,
    /// The id of the game on the server; null for a real board.
    online: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct TournamentStanding {
    player: usize,
    /// Players who are level share one.
    place: usize,
    wins: f64,
    score: f64,
    sos: f64,
    sosos: f64,
}

impl From<Standing> for TournamentStanding {
    fn from(Standing { player, place, wins, score, sos, sosos }: Standing) -> Self {
        let [wins, score, sos, sosos] = [wins, score, sos, sosos].map(f64::from);
        Self { player, place, wins, score, sos, sosos }
    }
}

/// All that a tournament keeps about one member.
#[derive(Serialize, ToSchema)]
pub(crate) struct TournamentEntry {
    tournament: String,
    /// Their rank, and what a wall list said about them.
    #[schema(value_type = Object)]
    entrant: Entrant,
    standing: TournamentStanding,
}

impl ClubTournament {
    pub(crate) fn view(self) -> Result<TournamentView, Problem> {
        let (content, tournament) = (&self.content, &self.content.tournament);
        let mut odds = HashMap::from([(0, content.game_with(0)?.1)]);
        for (_, game) in content.games() {
            if let Entry::Vacant(place) = odds.entry(game.handicap) {
                place.insert(content.game_with(game.handicap)?.1);
            }
        }
        let game = |game: &Game| TournamentGame {
            black: game.black,
            white: game.white,
            odds: odds[&game.handicap],
            result: game.result,
            by_default: game.by_default,
            online: game.online.clone(),
        };
        let rounds = tournament.rounds().iter().map(|round| TournamentRound {
            games: round.games.iter().map(game).collect(),
            byes: round.byes.clone(),
            excused: round.excused.clone(),
        });
        let entrants = tournament.entrants().iter().cloned().map(|entrant| {
            let Entrant { name, rank, member, withdrawn, .. } = entrant;
            TournamentEntrant { name, rank, member, withdrawn }
        });
        Ok(TournamentView {
            created: self.created_ms,
            revision: self.revision,
            settings: content.settings(),
            even: odds[&0],
            most_steps: content.most_steps()?,
            bar: tournament.bar(),
            finished: tournament.is_finished(),
            entrants: entrants.collect(),
            rounds: rounds.collect(),
            standings: tournament.standings().into_iter().map(Into::into).collect(),
            id: self.id,
        })
    }

    pub(super) fn entry_of(self, member: &str) -> Option<TournamentEntry> {
        let entrants = self.content.tournament.entrants();
        let mut lines = self.content.tournament.standings().into_iter();
        let line = lines.find(|line| entrants[line.player].member.as_deref() == Some(member))?;
        let entrant = entrants[line.player].clone();
        Some(TournamentEntry { tournament: self.content.name, entrant, standing: line.into() })
    }
}
