//! `dango licenses`

use std::io::{self, Write};
use std::process::ExitCode;

const NETWORK_CREDIT: &str = include_str!("network/NOTICE.txt");

/// Print the licences of Dango, of the font in its printed cards, and of the neural network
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
    write!(io::stdout(), "{NETWORK_CREDIT}")?;
    Ok(ExitCode::SUCCESS)
}
