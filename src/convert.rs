//! `dango convert`: write any readable record as clean SGF.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::records;

/// Write a game record as clean UTF-8 SGF
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dango convert tygem.gib > game.sgf")]
pub(crate) struct Args {
    /// An SGF, GIB or NGF file; - is standard input
    file: PathBuf,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    records::each_game(&[args.file], false, |out, game| {
        out.write_all(game.record.to_sgf().as_bytes())
    })
}
