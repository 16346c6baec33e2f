//! The file that `--out` writes: every game of the source, with the reviews that could be made.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use dango_app::review::copy_unread_games;
use dango_record::Record;
use tempfile::NamedTempFile;

use crate::records::Opened;

pub(super) struct AnnotatedFile {
    path: PathBuf,
    /// Each game's SGF, from the first review on. A game that can't be copied has none.
    games: Vec<Option<String>>,
}

impl AnnotatedFile {
    /// Checks that the file can be written, before a review takes its time.
    pub(super) fn new(path: &Path, source: &Path) -> anyhow::Result<Self> {
        // Renaming would replace a link, and not the file that it leads to.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let name = path.display();
        // Clean SGF can't hold everything, such as a GIB's commentary or bytes in no encoding.
        let is_source = fs::canonicalize(source).is_ok_and(|source| source == path);
        ensure!(!is_source, "{name} is the record itself: name another file for its review");
        ensure!(path.is_file() || !path.exists(), "can't write {name}: it is not a plain file");
        temporary_beside(&path).with_context(|| format!("can't write {name}"))?;
        Ok(Self { path, games: Vec::new() })
    }

    pub(super) fn keep(&mut self, game: &Opened<'_>, annotated: &Record) {
        if self.games.is_empty() {
            let games = dango_record::read(game.contents).into_iter().flatten();
            self.games = games.map(|game| Some(game.ok()?.to_sgf())).collect();
            copy_unread_games(game.contents, &mut self.games);
        }
        self.games[game.index] = Some(annotated.to_sgf());
    }

    /// Writes the whole file or nothing. It writes nothing if no game was reviewed.
    pub(super) fn write(self) -> anyhow::Result<()> {
        if self.games.is_empty() {
            return Ok(());
        }
        let name = self.path.display();
        let sgf: Option<String> = self.games.into_iter().collect();
        let sgf = sgf.with_context(|| format!("{name} is not written: it would lack a game"))?;
        let write = || -> io::Result<()> {
            let mut file = temporary_beside(&self.path)?;
            if let Ok(replaced) = fs::metadata(&self.path) {
                file.as_file().set_permissions(replaced.permissions())?;
            }
            file.write_all(sgf.as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(&self.path)?;
            Ok(())
        };
        write().with_context(|| format!("can't write {name}"))
    }
}

/// It gets the permissions of any new file, which `NamedTempFile::new_in` would narrow.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new(""));
    tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))
}
