//! A club's games: pairing its members, and what a result does to them.

use std::collections::HashMap;

use dango_app::table::{Change, Lineup, NewGame, Outcome, Table};
use dango_club::{Evening, Kind, Rating};
use dango_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Club, Member};
use crate::error::Problem;
use crate::games::Games;

/// Pairing looks back this many games for each player.
const GAMES_REMEMBERED: i64 = 3;

/// A club's game in a list.
#[derive(Serialize, ToSchema)]
pub(crate) struct ClubGame {
    pub(crate) id: String,
    /// Milliseconds since 1970.
    pub(crate) created: i64,
    pub(crate) terms: ClubGameTerms,
    #[schema(inline)]
    pub(crate) sides: ByColor<ClubSide>,
    /// As in SGF; null until the game has ended.
    pub(crate) result: Option<String>,
    pub(crate) moves: Option<i64>,
}

/// The part of a game's `setup` that a list shows.
#[derive(Default, Serialize, Deserialize, ToSchema)]
pub(crate) struct ClubGameTerms {
    pub(crate) game: String,
    pub(crate) size: u8,
    pub(crate) komi: f64,
    pub(crate) handicap: u8,
    pub(crate) cards: Option<ClubGameCards>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct ClubGameCards {
    #[serde(default)]
    pub(crate) steps: u32,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ClubSide {
    /// Null for the computer.
    pub(crate) member: Option<String>,
    /// Null for the computer, and once the player is erased.
    pub(crate) name: Option<String>,
    /// After the game; null unless it was rated.
    pub(crate) rating: Option<i64>,
    pub(crate) change: Option<i64>,
}

/// A game that has not ended.
pub(crate) struct OpenGame {
    pub(crate) id: String,
    pub(crate) members: ByColor<Option<String>>,
    pub(crate) homework: Option<String>,
    /// When it was made or last played in, in milliseconds since 1970.
    pub(crate) active_ms: i64,
}

impl OpenGame {
    pub(crate) fn has(&self, member: &str) -> bool {
        Color::BOTH.into_iter().any(|color| self.members[color].as_deref() == Some(member))
    }
}

/// What is stored together with the entry that ends a club's game.
pub(crate) struct ClubEnding {
    pub(crate) members: ByColor<Option<String>>,
    pub(crate) outcome: Outcome,
    pub(crate) kind: Kind,
    /// Before and after it, if it is rated.
    pub(crate) ratings: Option<[ByColor<Rating>; 2]>,
}

impl Games {
    /// An even game for two members, or for one and the computer. It is not stored yet.
    pub(crate) async fn even_club_table(
        &self,
        wanted: &NewGame,
        club: &Club,
        (first, second): (&Member, Option<&Member>),
        homework: Option<&str>,
    ) -> Result<Table, Problem> {
        let rating = |member: &Member| member.ratings.of(wanted.rated_as());
        let wanted = wanted.clone().evened(rating(first), second.map(rating));
        let (first, second) = (first.entrant(), second.map(Member::entrant));
        self.club_table(wanted, Lineup { club: &club.id, first, second, homework }).await
    }

    /// Makes an even game for each of them, or none. One who is left over plays the computer.
    pub(crate) async fn pair(
        &self,
        club: &Club,
        members: &[Member],
        wanted: &NewGame,
    ) -> Result<Vec<String>, Problem> {
        let most = GAMES_REMEMBERED * members.len() as i64;
        let recent = self.store.games_of_club(&club.id, 0, most).await?;
        let places: HashMap<&String, usize> = members.iter().map(|it| &it.id).zip(0..).collect();
        let mut meetings = HashMap::<[Option<usize>; 2], u32>::new();
        for game in &recent {
            // A game against somebody who is absent says nothing, and one against the computer does.
            let place = |color| match &game.sides[color].member {
                Some(member) => places.get(member).map(|&place| Some(place)),
                None => Some(None),
            };
            if let [Some(black), Some(white)] = Color::BOTH.map(place) {
                for pair in [[black, white], [white, black]] {
                    *meetings.entry(pair).or_default() += 1;
                }
            }
        }
        let ratings = members.iter().map(|member| member.ratings.of(wanted.rated_as()).value());
        let ratings = Vec::from_iter(ratings);
        let met = move |one, other| meetings.get(&[Some(one), other]).copied().unwrap_or(0);
        let Evening { pairs, odd } = self.workers.run(move || Evening::pair(&ratings, met)).await?;

        let mut tables = Vec::new();
        for [weaker, stronger] in pairs {
            let players = (&members[weaker], Some(&members[stronger]));
            tables.push(self.even_club_table(wanted, club, players, None).await?);
        }
        if let Some(odd) = odd {
            tables.push(self.even_club_table(wanted, club, (&members[odd], None), None).await?);
        }
        self.store.create_round(club, &tables).await?;
        self.metrics.games.inc_by(tables.len() as u64);
        Ok(tables.into_iter().map(|table| table.header.id).collect())
    }

    /// None unless the change ends a club's game. Only games between two members are rated, since
    /// hints from the computer leave no trace.
    pub(crate) async fn club_ending(&self, change: &Change) -> Result<Option<ClubEnding>, Problem> {
        let table = &change.next;
        let Some(tie) = table.club() else { return Ok(None) };
        let Some(outcome) = change.outcome() else { return Ok(None) };
        let (kind, mut ratings) = (table.header.setup.rated_as(), None);
        if let (Some(black), Some(white), false) =
            (&tie.members.black, &tie.members.white, outcome.is_void)
        {
            let black = self.store.member(&tie.club, black).await?.ratings.of(kind);
            let white = self.store.member(&tie.club, white).await?.ratings.of(kind);
            let before = ByColor { black, white };
            ratings = table.ratings_after(before).map(|after| [before, after]);
        }
        Ok(Some(ClubEnding { members: tie.members.clone(), outcome, kind, ratings }))
    }
}
