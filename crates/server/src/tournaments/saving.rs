//! The one path by which a tournament changes: read it, change it, and store it with its new games.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::Arc;

use dango_app::table::{Entrant, Lineup, Table};
use futures_util::{StreamExt, stream};

use super::change::Pairing;
use super::{ClubTournament, TournamentEntry, tournament_changed};
use crate::clubs::Member;
use crate::error::Problem;
use crate::games::Games;

/// How often a change that names no revision is made anew, when others come first.
const TRIES: usize = 20;
const GAMES_AT_ONCE: usize = 8;

impl Games {
    /// `change` gets the club's members too, and gives the games to start, which count as made by
    /// `client`. With a `revision`, the change is refused unless the tournament is still at it.
    pub(crate) async fn change_tournament<F>(
        self: &Arc<Self>,
        [club, id]: [&str; 2],
        (revision, client): (Option<i64>, Option<IpAddr>),
        change: F,
    ) -> Result<(), Problem>
    where
        F: FnOnce(&mut ClubTournament, &[Member]) -> Result<Vec<Pairing>, Problem>
            + Clone
            + Send
            + 'static,
    {
        for _ in 0..TRIES {
            let mut found = self.store.tournament(club, id).await?;
            if revision.is_some_and(|revision| revision != found.revision) {
                break;
            }
            let (members, change) = (self.store.present_members(club).await?, change.clone());
            let work = move || change(&mut found, &members).map(|starting| (found, starting));
            let (mut changed, starting) = self.workers.run(work).await??;

            let mut started = Vec::new();
            for pairing in starting {
                client.map(|client| self.limiter.new_game(client)).transpose()?;
                started.push(self.table_for(&mut changed, pairing).await?);
            }
            if self.store.change_tournament(&changed, &started).await? {
                self.metrics.games.inc_by(started.len() as u64);
                self.annul_dropped_games(&changed).await;
                return Ok(());
            }
        }
        Err(tournament_changed())
    }

    async fn table_for(
        &self,
        tournament: &mut ClubTournament,
        (round, players): Pairing,
    ) -> Result<Table, Problem> {
        let content = &mut tournament.content;
        let (game, _) = content.game_with(content.tournament.game(round, players)?.handicap)?;
        let [black, white] = players.map(|player| {
            let entrant = &content.tournament.entrants()[player];
            Entrant { member: entrant.member.as_deref().unwrap_or_default(), name: &entrant.name }
        });
        let lineup =
            Lineup { club: &tournament.club, first: black, second: Some(white), homework: None };
        let table = self.club_table(game, lineup).await?;
        content.tournament.set_online(round, players, Some(table.header.id.clone()))?;
        Ok(table)
    }

    /// Ends the games under way that the tournament no longer has. The change is stored by now, so a
    /// failure here refuses nothing; the next change tries again.
    async fn annul_dropped_games(self: &Arc<Self>, tournament: &ClubTournament) {
        let kept: HashSet<_> =
            tournament.content.games().filter_map(|it| it.1.online.as_ref()).collect();
        let dropped =
            tournament.online.iter().filter(|(id, result)| result.is_none() && !kept.contains(id));
        let dropped = Vec::from_iter(dropped.map(|(id, _)| id.clone()));
        let annul = |id: String| async move {
            let annulled = async { self.annul(&self.load(&id).await?).await };
            if let Err(problem) = annulled.await {
                tracing::warn!(
                    game = id,
                    "a tournament's game was not annulled: {}",
                    problem.error
                );
            }
        };
        stream::iter(dropped).for_each_concurrent(GAMES_AT_ONCE, annul).await;
    }

    /// A member's lines in the standings of all their tournaments.
    pub(crate) async fn tournament_entries(
        &self,
        club: &str,
        member: &str,
    ) -> Result<Vec<TournamentEntry>, Problem> {
        let mut entries = Vec::new();
        for id in self.store.tournaments_of(club, member).await? {
            entries.extend(self.store.tournament(club, &id).await?.entry_of(member));
        }
        Ok(entries)
    }

    /// Takes out of a club's tournaments what a wall list said about a member.
    pub(crate) async fn forget_entrant(
        self: &Arc<Self>,
        club: &str,
        member: &str,
    ) -> Result<(), Problem> {
        for id in self.store.tournaments_of(club, member).await? {
            let member = Some(member.to_owned());
            let forget = move |found: &mut ClubTournament, _: &[Member]| {
                let entrants = found.content.tournament.entrants_mut().iter_mut();
                for entrant in entrants.filter(|entrant| entrant.member == member) {
                    (entrant.country, entrant.club, entrant.pin) = (None, None, None);
                }
                Ok(Vec::new())
            };
            self.change_tournament([club, &id], (None, None), forget).await?;
        }
        Ok(())
    }
}
