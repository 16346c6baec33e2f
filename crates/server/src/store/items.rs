//! What players' browsers store.

use std::collections::HashMap;

use super::Store;
use super::sql::{json, sql};
use crate::error::Problem;
use crate::players::{Item, Items};

const GAME_PREFIX: &str = "dango.game.";

impl Store {
    /// The items that have changed since a revision.
    pub(crate) async fn items_since(&self, player: &str, since: i64) -> Result<Vec<Item>, Problem> {
        let find = sql("SELECT name, content FROM items
            WHERE player_id = $1 AND revision > $2 ORDER BY name");
        let rows = self.read(find.bind(player).bind(since)).await?;
        Ok(rows.into_iter().map(|(key, value)| Item { key, value }).collect())
    }

    pub(crate) async fn item_sizes(&self, player: &str) -> Result<HashMap<String, i64>, Problem> {
        let find = sql("SELECT name, bytes FROM items WHERE player_id = $1").bind(player);
        Ok(self.read::<(String, i64)>(find).await?.into_iter().collect())
    }

    /// Gives the new revision, or `None` if the changes were not made to the present one.
    pub(crate) async fn change_items(
        &self,
        player: &str,
        changes: &Items,
    ) -> Result<Option<i64>, Problem> {
        let advance = sql("UPDATE players SET revision = revision + 1,
                ratings = coalesce($3, ratings), weak_themes = coalesce($4, weak_themes)
            WHERE id = $1 AND revision = $2 RETURNING revision")
        .bind(player)
        .bind(changes.revision)
        .bind(changes.ratings().as_ref().map(json).as_deref())
        .bind(changes.weak_themes().as_ref().map(json).as_deref());
        let rows = changes.items.iter().map(|item| {
            sql("INSERT INTO items (player_id, name, revision, bytes, content)
                VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player_id, name) DO UPDATE
                SET revision = excluded.revision, bytes = excluded.bytes, content = excluded.content")
            .bind(player)
            .bind(&*item.key)
            .bind(changes.revision.saturating_add(1))
            .bind(item.bytes())
            .bind(item.value.as_deref())
        });
        self.write(advance.then(rows)).await
    }

    /// The games that a player's browsers have seats in, each with its tokens. The most recently
    /// changed come first.
    pub(crate) async fn stored_seats(
        &self,
        player: &str,
        most: i64,
    ) -> Result<Vec<(String, Vec<String>)>, Problem> {
        let find = sql("SELECT name, content FROM items
            WHERE player_id = $1 AND substr(name, 1, length($2)) = $2 AND content IS NOT NULL
            ORDER BY revision DESC LIMIT $3");
        let rows = self.read(find.bind(player).bind(GAME_PREFIX).bind(most)).await?;
        let seats = rows.into_iter().map(|(key, value)| Item { key, value }).filter_map(|item| {
            let game = item.json();
            let tokens = [&game["seats"]["b"], &game["seats"]["w"], &game["joining"]];
            let tokens =
                Vec::from_iter(tokens.into_iter().flat_map(|it| it.as_str().map(From::from)));
            let id = item.key.strip_prefix(GAME_PREFIX)?.to_owned();
            (!tokens.is_empty()).then_some((id, tokens))
        });
        Ok(seats.collect())
    }

    /// One item of each of a club's members who has it, or of only one member.
    pub(crate) async fn items_of_members(
        &self,
        club: &str,
        member: Option<&str>,
        key: &str,
    ) -> Result<Vec<(String, Item)>, Problem> {
        let find = sql("SELECT id, content FROM members
            JOIN items ON items.player_id = members.player_id AND items.name = $3
            WHERE club_id = $1 AND id = coalesce($2, id) AND role <> 'former'");
        let rows = self.read(find.bind(club).bind(member).bind(key)).await?.into_iter();
        Ok(rows.map(|(member, value)| (member, Item { key: key.to_owned(), value })).collect())
    }
}
