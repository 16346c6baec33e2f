//! `dango puzzles`: write the built-in puzzles as SGF.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dango_lesson::{Puzzle, Theme};

use crate::flags::{Lang, write_file};

/// Write the built-in puzzles, with their solutions, as one SGF collection
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dango puzzles --theme ladder --theme net --out catching.sgf")]
pub(crate) struct Args {
    /// The file to write; - is standard output
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Only this theme; may be repeated
    #[arg(long, value_name = "NAME", value_parser = theme())]
    theme: Vec<Theme>,
    /// The language of the tasks
    #[arg(long, value_enum, default_value = "en")]
    lang: Lang,
}

pub(crate) fn theme() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::all().map(Theme::code)).try_map(|name| name.parse::<Theme>())
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut collection = String::new();
    for puzzle in Puzzle::built_in()
        .iter()
        .filter(|puzzle| args.theme.is_empty() || args.theme.contains(&puzzle.theme))
    {
        let problem = puzzle.problem().context("a built-in puzzle can't be read")?;
        collection += &problem
            .to_solved_sgf(args.lang.into())
            .with_context(|| format!("puzzle {}", puzzle.id))?;
    }
    write_file(&args.out, collection.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
