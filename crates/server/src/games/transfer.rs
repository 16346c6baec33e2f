//! Games that players take to another server or browser, and bring from one.

use dango_app::Error;
use dango_app::table::{Activity, Export, Import, Imported, SavedGame, Table};
use dango_rules::Color;

use super::Games;
use crate::error::Problem;

impl Games {
    pub(crate) async fn export(&self, table: &Table) -> Result<Export, Problem> {
        let saved = self.saved(&table.header.id).await?.ok_or_else(Error::no_such_game)?;
        Ok(saved.export(table)?)
    }

    pub(crate) async fn import(&self, import: Import) -> Result<Imported, Problem> {
        let mut hashes = import.seats.hashes();
        for color in Color::BOTH {
            if let Some(hash) = &mut hashes[color] {
                *hash = self.store.token(hash).await?.ok_or_else(Error::wrong_token)?.0;
            }
        }
        let now = self.now().await?;
        let mut game = self.workers.run(move || import.into_game(hashes, now)).await??;
        let existing = self.saved(&game.header.id).await?;
        let place = move || {
            game.header.id = Import::id_for(&game, existing.as_ref());
            game.replay(Activity::default()).map(|table| (table, game.entries))
        };
        let (table, entries) = self.workers.run(place).await??;
        self.store.create(&table, &entries).await?;
        Ok(Imported { id: table.header.id })
    }

    async fn saved(&self, id: &str) -> Result<Option<SavedGame>, Problem> {
        let Some(stored) = self.store.load(id).await? else { return Ok(None) };
        Ok(Some(self.workers.run(move || stored.saved()).await??))
    }
}
