//! A game as it is stored, and as it moves between a server and a browser.

use dango_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::setup::Private;
use super::{Activity, Entry, Event, Header, MAX_ENTRIES, Opponent, Seats, Setup, Table};
use crate::{Error, secret, text};

/// The version of [`SavedGame`]'s JSON.
const FORMAT: u32 = 1;
/// A full game still takes the entry that ends it, and offers of a rematch.
const MAX_SAVED_ENTRIES: usize = MAX_ENTRIES as usize + 100;
const MAX_OPENING_BYTES: usize = 2 << 20;
/// Thousands of years, and far from overflowing when times are added.
const MAX_TIME_MS: i64 = 200_000_000_000_000;

/// A game's header and all its entries, from `seq` 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "SavedJson", into = "SavedJson")]
pub struct SavedGame {
    /// What was fixed when the game was made.
    pub header: Header,
    /// What has happened since.
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct SavedJson {
    format: u32,
    #[serde(flatten)]
    header: Header,
    private_setup: Private,
    entries: Vec<Entry>,
}

impl From<SavedGame> for SavedJson {
    fn from(SavedGame { mut header, entries }: SavedGame) -> Self {
        let private_setup = std::mem::take(&mut header.setup.private);
        Self { format: FORMAT, header, private_setup, entries }
    }
}

impl TryFrom<SavedJson> for SavedGame {
    type Error = &'static str;

    fn try_from(mut json: SavedJson) -> Result<Self, Self::Error> {
        if json.format != FORMAT {
            return Err("a newer version of Dango saved this game");
        }
        json.header.setup.private = json.private_setup;
        Ok(Self { header: json.header, entries: json.entries })
    }
}

/// A game to take to another server or browser.
#[derive(Serialize, ToSchema)]
pub struct Export {
    /// Its settings, seed and entries. It holds no token and no chat.
    #[schema(value_type = Object)]
    game: SavedGame,
}

/// An exported game, with the tokens that are to hold its seats.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Import {
    #[schema(value_type = Object)]
    game: SavedGame,
    /// The tokens.
    pub seats: Seats,
}

/// Where an imported game is.
#[derive(Serialize, ToSchema)]
pub struct Imported {
    /// The id that it had, unless another game has that here.
    pub id: String,
}

impl SavedGame {
    /// A game that has no entries yet.
    pub fn new(table: &Table) -> Self {
        Self { header: table.header.clone(), entries: Vec::new() }
    }

    /// Folds the entries into a table.
    pub fn replay(&self, activity: Activity) -> Result<Table, Error> {
        Table::replay(self.header.clone(), self.entries.clone(), activity)
    }

    /// The game for one of its players to keep. `table` is the same game, replayed.
    pub fn export(mut self, table: &Table) -> Result<Export, Error> {
        check_is_movable(table)?;
        self.set_token_hashes(ByColor::default());
        self.header.setup.private.club = None;
        Ok(Export { game: self })
    }

    fn set_token_hashes(&mut self, hashes: ByColor<Option<String>>) {
        for entry in &mut self.entries {
            if let Event::Join { token_hash, .. } = &mut entry.event {
                *token_hash = hashes[entry.by].clone().unwrap_or_default();
            }
        }
        self.header.token_hashes = hashes;
    }

    /// Who did what, leaving out the times and tokens, which differ from one place to another.
    fn moves(&self) -> impl Iterator<Item = (Color, Option<&Event>)> {
        let is_join = |event: &&Event| matches!(event, Event::Join { .. });
        self.entries.iter().map(move |entry| (entry.by, Some(&entry.event).filter(|e| !is_join(e))))
    }

    /// Checks all that replay takes on trust from storage.
    fn is_sound(&self) -> bool {
        let Header { id, seed, setup, created_ms, start_ms, .. } = &self.header;
        let is_time = |time: i64| (0..=MAX_TIME_MS).contains(&time);
        let mut last = *start_ms;
        let is_sound = |(seq, entry): (u32, &Entry)| {
            let is_in_order = std::mem::replace(&mut last, entry.at) <= entry.at;
            let has_sound_clocks = entry.clocks.is_none_or(|clocks| {
                let fits = |color| setup.clock.is_some_and(|c| c.can_show(clocks[color].into()));
                Color::BOTH.into_iter().all(fits)
            });
            let has_sound_event = match &entry.event {
                Event::Join { name, .. } => is_name(name),
                Event::Undo { to } => *to < seq,
                Event::Rematch { game } => secret::is_id(game),
                _ => true,
            };
            is_time(entry.at) && is_in_order && has_sound_clocks && has_sound_event
        };
        secret::is_id(id)
            && secret::is_seed(seed)
            && is_time(*created_ms)
            && is_time(*start_ms)
            && is_sound_setup(setup)
            && self.entries.len() <= MAX_SAVED_ENTRIES
            && (1..).zip(&self.entries).all(is_sound)
    }
}

impl Import {
    /// Checks the game, and gives it with its times moved so that its last entry is `now`.
    /// `seat_hashes` are those by which the tokens' seats are known here.
    pub fn into_game(
        self,
        seat_hashes: ByColor<Option<String>>,
        now: i64,
    ) -> Result<SavedGame, Error> {
        let mut game = self.game;
        let faulty = |cause: &str| Error::illegal("bad-saved-game", cause);
        let is_computers = |color| game.header.setup.computer == Some(color);
        let mut held = Color::BOTH.into_iter().filter(|&color| seat_hashes[color].is_some());
        if held.clone().next().is_none() || held.any(is_computers) {
            return Err(faulty("a saved game needs the token of a person's seat"));
        } else if !game.is_sound() {
            return Err(faulty("the saved game is damaged"));
        }
        // A game from elsewhere, whose seed its owner knows, has no place in the lobby or a club.
        (game.header.setup.public, game.header.setup.private.club) = (false, None);
        game.set_token_hashes(seat_hashes);
        let shift = now - game.entries.last().map_or(game.header.start_ms, |entry| entry.at);
        game.header.start_ms += shift;
        game.entries.iter_mut().for_each(|entry| entry.at += shift);
        let table = game.replay(Activity::default()).map_err(|error| faulty(&error.message))?;
        check_is_movable(&table).map(|()| game)
    }

    /// The id under which to keep a checked game, given the game that has its id here already.
    ///
    /// That one serves if it is the same game, as far along or further. Otherwise the import becomes a
    /// copy, whose id comes from its content, so that loading a file twice adds nothing.
    pub fn id_for(game: &SavedGame, existing: Option<&SavedGame>) -> String {
        let Some(existing) = existing else { return game.header.id.clone() };
        let table = existing.replay(Activity::default());
        let holds_seat = |color| {
            let hash = game.header.token_hashes[color].as_deref();
            hash.is_none_or(|hash| table.as_ref().is_ok_and(|t| t.seat(hash) == Some(color)))
        };
        let is_same = Color::BOTH.into_iter().all(holds_seat)
            && game.moves().eq(existing.moves().take(game.entries.len()));
        if is_same {
            return game.header.id.clone();
        }
        let (header, moves) = (&game.header, Vec::from_iter(game.moves()));
        secret::id_from(&serde_json::json!([header.id, header.token_hashes, moves]).to_string())
    }
}

/// Between two people the seed must stay secret, and the game where the other can reach it.
fn check_is_movable(table: &Table) -> Result<(), Error> {
    if table.header.setup.is_casual() || table.ending.is_some() {
        return Ok(());
    }
    Err(Error::illegal(
        "game-not-over",
        "a game between two people stays on its server until it ends",
    ))
}

fn is_sound_setup(setup: &Setup) -> bool {
    let private = &setup.private;
    let is_against_computer = match &setup.opponent {
        Opponent::Person | Opponent::SameScreen => false,
        Opponent::Bot { .. } | Opponent::Rank { .. } if setup.bot_turn().is_none() => return false,
        Opponent::Bot { .. } | Opponent::Rank { .. } | Opponent::Engine { .. } => true,
    };
    let is_timeout = |ms: i64| u32::try_from(ms).is_ok();
    is_against_computer == setup.computer.is_some()
        && setup.clock.is_none_or(|clock| clock.checked().is_ok())
        && private.opening.as_ref().is_none_or(|sgf| sgf.len() <= MAX_OPENING_BYTES)
        && is_name(&private.names.black)
        && is_name(&private.names.white)
        && is_timeout(private.timeouts.claim_ms)
        && is_timeout(private.timeouts.count_ms)
}

/// Only the length is checked, since older versions let through more characters than this one.
fn is_name(name: &Option<String>) -> bool {
    name.as_ref().is_none_or(|name| name.chars().count() <= text::MAX_NAME_CHARS)
}
