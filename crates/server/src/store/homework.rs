//! A club's homework.

use super::Store;
use super::sql::{json, sql};
use crate::clubs::{Homework, HomeworkTask, not_in_club};
use crate::error::Problem;

const MAX_HOMEWORK: i64 = 100;

impl Store {
    pub(crate) async fn add_homework(
        &self,
        club: &str,
        homework: &Homework,
        task: &HomeworkTask,
    ) -> Result<(), Problem> {
        let add = sql("INSERT INTO homework (id, club_id, created_ms, outline, task)
            SELECT $1, id, $3, $4, $5 FROM clubs
            WHERE id = $2 AND (SELECT count(*) FROM homework WHERE club_id = $2) < $6
            RETURNING created_ms");
        let add = add.bind(&*homework.id).bind(club).bind(homework.created_ms);
        let added = self.write(add.bind(&*json(homework)).bind(&*json(task)).bind(MAX_HOMEWORK));
        added.await?.map(drop).ok_or_else(|| {
            let cause = format_args!("a club keeps at most {MAX_HOMEWORK} pieces of homework");
            Problem::illegal("too-much-homework", cause)
        })
    }

    /// All of a club's, the newest first, or only the one with this id.
    pub(crate) async fn homework(
        &self,
        club: &str,
        id: Option<&str>,
    ) -> Result<Vec<Homework>, Problem> {
        let find = sql("SELECT id, created_ms, outline FROM homework
            WHERE club_id = $1 AND id = coalesce($2, id) ORDER BY created_ms DESC, id");
        let rows = self.read::<(String, i64, String)>(find.bind(club).bind(id)).await?.into_iter();
        rows.map(|(id, created_ms, outline)| {
            Ok(Homework {
                id,
                created_ms,
                ..serde_json::from_str(&outline).map_err(Problem::internal)?
            })
        })
        .collect()
    }

    pub(crate) async fn homework_task(
        &self,
        club: &str,
        id: &str,
    ) -> Result<HomeworkTask, Problem> {
        let find = sql("SELECT task FROM homework WHERE club_id = $1 AND id = $2");
        let task = self.ids(find.bind(club).bind(id)).await?.pop().ok_or_else(not_in_club)?;
        serde_json::from_str(&task).map_err(Problem::internal)
    }

    pub(crate) async fn remove_homework(&self, club: &str, id: &str) -> Result<(), Problem> {
        let remove =
            sql("DELETE FROM homework WHERE club_id = $1 AND id = $2 RETURNING created_ms");
        self.write(remove.bind(club).bind(id)).await?.map(drop).ok_or_else(not_in_club)
    }

    /// The games that were made for it, the oldest first: each with its member, and once it has a
    /// result the number of its moves.
    pub(crate) async fn homework_games(
        &self,
        id: &str,
        member: Option<&str>,
    ) -> Result<Vec<(String, String, Option<i64>)>, Problem> {
        let find = sql("SELECT coalesce(black_id, white_id), game_id, moves FROM club_games
            WHERE homework_id = $1 AND coalesce(result, '') <> 'Void'
                AND ($2 IS NULL OR $2 IN (black_id, white_id))
            ORDER BY created_ms");
        self.read(find.bind(id).bind(member)).await
    }
}
