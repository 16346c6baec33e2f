//! `dango completions`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

/// Print the script that completes dango's commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dango completions bash > ~/.local/share/bash-completion/completions/dango
  dango completions fish > ~/.config/fish/completions/dango.fish")]
pub(crate) struct Args {
    /// The shell
    shell: Shell,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    // Through a buffer, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "dango", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
