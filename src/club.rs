//! `dango club`: the operator's way into a club whose teachers have lost their keys.

use std::io::{self, Write};
use std::process::ExitCode;

use dango_server::{list_clubs, recover_club};

use crate::serve::DatabaseFlag;

/// List a server's clubs, or give one a teacher's key
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  dango club list\n  dango club recover 'School 57' --teacher 'Maria Petrova'"
)]
pub(crate) struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Show each club's id, name, number of members and teachers, between tabs
    #[command(
        after_help = "Example:\n  dango club list --database sqlite:///var/lib/dango/games.db"
    )]
    List {
        #[command(flatten)]
        database: DatabaseFlag,
    },
    /// Print a new key for a teacher of a club; the server may be running
    #[command(after_help = "Example:\n  dango club recover 'School 57' --teacher 'Maria Petrova'")]
    Recover {
        /// The club's id or name
        club: String,
        /// A teacher of this name loses the old key and is signed out everywhere; if there is none, one is added
        #[arg(long, value_name = "NAME")]
        teacher: String,
        #[command(flatten)]
        database: DatabaseFlag,
    },
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (runtime, mut out) = (tokio::runtime::Runtime::new()?, io::stdout());
    match args.job {
        Job::List { database } => {
            for club in runtime.block_on(list_clubs(&database.chosen()?))? {
                let teachers = club.teachers.join(", ");
                writeln!(out, "{}\t{}\t{}\t{teachers}", club.id, club.name, club.members)?;
            }
        }
        Job::Recover { club, teacher, database } => {
            let found = runtime.block_on(recover_club(&database.chosen()?, &club, &teacher))?;
            let what = if found.is_new { "a new teacher" } else { "the teacher" };
            writeln!(io::stderr(), "The key of {what} of {}, to type at /player:", found.club)?;
            writeln!(out, "{}", found.key)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
