//! The progress bar of the commands that play many games.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Shows a progress bar on standard error, if that is a terminal. From now on Ctrl-C clears the
/// bar, prints how many games were played followed by `advice`, and ends the program.
pub(crate) fn bar(done: u32, games: u32, advice: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {eta} left  {msg}");
    let bar = ProgressBar::new(games.into())
        .with_style(style.expect("the template is valid"))
        .with_position(done.into())
        .with_finish(ProgressFinish::AndClear);
    bar.reset_eta();
    bar.tick();

    let shown = bar.downgrade();
    let interruption = async move {
        tokio::signal::ctrl_c().await?;
        if let Some(bar) = shown.upgrade().filter(|bar| !bar.is_finished()) {
            let (done, message) = (bar.position(), bar.message());
            bar.finish_and_clear();
            let _ =
                writeln!(io::stderr(), "Stopped after {done} of {games} games. {message}{advice}");
        }
        std::process::exit(INTERRUPTED)
    };
    // If this fails, Ctrl-C ends the program without a word.
    drop(std::thread::Builder::new().spawn(|| -> io::Result<()> {
        tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(interruption)
    }));
    bar
}
