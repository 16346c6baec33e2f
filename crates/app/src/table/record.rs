//! A table's game as a record.

use dango_bot::Rank;
use dango_record::{Info, Record};
use time::OffsetDateTime;

use super::{Opponent, Table};
use crate::computer::Purpose;

impl Table {
    /// The game so far as SGF. Until it has ended, nothing in it tells of the cards to come.
    pub fn to_sgf(&self) -> String {
        let setup = &self.header.setup;
        let mut info = Info::default();
        info.players.clone_from(&self.names);
        info.result = self.result();
        info.date = OffsetDateTime::from_unix_timestamp(self.header.created_ms / 1000)
            .ok()
            .map(|time| time.date().to_string());
        if let Some(computer) = setup.computer {
            info.players[computer] = match &setup.opponent {
                Opponent::Bot { level } => Some(format!("Dango, level {level}")),
                Opponent::Rank { .. } => Some("Dango, neural network".to_owned()),
                Opponent::Engine { name } => Some(name.clone()),
                Opponent::Person | Opponent::SameScreen => None,
            };
            if let Some(Purpose::RankedTurn(rank)) = setup.bot_turn() {
                // In SGF a question mark says that a rank is uncertain.
                info.ranks[computer] = (rank != Rank::TOP).then(|| format!("{rank}?"));
            }
        }
        let mut record = Record::from_game(&self.game, &info);
        if let Some(deal) = self.public_deal() {
            record.set_deal(&deal);
        }
        record.to_sgf()
    }
}
