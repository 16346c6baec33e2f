//! A club's members.

use dango_app::secret;
use dango_club::{Kind, Rating};
use serde::de::DeserializeOwned;

use super::Store;
use super::clubs::club_advance;
use super::players::{key_replacement, player_row};
use super::sql::{Statement, json, sql};
use crate::clubs::{
    Club, ClubRatings, HERE_FOR_MS, Member, MemberNotes, NewMember, Role, club_changed, not_in_club,
};
use crate::error::Problem;
use crate::players::{Key, NewPlayer, OwnRatings};
use crate::uptime::wall_ms;

macro_rules! members {
    ($rest:literal) => {
        sql(concat!(
            "SELECT members.id, player_id, members.name, role, dango_rating, go_rating, games, wins,
                seen_ms, playing, ratings, weak_themes
            FROM members LEFT JOIN players ON players.id = player_id WHERE club_id = $1 ",
            $rest
        ))
    };
}

type Text = Option<String>;
type Row = (String, Text, Text, String, Text, Text, i64, i64, Option<i64>, Text, Text, Text);

/// What a teacher changes of a member.
#[derive(Default)]
pub(crate) struct MemberChange {
    pub(crate) name: Option<String>,
    pub(crate) role: Option<Role>,
    pub(crate) ratings: Option<ClubRatings>,
}

impl Store {
    /// Those who have not left, in no order.
    pub(crate) async fn present_members(&self, club: &str) -> Result<Vec<Member>, Problem> {
        let rows = self.read(members!("AND role <> 'former'").bind(club)).await?;
        Ok(rows.into_iter().map(member_from).collect())
    }

    /// It may be one who has left.
    pub(crate) async fn member(&self, club: &str, id: &str) -> Result<Member, Problem> {
        if !secret::is_id(id) {
            return Err(not_in_club());
        }
        let mut rows = self.read(members!("AND members.id = $2").bind(club).bind(id)).await?;
        rows.pop().map(member_from).ok_or_else(not_in_club)
    }

    /// Adds them all, unless the club has changed since `revision`.
    pub(crate) async fn add_members(
        &self,
        club: &str,
        revision: Option<i64>,
        added: &[NewMember],
    ) -> Result<(), Problem> {
        let mut rows = Vec::new();
        for NewMember { id, player, role, ratings } in added {
            rows.push(player_row(player, Some(club)));
            rows.push(member_row(id, club, (&player.id, &player.name), *role));
            rows.extend(ratings.iter().flat_map(|ratings| both_ratings(id, *ratings)));
        }
        self.write(club_advance(club, revision).then(rows))
            .await?
            .map(drop)
            .ok_or_else(club_changed)
    }

    /// A player of the club's making is renamed with its member, and is deleted on leaving if its
    /// card was never used.
    pub(crate) async fn change_member(
        &self,
        club: &Club,
        member: &Member,
        MemberChange { name, role, ratings }: MemberChange,
    ) -> Result<(), Problem> {
        let change =
            "UPDATE members SET name = coalesce($2, name), role = coalesce($3, role) WHERE id = $1";
        let mut rows =
            vec![sql(change).bind(&*member.id).bind(name.as_deref()).bind(role.map(name_of))];
        rows.extend(ratings.into_iter().flat_map(|ratings| both_ratings(&member.id, ratings)));
        let of_player = |text| sql(text).bind(member.player.as_deref()).bind(&*club.id);
        if let Some(name) = &name {
            let rename =
                "UPDATE players SET name = $3 WHERE id = $1 AND made_by = $2 AND name = $4";
            rows.push(of_player(rename).bind(&**name).bind(&*member.name));
        }
        if role == Some(Role::Former) {
            rows.push(of_player(
                "DELETE FROM players WHERE id = $1 AND made_by = $2 AND seen_ms = 0",
            ));
            rows.push(
                sql("UPDATE members SET name = NULL WHERE id = $1 AND player_id IS NULL")
                    .bind(&*member.id),
            );
        }
        self.write_to_club(club, rows).await
    }

    /// Gives each member a new key, and says which.
    ///
    /// A key opens all that its player has. So only a player of the club's making, who teaches
    /// nowhere else, keeps their data. Any other's place in the club goes to a new player.
    pub(crate) async fn reissue(
        &self,
        club: &Club,
        members: &[Member],
    ) -> Result<Vec<Key>, Problem> {
        let own = sql("SELECT player_id FROM members JOIN players ON players.id = player_id
            WHERE club_id = $1 AND made_by = $1 AND NOT EXISTS (SELECT 1 FROM members AS other
                WHERE other.player_id = players.id AND other.role = 'teacher' AND other.club_id <> $1)");
        let own = self.ids(own.bind(&*club.id)).await?;
        let (mut rows, mut keys) = (Vec::new(), Vec::new());
        for member in members {
            let new = NewPlayer::named(&member.name)?;
            rows.extend(match member.player.as_ref().filter(|player| own.contains(player)) {
                Some(player) => key_replacement(player, &new.key, None),
                None => {
                    let seat = sql("UPDATE members SET player_id = $2 WHERE id = $1");
                    [player_row(&new, Some(&club.id)), seat.bind(&*member.id).bind(&*new.id)]
                }
            });
            keys.push(new.key);
        }
        self.write_to_club(club, rows).await.map(|()| keys)
    }

    /// Writes all the rows or, if the club has changed since it was read, none.
    pub(super) async fn write_to_club(
        &self,
        club: &Club,
        rows: Vec<Statement>,
    ) -> Result<(), Problem> {
        let write = club_advance(&club.id, Some(club.revision)).then(rows);
        self.write(write).await?.map(drop).ok_or_else(club_changed)
    }
}

fn member_from(row: Row) -> Member {
    fn parsed<T: DeserializeOwned>(text: Text) -> Option<T> {
        serde_json::from_str(&text?).ok()
    }
    let (id, player, name, role, dango, go, games, wins, seen, playing, own, weak_themes) = row;
    let (own, seen) = (parsed::<OwnRatings>(own).unwrap_or_default(), seen.filter(|&ms| ms > 0));
    let rating = |stored, own, kind: Kind| {
        parsed(stored).or(own).unwrap_or(Rating::guessed(kind.newcomer()))
    };
    Member {
        id,
        name: name.unwrap_or_default(),
        role: role_named(&role),
        here: seen.is_some_and(|seen| wall_ms() - seen < HERE_FOR_MS),
        ratings: ClubRatings {
            dango: rating(dango, own.dango, Kind::Dango),
            go: rating(go, own.go, Kind::Go),
        },
        games,
        wins,
        notes: Some(MemberNotes {
            seen,
            own_ratings: own,
            weak_themes: parsed(weak_themes).unwrap_or_default(),
        }),
        player,
        playing,
    }
}

/// `player` is an id and a name. A player who is a member stays as they are.
pub(super) fn member_row(id: &str, club: &str, player: (&str, &str), role: Role) -> Statement {
    let add = sql("INSERT INTO members (id, club_id, player_id, name, role) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (club_id, player_id) DO UPDATE SET role = excluded.role WHERE members.role = 'former'");
    add.bind(id).bind(club).bind(player.0).bind(player.1).bind(name_of(role))
}

pub(super) fn rating_update(member: &str, kind: Kind, rating: Rating) -> Statement {
    let update = sql(match kind {
        Kind::Dango => "UPDATE members SET dango_rating = $2 WHERE id = $1",
        Kind::Go => "UPDATE members SET go_rating = $2 WHERE id = $1",
    });
    update.bind(member).bind(&*json(&rating))
}

fn both_ratings(member: &str, ratings: ClubRatings) -> [Statement; 2] {
    [Kind::Dango, Kind::Go].map(|kind| rating_update(member, kind, ratings.of(kind)))
}

fn name_of(role: Role) -> &'static str {
    match role {
        Role::Teacher => "teacher",
        Role::Pupil => "pupil",
        Role::Former => "former",
    }
}

pub(super) fn role_named(name: &str) -> Role {
    [Role::Teacher, Role::Pupil].into_iter().find(|&it| name_of(it) == name).unwrap_or(Role::Former)
}
