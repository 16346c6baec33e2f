//! Running other programs' own benchmarks.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use dango_rules::Size;

/// A build of libego's `engine`.
#[derive(Clone)]
pub(super) struct Libego {
    pub(super) size: Size,
    path: PathBuf,
}

impl FromStr for Libego {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (size, path) = text.split_once('=').context("expected SIZE=PATH")?;
        Ok(Self { size: crate::flags::size(size)?, path: path.into() })
    }
}

impl Libego {
    pub(super) fn per_second(&self) -> Result<f64> {
        let (playouts, start) = (3_500_000 / points(self.size), Instant::now());
        reported(&self.path, &[&format!("benchmark {playouts}")], "", " kpps\n")?;
        // libego reports processor time, but the other measures use wall time, so it is timed here.
        Ok(playouts as f64 / start.elapsed().as_secs_f64())
    }
}

/// Pachi's full search without its network, on one thread.
pub(super) fn pachi(path: &Path, size: Size) -> Result<f64> {
    let playouts = format!("={}", 600_000 / points(size));
    let commands = format!("boardsize {}\nclear_board\nkomi 7.5\ngenmove b\nquit\n", size.lines());
    let arguments = ["--nodcnn", "--nojoseki", "-t", &playouts, "threads=1"];
    reported(path, &arguments, &commands, " games/s,")
}

/// KataGo's evaluations with one search thread. With more, its benchmark runs the network on several
/// cores whatever its settings say.
pub(super) fn katago(path: &Path, network: &Path, size: Size) -> Result<f64> {
    let no_file = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let settings = "rules=japanese,numSearchThreads=1";
    let (network, lines) = (network.canonicalize()?, size.to_string());
    let (network, visits) = (network.to_string_lossy(), (12_000 / points(size)).to_string());
    let engine = ["-model", &network, "-config", no_file, "-override-config", settings];
    let work = ["-boardsize", &lines, "-visits", &visits, "-numpositions", "1", "-threads", "1"];
    reported(path, &[&["benchmark"][..], &engine, &work].concat(), "", " nnBatches/s")
}

fn points(size: Size) -> usize {
    usize::from(size.lines()).pow(2)
}

/// Runs a program in its own folder, and finds the number before `unit` in its output.
fn reported(path: &Path, arguments: &[&str], input: &str, unit: &str) -> Result<f64> {
    let log = || -> std::io::Result<Vec<u8>> {
        let program = path.canonicalize()?;
        let mut child = Command::new(&program)
            .args(arguments)
            .current_dir(program.parent().unwrap_or(&program))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        // If the program has already exited, the error below says that it reported no speed.
        drop(child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes())));
        let output = child.wait_with_output()?;
        Ok([output.stdout, output.stderr].concat())
    };
    let log = log().map_err(|error| anyhow!("can't run {}: {error}", path.display()))?;
    number_before(&String::from_utf8_lossy(&log), unit)
        .with_context(|| format!("{} reported no speed", path.display()))
}

fn number_before(log: &str, unit: &str) -> Option<f64> {
    let (before, _) = log.rsplit_once(unit)?;
    before.rsplit(|letter: char| !letter.is_ascii_digit() && letter != '.').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::number_before;

    #[test]
    fn the_speed_is_found_among_other_numbers() {
        let pachi = "genmove in 2.22s, mcts 2.15s (9332 games/s, 4666 games/s/thread)\n";
        assert_eq!(number_before(pachi, " games/s,"), Some(9332.0));
        let libego = "5000 playouts in 0.05 seconds\n93.6 kpps\n30.1 kpps/GHz\n";
        assert_eq!(number_before(libego, " kpps\n"), Some(93.6));
        assert_eq!(number_before("unknown option", " kpps\n"), None);
    }
}
