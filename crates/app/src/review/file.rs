//! Opening a file, which may be a collection of games.

use dango_record::Warning;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::limits::{self, within_limits};
use super::{Records, Review, outline};
use crate::Error;

/// What to read from a file.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OpenOptions {
    /// The game of a collection, from 0.
    #[serde(default)]
    game: usize,
    /// Whether to give the SGF of all the file's games too.
    #[serde(default)]
    collection: bool,
}

/// One game of a file.
#[derive(Debug, Serialize, ToSchema)]
pub struct Opened {
    /// How many games the file holds.
    games: usize,
    /// If asked for: every game of the file as SGF. One that can't be read is given as the file
    /// has it, or is null if it can't be told from its neighbours or isn't UTF-8.
    #[serde(skip_serializing_if = "Option::is_none")]
    collection: Option<Vec<Option<String>>>,
    review: Review,
    warnings: Vec<RecordWarning>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct RecordWarning {
    /// In English, with the line.
    message: String,
    /// Its `line`, its `code`, and the values that the message names.
    #[schema(value_type = HashMap<String, Value>)]
    detail: Warning,
}

impl Opened {
    /// Reads a file in any format and encoding.
    pub fn of(file: &[u8], options: OpenOptions, records: &Records) -> Result<Self, Error> {
        let OpenOptions { game: wanted, collection: with_collection } = options;
        let (mut games, mut found) = (0, None);
        let (mut collection, mut written_bytes) = (with_collection.then(Vec::new), 0);
        for record in dango_record::read(file)? {
            if let Some(collection) = &mut collection {
                let sgf = record.as_ref().ok().map(|record| record.to_sgf());
                written_bytes += sgf.as_deref().map_or(0, limits::written_bytes);
                limits::WRITTEN_BYTES.check(written_bytes)?;
                collection.push(sgf);
            }
            if games == wanted {
                found = Some(record);
            }
            games += 1;
            limits::GAMES.check(games)?;
        }
        if let Some(collection) = &mut collection {
            copy_unread_games(file, collection);
        }
        let record = found.ok_or_else(|| {
            Error::illegal("no-such-record", format_args!("the file holds {games} games"))
        })?;
        let record = within_limits(record?)?;
        let warnings = record
            .replay()?
            .warnings
            .into_iter()
            .map(|detail| RecordWarning { message: detail.to_string(), detail });
        Ok(Self {
            games,
            collection,
            warnings: warnings.collect(),
            review: Review::of(&record, record.root(), records)?.0,
        })
    }
}

/// Fills the gaps in a collection's SGF with the file's own text, where it can be told apart. A game
/// that we can't read, such as one on an oblong board, still belongs to its collection.
pub fn copy_unread_games(file: &[u8], collection: &mut [Option<String>]) {
    let Ok(text) = str::from_utf8(file) else { return };
    let games = || outline::trees(text).filter(|tree| tree[1..].trim_start().starts_with(';'));
    if games().count() == collection.len() {
        for (game, source) in collection.iter_mut().zip(games()) {
            game.get_or_insert_with(|| format!("{source}\n"));
        }
    }
}
