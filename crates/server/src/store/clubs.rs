//! Clubs, and the places that players have in them.

use super::Store;
use super::members::{member_row, role_named};
use super::sql::{Statement, json, sql};
use crate::clubs::{Club, MAX_MEMBERS, Membership, Role, Showing};
use crate::error::Problem;
use crate::players::{Key, Player};
use crate::random;
use crate::uptime::wall_ms;

macro_rules! memberships {
    ($rest:literal) => {
        sql(concat!(
            "SELECT members.id, role, clubs.id, clubs.name, has_chat, invitation_hash, revision,
                showing, shown_ms
            FROM members JOIN clubs ON clubs.id = club_id ",
            $rest
        ))
    };
}

impl Store {
    /// Makes a club with its first teacher, and gives its id.
    pub(crate) async fn add_club(&self, name: &str, teacher: &Player) -> Result<String, Problem> {
        let id = random::id()?;
        let add = "INSERT INTO clubs (id, created_ms, name) VALUES ($1, $2, $3) RETURNING revision";
        let member = member_row(&random::id()?, &id, (&teacher.id, &teacher.name), Role::Teacher);
        self.write(sql(add).bind(&*id).bind(wall_ms()).bind(name).then([member])).await.map(|_| id)
    }

    /// The place in a club of a device's player, unless they have none or have left.
    pub(crate) async fn membership(
        &self,
        device: &str,
        club: &str,
    ) -> Result<Option<Membership>, Problem> {
        let find = memberships!(
            "JOIN devices ON devices.player_id = members.player_id
            WHERE hash = $1 AND club_id = $2 AND role <> 'former'"
        );
        Ok(self.read_memberships(find.bind(device).bind(club)).await?.pop())
    }

    /// All of a player's places, with those that they have left.
    pub(crate) async fn memberships(&self, player: &str) -> Result<Vec<Membership>, Problem> {
        let find = memberships!("WHERE player_id = $1 ORDER BY clubs.created_ms, clubs.id");
        self.read_memberships(find.bind(player)).await
    }

    async fn read_memberships(&self, find: Statement) -> Result<Vec<Membership>, Problem> {
        type Row = (String, String, String, String, i64, Option<String>, i64, Option<String>, i64);
        let rows = self.read::<Row>(find).await?.into_iter();
        let found =
            rows.map(|(id, role, club, name, chat, invitation, revision, showing, shown)| {
                let showing = showing.filter(|_| wall_ms() - shown < Showing::LASTS_MS);
                let club = Club {
                    id: club,
                    name,
                    has_chat: chat != 0,
                    has_invitation: invitation.is_some(),
                    revision,
                    showing: showing.and_then(|text| serde_json::from_str(&text).ok()),
                };
                Membership { id, role: role_named(&role), club }
            });
        Ok(found.collect())
    }

    /// The id and the name of every club.
    pub(crate) async fn club_names(&self) -> Result<Vec<(String, String)>, Problem> {
        self.read(sql("SELECT id, name FROM clubs ORDER BY created_ms, id")).await
    }

    pub(crate) async fn change_club(
        &self,
        club: &str,
        name: Option<&str>,
        has_chat: Option<bool>,
    ) -> Result<(), Problem> {
        let change =
            sql("UPDATE clubs SET name = coalesce($2, name), has_chat = coalesce($3, has_chat)
            WHERE id = $1 RETURNING revision");
        self.write(change.bind(club).bind(name).bind(has_chat.map(i64::from))).await.map(drop)
    }

    pub(crate) async fn set_invitation(
        &self,
        club: &str,
        code: Option<&Key>,
    ) -> Result<(), Problem> {
        let set = sql("UPDATE clubs SET invitation_hash = $2 WHERE id = $1 RETURNING revision");
        self.write(set.bind(club).bind(code.map(Key::hash).as_deref())).await.map(drop)
    }

    /// The club that a code invites to.
    pub(crate) async fn inviting_club(&self, code: &Key) -> Result<Option<String>, Problem> {
        let find = sql("SELECT id FROM clubs WHERE invitation_hash = $1").bind(&*code.hash());
        Ok(self.ids(find).await?.pop())
    }

    /// Makes a player a pupil, unless they are a member. One who has left gets their results back.
    /// False if the club is full.
    pub(crate) async fn join_club(&self, club: &str, player: &Player) -> Result<bool, Problem> {
        let hold = sql("UPDATE clubs SET revision = revision + 1 WHERE id = $1 AND $3 > (
                SELECT count(*) FROM members WHERE club_id = $1 AND role <> 'former' AND player_id <> $2)
            RETURNING revision");
        let hold = hold.bind(club).bind(&*player.id).bind(MAX_MEMBERS as i64);
        let add = member_row(&random::id()?, club, (&player.id, &player.name), Role::Pupil);
        Ok(self.write(hold.then([add])).await?.is_some())
    }

    pub(crate) async fn show(&self, club: &str, showing: Option<&Showing>) -> Result<(), Problem> {
        let show =
            sql("UPDATE clubs SET showing = $2, shown_ms = $3 WHERE id = $1 RETURNING revision");
        self.write(show.bind(club).bind(showing.map(json).as_deref()).bind(wall_ms()))
            .await
            .map(drop)
    }

    /// Deletes a club with all that refers to it. False while it has games.
    pub(crate) async fn erase_club(&self, club: &str) -> Result<bool, Problem> {
        let delete = sql("DELETE FROM clubs
            WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM club_games WHERE club_id = $1)
            RETURNING revision");
        let unused = sql("DELETE FROM players WHERE made_by = $1 AND seen_ms = 0");
        Ok(self.write(delete.bind(club).then([unused.bind(club)])).await?.is_some())
    }
}

/// The guard of a write that holds only while the club is at this revision, or with `None` at any.
pub(super) fn club_advance(club: &str, revision: Option<i64>) -> Statement {
    let advance = sql("UPDATE clubs SET revision = revision + 1
        WHERE id = $1 AND revision = coalesce($2, revision) RETURNING revision");
    advance.bind(club).bind(revision)
}
