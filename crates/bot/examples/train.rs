//! Learns the Go search's weights from a folder of SGF files.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use dango_bot::train::{Record, train};

/// Learns the Go search's weights from a folder of SGF files.
#[derive(Parser)]
#[command(after_help = "Example:\n  cargo run --release -p dango-bot --features train \
                        --example train -- games crates/bot/weights")]
struct Arguments {
    /// The folder of games. Files with a copyright notice (CP) or an illegal move are left out
    games: PathBuf,
    /// The folder to write the weights to
    weights: PathBuf,
    /// On boards larger than 13×13, learn from one position in this many
    #[arg(long, default_value = "4")]
    stride: NonZeroUsize,
}

fn main() -> Result<()> {
    let Arguments { games, weights, stride } = Arguments::parse();
    ensure!(weights.is_dir(), "{} is not a folder", weights.display());
    let entries =
        fs::read_dir(&games).with_context(|| format!("can't read {}", games.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let records: Vec<_> = paths.iter().filter_map(|path| read(path)).collect();
    ensure!(records.len() > 1, "{} holds fewer than two games", games.display());
    eprintln!("learning from {} of {} files", records.len(), paths.len());

    let trained = train(&records, stride.get());
    for (name, bytes) in &trained.files {
        fs::write(weights.join(name), bytes).with_context(|| format!("can't write {name}"))?;
    }
    println!("learnt from {} positions", trained.positions);
    println!(
        "on {} positions kept back: {:.1}% of moves predicted, mean log-likelihood {:.3}",
        trained.tested,
        100.0 * trained.accuracy,
        trained.log_likelihood,
    );
    Ok(())
}

fn read(path: &Path) -> Option<Record> {
    let record = dango_record::Record::read(&fs::read(path).ok()?).ok()?;
    let usable = record.root().values("CP").next().is_none() && record.cards().is_none();
    Some(Record::new(&record.game().ok().filter(|_| usable)?))
}
