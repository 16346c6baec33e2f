//! A club's tournaments.

use std::collections::HashMap;

use dango_app::table::Table;
use dango_club::tournament::Verdict;

use super::Store;
use super::club_games::game_rows;
use super::members::role_named;
use super::sql::{json, sql};
use crate::clubs::{Role, not_in_club};
use crate::error::Problem;
use crate::tournaments::{ClubTournament, Content, ListedTournament, MAX_TOURNAMENTS};

impl Store {
    pub(crate) async fn add_tournament(&self, new: &ClubTournament) -> Result<(), Problem> {
        let add = sql("INSERT INTO tournaments (id, club_id, created_ms, outline, content)
            SELECT $1, id, $3, $4, $5 FROM clubs
            WHERE id = $2 AND (SELECT count(*) FROM tournaments WHERE club_id = $2) < $6
            RETURNING revision");
        let add = add.bind(&*new.id).bind(&*new.club).bind(new.created_ms);
        let add = add.bind(&*json(&new.outline())).bind(&*json(&new.content));
        self.write(add.bind(MAX_TOURNAMENTS)).await?.map(drop).ok_or_else(|| {
            let cause = format_args!("a club keeps at most {MAX_TOURNAMENTS} tournaments");
            Problem::illegal("too-many-tournaments", cause)
        })
    }

    /// The newest first.
    pub(crate) async fn tournaments(&self, club: &str) -> Result<Vec<ListedTournament>, Problem> {
        let find = sql("SELECT id, created_ms, outline FROM tournaments
            WHERE club_id = $1 ORDER BY created_ms DESC, id");
        let rows = self.read::<(String, i64, String)>(find.bind(club)).await?.into_iter();
        rows.map(|(id, created, outline)| {
            let outline = serde_json::from_str(&outline).map_err(Problem::internal)?;
            Ok(ListedTournament { id, created, outline })
        })
        .collect()
    }

    /// The ids of the tournaments that a member has entered.
    pub(crate) async fn tournaments_of(
        &self,
        club: &str,
        member: &str,
    ) -> Result<Vec<String>, Problem> {
        let find =
            "SELECT id FROM tournaments WHERE club_id = $1 AND content LIKE $2 ORDER BY created_ms";
        self.ids(sql(find).bind(club).bind(&*format!("%\"member\":\"{member}\"%"))).await
    }

    /// With its members' names, and the results of its games on the server.
    pub(crate) async fn tournament(&self, club: &str, id: &str) -> Result<ClubTournament, Problem> {
        let find =
            "SELECT created_ms, revision, content FROM tournaments WHERE club_id = $1 AND id = $2";
        let row = self.read::<(i64, i64, String)>(sql(find).bind(club).bind(id)).await?.pop();
        let (created_ms, revision, content) = row.ok_or_else(not_in_club)?;
        let content = Content::from_stored(&content)
            .map_err(|cause| Problem::internal(format_args!("tournament {id}: {cause}")))?;

        // Read after the tournament, and so with every game and member that it names.
        let results = sql("SELECT game_id, result, winner
            FROM tournament_games JOIN club_games USING (game_id)
            WHERE tournament_id = $1 AND coalesce(result, '') <> 'Void'");
        let results =
            self.read::<(String, Option<String>, Option<String>)>(results.bind(id)).await?;
        let online = results.into_iter().map(|(game, result, winner)| {
            let verdict = result.map(|_| match winner.as_deref() {
                Some("b") => Verdict::Black,
                Some(_) => Verdict::White,
                None => Verdict::Jigo,
            });
            (game, verdict)
        });
        let members = sql("SELECT id, coalesce(name, ''), role FROM members WHERE club_id = $1");
        let members = self.read::<(String, String, String)>(members.bind(club)).await?.into_iter();
        let members: HashMap<_, _> = members
            .map(|(id, name, role)| (id, (name, role_named(&role) == Role::Former)))
            .collect();

        let (id, club, online) = (id.to_owned(), club.to_owned(), online.collect());
        let mut found = ClubTournament { id, club, created_ms, revision, content, online };
        found.catch_up(&members)?;
        Ok(found)
    }

    /// Stores a change together with the games that it starts. False, with nothing stored, if the
    /// tournament has changed since it was read.
    pub(crate) async fn change_tournament(
        &self,
        changed: &ClubTournament,
        started: &[Table],
    ) -> Result<bool, Problem> {
        let change =
            sql("UPDATE tournaments SET revision = revision + 1, outline = $3, content = $4
            WHERE id = $1 AND revision = $2 RETURNING revision");
        let change = change.bind(&*changed.id).bind(changed.revision);
        let change =
            change.bind(&*json(&changed.outline())).bind(&*json(&changed.content.to_store()));
        let ties = started.iter().map(|table| {
            let tie = sql("INSERT INTO tournament_games (game_id, tournament_id) VALUES ($1, $2)");
            tie.bind(&*table.header.id).bind(&*changed.id)
        });
        Ok(self.write(change.then(game_rows(started)?.into_iter().chain(ties))).await?.is_some())
    }

    /// Its games stay the club's.
    pub(crate) async fn erase_tournament(&self, club: &str, id: &str) -> Result<(), Problem> {
        let delete =
            sql("DELETE FROM tournaments WHERE club_id = $1 AND id = $2 RETURNING revision");
        self.write(delete.bind(club).bind(id)).await?.map(drop).ok_or_else(not_in_club)
    }
}
