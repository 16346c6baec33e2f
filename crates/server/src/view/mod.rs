//! All that a page needs to show a game, so that the browser needs no rules.

mod cards;
mod choices;
mod count;
mod log;
mod online;
mod result;
mod update;

pub(crate) use cards::DeckView;
pub(crate) use choices::{Choices, Placements, Preview};
use dango_rules::{Board, ByColor, Color, Point, PointSet, Snapshot};
pub(crate) use log::{LogEntry, Narrator};
use serde::Serialize;
pub(crate) use update::{Company, Pulse, Update};
use utoipa::ToSchema;

use self::count::CountView;
use self::online::{ClockView, DealView, Player, RematchView, TakebackView};
use self::result::GameResult;
use crate::engines;
use crate::error::Problem;
use crate::table::{Claim, Ending, Setup, Table};

/// A game now. Until it has ended, nothing in it tells the order of a pile. Its times are server
/// time, so it does not depend on when it was read.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct View {
    id: String,
    /// Grows by one with every accepted action.
    seq: u32,
    state: Snapshot,
    setup: Setup,
    #[schema(inline)]
    players: ByColor<Player>,
    /// The seat that the first to join takes. Until then nobody plays.
    waiting: Option<Color>,
    deck: Option<DeckView>,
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
    log: Vec<LogEntry>,
    /// Null until two passes have ended play.
    count: Option<CountView>,
    result: Option<GameResult>,
    rematch: RematchView,
    /// Null in Go, and where cards are dealt by hand.
    deal: Option<DealView>,
    /// Why the computer could not move, if it could not. `retry` asks it again.
    trouble: Option<Problem>,
}

/// A game in brief, for a list.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Summary {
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

impl View {
    pub(crate) fn of(table: &Table) -> Self {
        let game = &table.game;
        let is_counted = table.ending.map_or(game.is_over(), Ending::is_by_count);
        Self {
            id: table.header.id.clone(),
            seq: table.seq,
            state: game.snapshot(),
            setup: table.header.setup.clone(),
            players: Player::both(table),
            waiting: table.waiting(),
            deck: game.settings().cards.as_ref().map(|cards| DeckView::of(&cards.deck)),
            choices: table.is_playing().then(|| Choices::of(game)),
            can_undo: table.undo_target().is_some(),
            can_annul: table.can_annul(),
            absence_limit_ms: table.absence_limit_ms(),
            counted_at: table.idle_resumption_ends_at(),
            clock: ClockView::of(table),
            takeback: TakebackView::of(table),
            atari: listed(in_atari(game.board())),
            log: log::of(game),
            count: is_counted.then(|| CountView::of(table)),
            result: GameResult::of(table),
            rematch: RematchView::of(table),
            deal: DealView::of(table),
            trouble: table.aside.trouble.as_deref().map(engines::trouble),
        }
    }
}

impl Summary {
    pub(crate) fn of(table: &Table) -> Self {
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

fn in_atari(board: &Board) -> PointSet {
    board
        .groups()
        .filter(|group| board.liberties(group).len() == 1)
        .fold(PointSet::new(), |all, group| all | group)
}

pub(crate) fn listed(points: PointSet) -> Vec<Point> {
    points.iter().collect()
}
