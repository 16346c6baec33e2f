//! Which seat a token is for; joining a game; and lending a seat to another device.

use std::sync::Arc;

use dango_app::table::Table;
use dango_app::{Error, secret};
use dango_rules::Color;

use super::{Games, SharedTable};
use crate::error::Problem;
use crate::store::TokenRole;

/// A seat, as one token holds it.
pub(crate) struct Seat {
    pub(crate) color: Color,
    pub(crate) role: TokenRole,
    token: String,
    /// Of the seat's first token. It names the seat in this game and in its rematches.
    hash: String,
}

impl Games {
    pub(crate) async fn seat(&self, table: &Table, token: &str) -> Result<Option<Seat>, Problem> {
        let found = match table.club() {
            // Anybody could have registered a member's token as that of a seat elsewhere.
            Some(_) => Some((secret::hash(token), TokenRole::Owner)),
            None => self.store.token(&secret::hash(token)).await?,
        };
        Ok(found.and_then(|(hash, role)| {
            Some(Seat { color: table.seat(&hash)?, role, token: token.to_owned(), hash })
        }))
    }

    pub(crate) async fn seat_or_refusal(
        &self,
        table: &Table,
        token: Option<&str>,
    ) -> Result<Seat, Problem> {
        let seat = self.seat(table, token.ok_or_else(Error::no_token)?).await?;
        Ok(seat.ok_or_else(Error::wrong_token)?)
    }

    /// Gives the free seat to this token. Asking again with the same token gives the same seat.
    pub(crate) async fn join(
        self: &Arc<Self>,
        mut table: SharedTable,
        name: Option<String>,
        token: &str,
    ) -> Result<Color, Problem> {
        if let Some(seat) = self.seat(&table, token).await? {
            return Ok(seat.color);
        }
        self.check_is_unused(token).await?;
        let joined = async {
            let now = self.context_in_time(&table, true).await?.now;
            self.commit(table.join(name, token, now)?, None, None).await
        };
        match joined.await {
            Err(problem) if !problem.is_conflict() => return Err(problem),
            _ => table = self.load(&table.header.id).await?,
        }
        Ok(table.seat(&secret::hash(token)).ok_or_else(Error::seat_taken)?)
    }

    /// A token for another device. It is the same each time, until the seat is taken back.
    pub(crate) async fn link_token(&self, seat: Seat) -> Result<String, Problem> {
        if seat.role == TokenRole::Link {
            return Ok(seat.token);
        }
        let link = secret::link_token(&seat.token);
        self.store.add_link_token(&seat.hash, &secret::hash(&link)).await?;
        Ok(link)
    }

    /// Revokes every token of the seat, the owner's too, since that may have been copied.
    pub(crate) async fn take_seat_back(
        &self,
        id: &str,
        seat: &Seat,
        new_token: &str,
    ) -> Result<(), Problem> {
        if seat.role != TokenRole::Owner {
            let cause = "only the device that made the link can take the seat back";
            return Err(Problem::illegal("not-the-owner", cause));
        }
        let hash = secret::hash(new_token);
        if hash == seat.hash || !self.store.replace_tokens(id, &seat.hash, &hash).await? {
            return Err(used_token());
        }
        self.refresh(id).await;
        Ok(())
    }

    async fn check_is_unused(&self, token: &str) -> Result<(), Problem> {
        let hash = secret::hash(token);
        let seat = self.store.token(&hash).await?;
        seat.filter(|(seat_hash, _)| *seat_hash == hash).map(drop).ok_or_else(used_token)
    }
}

fn used_token() -> Problem {
    Problem::illegal("bad-request", "this token has been used before: make a new one")
}
