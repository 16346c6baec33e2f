//! The migrations. A schema's version is the number of the last one that it has had.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr};

use super::sql::{Pool, on_either};

/// In order, from version 1. Listed here because sqlx's macros would build both drivers a second time.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("privacy", include_str!("../../migrations/0002_privacy.sql")),
    ("clubs", include_str!("../../migrations/0003_clubs.sql")),
    ("tournaments", include_str!("../../migrations/0004_tournaments.sql")),
];
pub(super) const LATEST: usize = MIGRATIONS.len();
pub(super) const TOO_NEW: &str = "another, probably newer, version of Dango wrote it";

impl Pool {
    pub(super) fn migrations(&self) -> Vec<Migration> {
        let clustered = if let Self::Sqlite(_) = self { "WITHOUT ROWID" } else { "" };
        let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
            let sql = AssertSqlSafe(sql.replace("/* clustered */", clustered)).into_sql_str();
            Migration::new(version, name.into(), MigrationType::Simple, sql, false)
        });
        migrations.collect()
    }

    /// Brings an older schema up to this version.
    pub(super) async fn migrate(&self, version: usize) -> Result<(), String> {
        let migrator = Migrator::with_migrations(self.migrations());
        let done = on_either!(self, pool => migrator.run_to(version as i64, pool).await);
        done.map_err(|cause| match cause {
            MigrateError::VersionMissing(_) | MigrateError::VersionMismatch(_) => TOO_NEW.into(),
            other => other.to_string(),
        })
    }

    pub(super) async fn version(&self) -> sqlx::Result<usize> {
        let last = "SELECT max(version) FROM _sqlx_migrations";
        let last: i64 = on_either!(self, pool => sqlx::query_scalar(last).fetch_one(pool).await)?;
        Ok(last as usize)
    }
}
