//! Statements that run on either database.

use serde::Serialize;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, PgPool, SqlSafeStr, SqlStr, SqlitePool};

#[derive(Clone, Debug)]
pub(super) enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Compiles the same code once for each database.
macro_rules! on_either {
    ($either:expr, $pool:ident => $body:expr) => {
        match $either {
            $crate::store::sql::Pool::Sqlite($pool) => $body,
            $crate::store::sql::Pool::Postgres($pool) => $body,
        }
    };
}

/// The sqlx query for a [`Statement`], made by `$make`, which is `query` or `query_as`.
macro_rules! bound {
    ($make:expr, $statement:expr) => {
        $statement.values.iter().fold($make($statement.sql.clone()), |query, value| match value {
            $crate::store::sql::Value::Number(number) => query.bind(*number),
            $crate::store::sql::Value::Text(text) => query.bind(text.as_deref()),
        })
    };
}

/// Runs the statements of a [`Write`] on a connection.
macro_rules! carry_out {
    ($write:expr, $connection:expr) => {
        async {
            let guard = $crate::store::sql::bound!(sqlx::query_as::<_, (i64,)>, $write.guard);
            let found = guard.fetch_all(&mut *$connection).await?.pop();
            for statement in $write.then.iter().filter(|_| found.is_some()) {
                $crate::store::sql::bound!(sqlx::query, statement)
                    .execute(&mut *$connection)
                    .await?;
            }
            Ok::<_, sqlx::Error>(found.map(|(number,)| number))
        }
    };
}

pub(super) use {bound, carry_out, on_either};

/// A row that either database can give.
pub(super) trait Row:
    for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin
{
}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin> Row for T {}

#[derive(Clone, Debug)]
pub(super) enum Value {
    Number(Option<i64>),
    Text(Option<String>),
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(Some(number))
    }
}

impl From<Option<i64>> for Value {
    fn from(number: Option<i64>) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Some(text).into()
    }
}

impl From<Option<&str>> for Value {
    fn from(text: Option<&str>) -> Self {
        Self::Text(text.map(String::from))
    }
}

/// SQL with the values of `$1`, `$2` and so on.
#[derive(Clone)]
pub(super) struct Statement {
    pub(super) sql: SqlStr,
    pub(super) values: Vec<Value>,
}

pub(super) fn sql(text: impl SqlSafeStr) -> Statement {
    Statement { sql: text.into_sql_str(), values: Vec::new() }
}

impl Statement {
    pub(super) fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }
}

/// The text of a column that holds JSON.
pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

/// Statements that take effect together or not at all.
pub(super) struct Write {
    /// Returns one number if it changed a row. If it changed none, the others are not run.
    pub(super) guard: Statement,
    pub(super) then: Vec<Statement>,
}

impl Statement {
    pub(super) fn then(self, then: impl IntoIterator<Item = Statement>) -> Write {
        Write { guard: self, then: then.into_iter().collect() }
    }
}

impl From<Statement> for Write {
    fn from(guard: Statement) -> Self {
        guard.then([])
    }
}
