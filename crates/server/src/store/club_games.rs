//! Which games are a club's, and their results. Lists are read from here, and replay no game.

use dango_app::table::Table;
use dango_rules::{ByColor, Color};

use super::Store;
use super::games::insertion;
use super::members::rating_update;
use super::sql::{Statement, sql};
use crate::clubs::{Club, ClubEnding, ClubGame, ClubSide, OpenGame};
use crate::error::Problem;

/// More than a full club plays at once. Older ones have been abandoned.
const MOST_OPEN: i64 = 1000;

macro_rules! club_games {
    ($condition:literal) => {
        sql(concat!(
            "SELECT game_id, listed.created_ms, setup, result, moves,
                black_id, black.name, black_rating, black_change,
                white_id, white.name, white_rating, white_change
            FROM (SELECT * FROM club_games WHERE ",
            $condition,
            " ORDER BY created_ms DESC, game_id LIMIT $3 OFFSET $2) AS listed
            JOIN games ON games.id = game_id
            LEFT JOIN members AS black ON black.id = black_id
            LEFT JOIN members AS white ON white.id = white_id
            ORDER BY listed.created_ms DESC, game_id"
        ))
    };
}

type Text = Option<String>;
type Number = Option<i64>;
type Row =
    (String, i64, String, Text, Number, Text, Text, Number, Number, Text, Text, Number, Number);

impl Store {
    /// Stores all the games or, if the club has changed since it was read, none.
    pub(crate) async fn create_round(&self, club: &Club, tables: &[Table]) -> Result<(), Problem> {
        self.write_to_club(club, game_rows(tables)?).await
    }

    /// The newest first.
    pub(crate) async fn games_of_club(
        &self,
        club: &str,
        skip: i64,
        most: i64,
    ) -> Result<Vec<ClubGame>, Problem> {
        self.club_games(club_games!("club_id = $1").bind(club).bind(skip).bind(most)).await
    }

    pub(crate) async fn games_of_member(
        &self,
        member: &str,
        skip: i64,
        most: i64,
    ) -> Result<Vec<ClubGame>, Problem> {
        let find = club_games!("black_id = $1 OR white_id = $1");
        self.club_games(find.bind(member).bind(skip).bind(most)).await
    }

    async fn club_games(&self, find: Statement) -> Result<Vec<ClubGame>, Problem> {
        let side = |member, name, rating, change| ClubSide { member, name, rating, change };
        let games = self.read::<Row>(find).await?.into_iter().map(|row| ClubGame {
            id: row.0,
            created: row.1,
            terms: serde_json::from_str(&row.2).unwrap_or_default(),
            result: row.3,
            moves: row.4,
            sides: ByColor {
                black: side(row.5, row.6, row.7, row.8),
                white: side(row.9, row.10, row.11, row.12),
            },
        });
        Ok(games.collect())
    }

    /// The oldest first.
    pub(crate) async fn club_game_ids(&self, club: &str) -> Result<Vec<String>, Problem> {
        let find =
            sql("SELECT game_id FROM club_games WHERE club_id = $1 ORDER BY created_ms, game_id");
        self.ids(find.bind(club)).await
    }

    /// The games that have not ended, of a club or of one of its members. The newest come first.
    pub(crate) async fn open_games(
        &self,
        club: &str,
        member: Option<&str>,
    ) -> Result<Vec<OpenGame>, Problem> {
        let find = sql("SELECT club_games.game_id, black_id, white_id, homework_id,
                coalesce(at_ms, club_games.created_ms)
            FROM club_games JOIN games ON games.id = club_games.game_id
            LEFT JOIN entries ON entries.game_id = games.id AND entries.seq = games.seq
            WHERE club_id = $1 AND result IS NULL AND ($2 IS NULL OR $2 IN (black_id, white_id))
            ORDER BY club_games.created_ms DESC, club_games.game_id LIMIT $3");
        let find = find.bind(club).bind(member).bind(MOST_OPEN);
        let rows = self.read::<(String, Text, Text, Text, i64)>(find).await?.into_iter();
        let games = rows.map(|(id, black, white, homework, active_ms)| OpenGame {
            id,
            members: ByColor { black, white },
            homework,
            active_ms,
        });
        Ok(games.collect())
    }

    /// What a member has said in the club's games: each line with its game and its time.
    pub(crate) async fn chat_of_member(
        &self,
        member: &str,
    ) -> Result<Vec<(String, i64, String)>, Problem> {
        let find = sql("SELECT chat.game_id, at_ms, line
            FROM club_games JOIN chat ON chat.game_id = club_games.game_id
            WHERE (black_id = $1 AND color = 'b') OR (white_id = $1 AND color = 'w') ORDER BY at_ms, n");
        self.read(find.bind(member)).await
    }
}

/// The statements that store new games, to go into a write together with other rows.
pub(super) fn game_rows<'a>(
    tables: impl IntoIterator<Item = &'a Table>,
) -> Result<Vec<Statement>, Problem> {
    let mut rows = Vec::new();
    for table in tables {
        rows.push(insertion(table)?);
        rows.extend(club_row(table));
    }
    Ok(rows)
}

pub(super) fn club_row(table: &Table) -> Option<Statement> {
    let tie = table.club()?;
    let add = sql(
        "INSERT INTO club_games (game_id, club_id, created_ms, black_id, white_id, homework_id)
        VALUES ($1, $2, $3, $4, $5, $6)",
    )
    .bind(&*table.header.id)
    .bind(&*tie.club)
    .bind(table.header.created_ms)
    .bind(tie.members.black.as_deref())
    .bind(tie.members.white.as_deref());
    Some(add.bind(tie.homework.as_deref()))
}

pub(super) fn ending_rows(id: &str, ending: &ClubEnding) -> Vec<Statement> {
    let ClubEnding { members, outcome, kind, ratings } = ending;
    let note = sql("UPDATE club_games SET result = $2, winner = $3, moves = $4,
            black_rating = $5, black_change = $6, white_rating = $7, white_change = $8
        WHERE game_id = $1")
    .bind(id)
    .bind(&*outcome.text)
    .bind(outcome.winner.map(|color| color.to_string()).as_deref())
    .bind(i64::from(outcome.moves));
    let note = Color::BOTH.into_iter().fold(note, |note, color| {
        let values = ratings.map(|both| both.map(|at| at[color].value().round() as i64));
        note.bind(values.map(|[_, after]| after)).bind(values.map(|[before, after]| after - before))
    });

    let mut rows = vec![note];
    let mut colors = Color::BOTH;
    // In one order, so that two games of the same members can't wait for each other.
    colors.sort_by_key(|&color| &members[color]);
    for color in colors.into_iter().filter(|_| !outcome.is_void) {
        let Some(member) = members[color].as_deref() else { continue };
        let count = sql("UPDATE members SET games = games + 1, wins = wins + $2 WHERE id = $1");
        rows.push(count.bind(member).bind(i64::from(outcome.winner == Some(color))));
        rows.extend(ratings.map(|[_, after]| rating_update(member, *kind, after[color])));
    }
    rows
}
