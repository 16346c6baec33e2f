//! All that a page needs to show a game, so that the browser needs no rules.

mod cards;
mod change;
mod choices;
mod count;
mod online;
mod pulse;
mod result;
mod terms;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

pub(crate) use cards::DeckView;
pub use change::{ViewChange, ViewFormat};
pub(crate) use choices::Choices;
pub use choices::{Placements, Preview};
pub(crate) use count::CountView;
use dango_rules::{Board, ByColor, Color, Point, PointSet, Snapshot};
pub use pulse::{Presence, Pulse};
use serde::Serialize;
use serde_json::value::RawValue;
pub use terms::GameTerms;
use utoipa::ToSchema;

use self::change::Comparable;
use self::online::{ClockView, DealView, Player, RematchView, TakebackView};
use self::result::GameResult;
use crate::log::LogEntry;
use crate::table::{Claim, Ending, Setup, Table};
use crate::{Error, ErrorKind, listed};

/// A table that keeps what it has worked out for comparing its view with another.
#[derive(Debug)]
pub struct ViewedTable {
    table: Table,
    comparable: OnceLock<Comparable>,
    /// The first difference that was asked for, with the `seq` and the revision that it is from. An
    /// action's answer and the sockets need the same one.
    difference: OnceLock<((u32, i64), Box<RawValue>)>,
}

impl From<Table> for ViewedTable {
    fn from(table: Table) -> Self {
        Self { table, comparable: OnceLock::new(), difference: OnceLock::new() }
    }
}

impl Deref for ViewedTable {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl ViewedTable {
    /// The whole view.
    pub fn view(&self) -> View<'_> {
        View {
            id: &self.header.id,
            club: self.club().map(|tie| &*tie.club),
            current: Box::new(Current::of(self)),
            setup: &self.header.setup,
            deck: self.game.settings().cards.as_ref().map(DeckView::in_game),
            log: &self.log,
        }
    }
}

/// A game now. Until it has ended, nothing in it tells the order of a pile. Its times are server
/// time, so it does not depend on when it was read.
#[derive(Debug, Serialize, ToSchema)]
pub struct View<'a> {
    id: &'a str,
    /// The id of the club whose game it is; left out for any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    club: Option<&'a str>,
    #[serde(flatten)]
    #[schema(inline)]
    current: Box<Current>,
    setup: &'a Setup,
    deck: Option<DeckView>,
    #[schema(value_type = Vec<LogEntry>)]
    log: &'a [Arc<LogEntry>],
}

/// The fields of a view that change, other than its log.
#[derive(Debug, Serialize, ToSchema)]
struct Current {
    /// Grows by one with every accepted action.
    seq: u32,
    state: Snapshot,
    #[schema(inline)]
    players: ByColor<Player>,
    /// The seat that the first to join takes. Until then nobody plays.
    waiting: Option<Color>,
    /// What the player to move may do; null unless the game is being played.
    choices: Option<Choices>,
    can_undo: bool,
    /// Whether `cancel` would annul the game, as it does until both have moved.
    can_annul: bool,
    /// How long the player to move may be away before the other may `claim`; null where nobody can.
    absence_limit_ms: Option<i64>,
    /// After play was resumed without a clock: the server time at which the computer counts, unless
    /// a stone is played first.
    counted_at: Option<i64>,
    clock: Option<ClockView>,
    takeback: TakebackView,
    /// The stones whose group has one liberty.
    atari: Vec<Point>,
    /// The same stones by group.
    atari_groups: Vec<GroupInAtari>,
    /// Null until two passes have ended play.
    count: Option<CountView>,
    result: Option<GameResult>,
    rematch: RematchView,
    /// Null in Go, and where cards are dealt by hand.
    deal: Option<DealView>,
    /// Why the computer could not move, if it could not. `retry` asks it again.
    trouble: Option<Error>,
}

#[derive(Debug, Serialize, ToSchema)]
struct GroupInAtari {
    color: Color,
    stones: Vec<Point>,
    liberty: Point,
}

/// A game in brief, for a list.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Summary {
    id: String,
    /// Milliseconds since 1970.
    created: i64,
    setup: Setup,
    #[schema(inline)]
    players: ByColor<Player>,
    /// The seat that the first to join takes. Until then nobody plays.
    waiting: Option<Color>,
    /// The rows from the top.
    board: Vec<String>,
    moves: u32,
    turn: Color,
    /// Whether two passes have ended play.
    over: bool,
    /// In the count: who has accepted the marking.
    accepted_by: Option<Color>,
    /// Who waits for an answer about a takeback.
    takeback_asked_by: Option<Color>,
    claim: Option<Claim>,
    result: Option<GameResult>,
    rematch: RematchView,
}

impl Current {
    fn of(table: &Table) -> Self {
        let game = &table.game;
        let atari_groups = groups_in_atari(game.board());
        let is_counted = table.ending.map_or(game.is_over(), Ending::is_by_count);
        Self {
            seq: table.seq,
            state: game.snapshot(),
            players: Player::both(table),
            waiting: table.waiting(),
            choices: table.is_playing().then(|| Choices::of(game)),
            can_undo: table.undo_target().is_some(),
            can_annul: table.can_annul(),
            absence_limit_ms: table.absence_limit_ms(),
            counted_at: table.idle_resumption_ends_at(),
            clock: ClockView::of(table),
            takeback: TakebackView::of(table),
            atari: listed(atari_groups.iter().flat_map(|group| group.stones.clone()).collect()),
            atari_groups,
            count: is_counted.then(|| CountView::of_table(table)),
            result: GameResult::of(table),
            rematch: RematchView::of(table),
            deal: DealView::of(table),
            trouble: table.activity.trouble.as_deref().map(trouble),
        }
    }
}

/// The ids in a request for summaries: up to 50, between commas.
pub fn listed_ids(ids: &str) -> Result<Vec<&str>, Error> {
    const MOST: usize = 50;
    let ids: Vec<&str> = ids.split(',').take(MOST + 1).collect();
    if ids.len() > MOST {
        return Err(Error::illegal(
            "too-many-games",
            format!("ask for at most {MOST} games at once"),
        ));
    }
    Ok(ids)
}

impl Summary {
    /// The table as a list shows it.
    pub fn of(table: &Table) -> Self {
        Self {
            id: table.header.id.clone(),
            created: table.header.created_ms,
            setup: table.header.setup.clone(),
            players: Player::both(table),
            waiting: table.waiting(),
            board: table.game.board().rows(),
            moves: table.moves,
            turn: table.game.turn(),
            over: table.game.is_over(),
            accepted_by: Color::BOTH
                .into_iter()
                .find(|&color| table.ending.is_none() && table.counting.accepted[color]),
            takeback_asked_by: table.takeback_request().map(|(by, _)| by),
            claim: table.claim(),
            result: GameResult::of(table),
            rematch: RematchView::of(table),
        }
    }
}

fn groups_in_atari(board: &Board) -> Vec<GroupInAtari> {
    let in_atari = |group: PointSet| {
        let liberties = board.liberties(&group);
        let liberty = liberties.first().filter(|_| liberties.len() == 1)?;
        Some(GroupInAtari { color: board.get(group.first()?)?, stones: listed(group), liberty })
    };
    board.groups().filter_map(in_atari).collect()
}

/// Why the computer could not move, from the code under which that is stored.
fn trouble(code: &str) -> Error {
    let causes = [
        ("engine-hung", "the engine did not answer in time"),
        ("engine-illegal", "the engine chose an illegal move"),
        ("engine-died", "the engine is not running"),
        ("engine-confused", "the engine can't follow this game"),
        ("no-such-engine", "this server no longer offers the engine"),
        ("game-too-long", "the game has as many actions as it may"),
    ];
    let known = causes.into_iter().find(|(known, _)| *known == code);
    let (code, cause) = known.unwrap_or(("internal", "the computer failed"));
    Error::new(ErrorKind::Internal, code, format_args!("{cause}; the game is kept"))
}
