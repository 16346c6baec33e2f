//! `dango licenses`

use std::io::{self, Write};
use std::process::ExitCode;

/// Print the licence of Dango, and of the font in its printed cards
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dango licenses > NOTICES.txt")]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> anyhow::Result<ExitCode> {
    let (own, font) = (include_str!("../LICENSE-MIT"), dango_print::FONT_LICENSE);
    writeln!(
        io::stdout(),
        "Dango is yours under Apache-2.0 or, at your choice, this licence:\n\n{own}"
    )?;
    writeln!(io::stdout(), "The font Noto Sans, in printed cards, is under this one:\n\n{font}")?;
    Ok(ExitCode::SUCCESS)
}
