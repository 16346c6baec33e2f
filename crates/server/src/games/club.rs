//! What differs in a club's game: only members see it, and a seat is its member's alone.

use std::sync::Arc;

use dango_app::table::{Lineup, NewGame, Table};
use dango_app::{Error, secret};

use super::{Games, SharedTable};
use crate::clubs::Membership;
use crate::error::Problem;

impl Games {
    /// Lets a request at a game, and for a club's game gives the asker's place in the club.
    ///
    /// `device` is a device's token. To an outsider there is no such game. The token of a club's
    /// seat only names it, so it counts from its own member alone.
    pub(crate) async fn admit(
        &self,
        table: &Table,
        device: Option<&str>,
        seat_token: Option<&str>,
    ) -> Result<Option<Membership>, Problem> {
        let Some(tie) = table.club() else { return Ok(None) };
        let device = secret::hash(device.ok_or_else(Error::no_such_game)?);
        let member =
            self.store.membership(&device, &tie.club).await?.ok_or_else(Error::no_such_game)?;
        if seat_token.is_some_and(|token| token != secret::member_token(&member.id)) {
            return Err(Error::wrong_token().into());
        }
        Ok(Some(member))
    }

    /// A club's game that is not stored yet.
    pub(crate) async fn club_table(
        &self,
        wanted: NewGame,
        lineup: Lineup<'_>,
    ) -> Result<Table, Problem> {
        Ok(wanted.into_club_table(lineup, self.timeouts, &mut self.context().await?)?)
    }

    pub(crate) async fn annul(self: &Arc<Self>, table: &SharedTable) -> Result<(), Problem> {
        let now = self.context_in_time(table, true).await?.now;
        self.commit(table.annul(now)?, None, None).await.map(drop)
    }
}
