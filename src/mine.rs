//! `dango mine`: make the file of built-in puzzles.

use std::path::PathBuf;
use std::process::ExitCode;

use dango_arena::mining::{Mining, quota};
use dango_lesson::Theme;

use crate::{flags, progress, records};

/// Mine proved puzzles from self-play and from game records
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dango mine --games 2000 --out puzzles.txt games/*.sgf")]
pub(crate) struct Args {
    /// The file to write, with a puzzle on each line
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Only this theme; may be repeated
    #[arg(long, value_name = "NAME", value_parser = crate::puzzles::theme())]
    theme: Vec<Theme>,
    /// The most games of self-play
    #[arg(long, value_name = "N", default_value_t = 2000)]
    games: u32,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many games are mined at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::count(flags::MAX_JOBS))]
    jobs: Option<usize>,
    /// Records to mine first
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut games = Vec::new();
    let code = records::each_game(&args.files, false, |_, game| {
        games.push(game.record.game().map_err(records::bad_game)?);
        Ok(())
    })?;
    let jobs =
        args.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
    let themes = if args.theme.is_empty() { Theme::all().collect() } else { args.theme };
    let bar = progress::bar(0, args.games.saturating_add(games.len() as u32), "");
    let puzzles = Mining { records: games, games: args.games, themes, seed: args.seed, jobs }.run(
        |done, found| {
            let kept: usize =
                found.iter().map(|(&theme, puzzles)| puzzles.len().min(quota(theme))).sum();
            bar.set_position(done.into());
            bar.set_message(format!("{kept} puzzles"));
        },
    );
    bar.finish_and_clear();
    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    flags::write_file(&args.out, lines.as_bytes())?;
    Ok(code)
}
