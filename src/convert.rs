//! `dango convert`: write any readable record as clean SGF.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use dango_rules::printable;

use crate::records;

/// Write a game record as clean UTF-8 SGF
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dango convert tygem.gib > game.sgf")]
pub(crate) struct Args {
    /// An SGF, GIB, NGF or UGF file; - is standard input
    file: PathBuf,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let is_shown = io::stdout().is_terminal();
    records::each_game(&[args.file], false, |out, game| {
        let sgf = game.record.to_sgf();
        // A file keeps the record's text exactly, but a terminal would obey its escape sequences.
        if is_shown {
            sgf.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))
        } else {
            out.write_all(sgf.as_bytes())
        }
    })
}
