//! A match's games as SGF files.

use std::fs;
use std::path::Path;

use anyhow::Context;
use dango_arena::{Match, Played};
use dango_record::{Info, Record};
use dango_rules::ByColor;

use super::report;

/// Creates the folder. One that already holds games is refused, since they may have taken hours to
/// play.
pub(super) fn prepare(folder: &Path) -> anyhow::Result<()> {
    let is_game = |name: &str| name.starts_with("game-") && name.ends_with(".sgf");
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let entries = entries.with_context(|| format!("can't save games in {}", folder.display()))?;
    let has_games = entries.flatten().any(|entry| is_game(&entry.file_name().to_string_lossy()));
    anyhow::ensure!(!has_games, "{} holds the games of another match", folder.display());
    Ok(())
}

pub(super) fn game(folder: &Path, contest: &Match, played: &Played) -> anyhow::Result<()> {
    let number = played.index + 1;
    let mut info = Info::default();
    info.players =
        ByColor::from_fn(|color| Some(contest.entrant(played.seat_of(color)).to_string()));
    info.title = Some(format!("Game {number} of a match with seed {}", contest.seed));
    info.result = Some(report::result(&played.ending));
    let digits = contest.games.to_string().len();
    let path = folder.join(format!("game-{number:0digits$}.sgf"));
    let sgf = Record::from_game(&played.game, &info).to_sgf();
    fs::write(&path, sgf).with_context(|| format!("can't write {}", path.display()))
}
