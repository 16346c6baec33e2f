//! `dango backup`: copy all games to a file, or back from one.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use dango_server::{Database, copy_games};

use crate::serve::DatabaseFlag;

/// Copy all games to a file, safely while they are being played
///
/// The file is an SQLite database, whichever kind the games are kept in.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  dango backup monday.db\n  dango backup --restore monday.db --database postgres://dango@localhost/dango"
)]
pub(crate) struct Args {
    #[command(flatten)]
    database: DatabaseFlag,
    /// Copy the other way: from FILE into the database, which must have no games and no server
    #[arg(long)]
    restore: bool,
    /// The backup; an existing file is never overwritten
    file: PathBuf,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    // The messages name the file, and so would repeat a URL's password.
    let is_url = args.file.to_string_lossy().contains("://");
    ensure!(!is_url, "a backup is a file; give the database's URL with --database");
    let (database, runtime) = (args.database.chosen()?, tokio::runtime::Runtime::new()?);
    let (games, place) = if args.restore {
        let backup = Database::Sqlite(args.file);
        (runtime.block_on(copy_games(&backup, &database))?, database.to_string())
    } else {
        (runtime.block_on(save(&database, &args.file))?, args.file.display().to_string())
    };
    writeln!(io::stdout(), "Games copied to {place}: {games}")?;
    Ok(ExitCode::SUCCESS)
}

/// Writes to a temporary file and renames it, so that a partial backup never has the final name.
async fn save(database: &Database, file: &Path) -> anyhow::Result<u64> {
    ensure!(!file.exists(), "{} exists already; choose another name", file.display());
    let partial = file.with_added_extension(format!("{}.partial", std::process::id()));
    let copied = copy_games(database, &Database::Sqlite(partial.clone())).await;
    let named = copied.map_err(anyhow::Error::from).and_then(|games| {
        fs::rename(&partial, file).with_context(|| format!("can't write {}", file.display()))?;
        Ok(games)
    });
    if named.is_err() {
        let _ = fs::remove_file(partial);
    }
    named
}
