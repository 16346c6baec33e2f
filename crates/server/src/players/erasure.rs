//! Erasing a player, and a club. The games go first, so whatever is interrupted can be asked for again.

use std::collections::HashSet;
use std::sync::Arc;

use dango_app::secret;
use dango_app::table::Table;
use dango_rules::Color;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::Player;
use crate::clubs::{Role, club_changed};
use crate::error::Problem;
use crate::games::Games;
use crate::store::TokenRole;

const GAMES_AT_ONCE: usize = 8;

/// A game, and the tokens that a player holds in it.
type Seats = (String, Vec<String>);

impl Games {
    /// A game that the player had alone is deleted. One that is also somebody else's, or a club's,
    /// loses the player's name and chat.
    pub(crate) async fn erase_player(self: &Arc<Self>, player: &Player) -> Result<(), Problem> {
        let memberships = self.store.memberships(&player.id).await?;
        let mut waiting: Vec<Seats> = Vec::new();
        for member in &memberships {
            self.forget_entrant(&member.club.id, &member.id).await?;
            let games = self.store.games_of_member(&member.id, 0, i64::MAX).await?;
            let token = secret::member_token(&member.id);
            waiting.extend(games.into_iter().map(|game| (game.id, vec![token.clone()])));
        }
        let in_clubs: HashSet<String> = waiting.iter().map(|(id, _)| id.clone()).collect();
        let others = self.store.stored_seats(&player.id, i64::MAX).await?;
        waiting.extend(others.into_iter().filter(|(id, _)| !in_clubs.contains(id)));

        let mut seen: HashSet<String> = waiting.iter().map(|(id, _)| id.clone()).collect();
        while !waiting.is_empty() {
            let leaving = stream::iter(waiting).map(|seats| {
                let is_in_club = in_clubs.contains(&seats.0);
                self.leave_game(seats, is_in_club)
            });
            let rematches: Vec<_> = leaving.buffer_unordered(GAMES_AT_ONCE).try_collect().await?;
            waiting = rematches.into_iter().flatten().collect();
            waiting.retain(|(id, _)| seen.insert(id.clone()));
        }

        for member in memberships.iter().filter(|member| member.role == Role::Teacher) {
            if self.store.present_members(&member.club.id).await?.len() == 1 {
                self.erase_club(&member.club.id).await?;
            }
        }
        self.store.erase_player(&player.id).await
    }

    /// Gives the game's rematch, which the same tokens hold.
    async fn leave_game(
        &self,
        (id, tokens): Seats,
        is_in_club: bool,
    ) -> Result<Option<Seats>, Problem> {
        let table = match self.find(&id).await {
            // Nobody can read it, and it must not keep the rest from being erased.
            Err(problem) if problem.is_damage() => None,
            found => found?,
        };
        // The token of a club's seat is no secret, so holding it proves nothing.
        let Some(table) = table.filter(|table| table.club().is_some() == is_in_club) else {
            return Ok(None);
        };
        let mut colors = Vec::new();
        for token in &tokens {
            let seat = self.seat(&table, token).await?;
            colors.extend(seat.filter(|it| it.role == TokenRole::Owner).map(|seat| seat.color));
        }
        colors.dedup();
        match colors[..] {
            [] => return Ok(None),
            [color] if is_in_club || table.is_shared() => self.forget_name(&table, color).await?,
            _ => self.store.erase_game(&id).await?,
        }
        Ok(table.rematch_id().map(|id| (id.to_owned(), tokens)))
    }

    async fn forget_name(&self, table: &Table, color: Color) -> Result<(), Problem> {
        self.store.forget_name(&table.header.id, color).await?;
        self.refresh(&table.header.id).await;
        Ok(())
    }

    /// Its players stay, unless their cards were never used.
    pub(crate) async fn erase_club(&self, club: &str) -> Result<(), Problem> {
        let games = stream::iter(self.store.club_game_ids(club).await?).map(Ok);
        let erase = |id: String| async move { self.store.erase_game(&id).await };
        games.try_for_each_concurrent(GAMES_AT_ONCE, erase).await?;
        self.store.erase_club(club).await?.then_some(()).ok_or_else(club_changed)
    }
}
