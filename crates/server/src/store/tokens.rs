//! The tokens of a seat beyond its first: links for other devices, and replacements.

use super::Store;
use super::sql::sql;
use crate::error::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenRole {
    Owner,
    /// Plays like the owner, but can't take the seat back.
    Link,
}

impl Store {
    /// The hash by which a token's seat is known, and the token's role. `None` if it was revoked.
    pub(crate) async fn token(&self, hash: &str) -> Result<Option<(String, TokenRole)>, Problem> {
        let find = sql("SELECT seat_hash, role FROM tokens WHERE hash = $1").bind(hash);
        Ok(match self.read::<(String, String)>(find).await?.pop() {
            None => Some((hash.to_owned(), TokenRole::Owner)),
            Some((seat, role)) if role == "owner" => Some((seat, TokenRole::Owner)),
            Some((seat, role)) if role == "link" => Some((seat, TokenRole::Link)),
            Some(_) => None,
        })
    }

    pub(crate) async fn add_link_token(&self, seat_hash: &str, hash: &str) -> Result<(), Problem> {
        let add = sql("INSERT INTO tokens (hash, seat_hash, role) VALUES ($1, $2, 'link')
            ON CONFLICT DO NOTHING RETURNING CAST(1 AS BIGINT)");
        self.write(add.bind(hash).bind(seat_hash)).await.map(drop)
    }

    /// Makes a new token the seat's only one. False if that token has been used before.
    pub(crate) async fn replace_tokens(
        &self,
        id: &str,
        seat_hash: &str,
        hash: &str,
    ) -> Result<bool, Problem> {
        let add = sql("INSERT INTO tokens (hash, seat_hash, role) VALUES ($1, $2, 'owner')
            ON CONFLICT DO NOTHING RETURNING CAST(1 AS BIGINT)");
        let revoke_first =
            sql("INSERT INTO tokens (hash, seat_hash, role) VALUES ($1, $1, 'revoked')
            ON CONFLICT DO NOTHING");
        let revoke_rest =
            sql("UPDATE tokens SET role = 'revoked' WHERE seat_hash = $1 AND hash <> $2");
        let tell =
            sql("UPDATE games SET token_changes = token_changes + 1, revision = revision + 1
            WHERE id = $1");
        let write = add.bind(hash).bind(seat_hash).then([
            revoke_first.bind(seat_hash),
            revoke_rest.bind(seat_hash).bind(hash),
            tell.bind(id),
        ]);
        Ok(self.revise(id, write).await?.is_some())
    }
}
