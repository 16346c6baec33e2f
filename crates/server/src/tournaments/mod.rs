//! A club's tournaments. The rules are `dango-club`'s; this ties them to members and to games on the server.
//!
//! A game's result is stored with the game, and joined to the tournament whenever that is read. So it
//! comes in on any node, and no kill can lose it.

mod change;
mod entries;
mod saving;
mod settings;
mod view;
mod wall_list;

use std::collections::HashMap;

use axum::http::StatusCode;
pub(crate) use change::TournamentChange;
use dango_club::tournament::wall_list::Header;
use dango_club::tournament::{Game, Refusal, System, Tournament, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
pub(crate) use settings::TournamentSettings;
use utoipa::ToSchema;
pub(crate) use view::{TournamentEntry, TournamentView};

use crate::error::Problem;

pub(crate) const MAX_TOURNAMENTS: i64 = 200;
const MAX_ENTRANTS: usize = 500;

pub(crate) struct ClubTournament {
    pub(crate) id: String,
    pub(crate) club: String,
    pub(crate) created_ms: i64,
    pub(crate) revision: i64,
    pub(crate) content: Content,
    /// Its games on the server, but for the annulled, each with its result once it has ended.
    pub(crate) online: HashMap<String, Option<Verdict>>,
}

/// A stored format.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Content {
    name: String,
    /// A `NewGame`.
    game: Map<String, Value>,
    /// The handicaps' reduction; none for even games.
    handicap: Option<u8>,
    /// From the wall list that it was read from.
    header: Header,
    tournament: Tournament,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ListedTournament {
    pub(crate) id: String,
    /// Milliseconds since 1970.
    pub(crate) created: i64,
    pub(crate) outline: TournamentOutline,
}

/// A stored format.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct TournamentOutline {
    name: String,
    system: System,
    entrants: usize,
    /// How many rounds have been paired.
    paired: usize,
    rounds: Option<usize>,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::illegal(refusal.code(), refusal)
    }
}

fn tournament_changed() -> Problem {
    let cause = "somebody else has just changed the tournament: fetch it again";
    Problem::new(StatusCode::CONFLICT, "tournament-changed", cause)
}

impl Content {
    pub(crate) fn from_stored(text: &str) -> Result<Self, String> {
        let content: Self = serde_json::from_str(text).map_err(|cause| cause.to_string())?;
        content.tournament.is_sound().then_some(content).ok_or("a round is damaged".into())
    }

    /// Without its members' names, which can be changed or erased elsewhere.
    pub(crate) fn to_store(&self) -> Self {
        let mut content = self.clone();
        let members = content.tournament.entrants_mut().iter_mut().filter(|it| it.member.is_some());
        members.for_each(|entrant| entrant.name.clear());
        content
    }

    /// Each game with its round.
    fn games(&self) -> impl Iterator<Item = (usize, &Game)> {
        let rounds = self.tournament.rounds().iter().enumerate();
        rounds.flat_map(|(index, round)| round.games.iter().map(move |game| (index, game)))
    }
}

impl ClubTournament {
    pub(crate) fn outline(&self) -> TournamentOutline {
        let Content { name, tournament, .. } = &self.content;
        TournamentOutline {
            name: name.clone(),
            system: tournament.rules().system,
            entrants: tournament.entrants().len(),
            paired: tournament.rounds().len(),
            rounds: tournament.rules().rounds,
        }
    }

    /// Takes in what has happened elsewhere. `members` has each one's name, and whether they have left.
    pub(crate) fn catch_up(
        &mut self,
        members: &HashMap<String, (String, bool)>,
    ) -> Result<(), Refusal> {
        for entrant in self.content.tournament.entrants_mut() {
            if let Some((name, has_left)) = entrant.member.as_ref().and_then(|id| members.get(id)) {
                entrant.name.clone_from(name);
                entrant.withdrawn |= has_left;
            }
        }
        let started = self.content.games().filter_map(|(round, game)| {
            Some((round, game.players(), game.result, self.online.get(game.online.as_ref()?)))
        });
        for (round, players, typed, played) in Vec::from_iter(started) {
            match (typed, played) {
                // It was annulled, and can be started again or played on a real board.
                (_, None) => self.content.tournament.set_online(round, players, None)?,
                (None, Some(&result)) => {
                    self.content.tournament.record(round, players, result, false)?
                }
                (Some(_), Some(_)) => {}
            }
        }
        Ok(())
    }
}
