//! A table's game as a record.

use dango_record::{Info, Record};
use time::OffsetDateTime;

use super::{Opponent, Table};

impl Table {
    /// The game so far. It holds the cards that were drawn, and nothing of those to come.
    pub(crate) fn record(&self) -> Record {
        let setup = &self.header.setup;
        let mut info = Info::default();
        info.result = self.result();
        info.date = OffsetDateTime::from_unix_timestamp(self.header.created_ms / 1000)
            .ok()
            .map(|time| time.date().to_string());
        if let Some(computer) = setup.computer {
            info.players[computer] = match &setup.opponent {
                Opponent::Bot { level } => Some(format!("Dango, level {level}")),
                Opponent::Engine { name } => Some(name.clone()),
                Opponent::Person | Opponent::SameScreen => None,
            };
        }
        Record::from_game(&self.game, &info)
    }
}
