//! What a list of a collection's games says of each.

use dango_record::Record;
use dango_rules::{ByColor, clean_name};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::limits;
use crate::Error;

/// Asks for the headings of some games.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ListGames {
    /// Each game's SGF, as an opened file's `collection` has it.
    games: Vec<Option<String>>,
}

/// The headings of some games.
#[derive(Debug, Serialize, ToSchema)]
pub struct GameHeadings {
    /// In the order asked for. Null for a game that can't be read.
    games: Vec<Option<GameHeading>>,
}

/// What tells a game from the others of its file.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct GameHeading {
    size: u8,
    is_dango: bool,
    #[schema(inline)]
    players: ByColor<PlayerInfo>,
    title: Option<String>,
    /// The tournament.
    event: Option<String>,
    date: Option<String>,
    result: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct PlayerInfo {
    name: Option<String>,
    rank: Option<String>,
}

impl ListGames {
    /// Reads the games without replaying them.
    pub fn run(self) -> Result<GameHeadings, Error> {
        limits::GAMES.check(self.games.len())?;
        let heading =
            |sgf: Option<String>| Some(GameHeading::of(&Record::read(sgf?.as_bytes()).ok()?));
        Ok(GameHeadings { games: self.games.into_iter().map(heading).collect() })
    }
}

impl GameHeading {
    pub(super) fn of(record: &Record) -> Self {
        let mut info = record.info();
        Self {
            size: record.size().lines(),
            is_dango: record.cards().is_some(),
            players: ByColor::from_fn(|color| PlayerInfo {
                name: info.players[color].take(),
                rank: info.ranks[color].take(),
            }),
            title: info.title,
            event: record.root().values("EV").find_map(|event| clean_name(&event)),
            date: info.date,
            result: info.result,
        }
    }
}
