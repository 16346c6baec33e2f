//! All that a page needs to show a game, so that the browser needs no rules.

mod cards;
mod choices;
mod count;
mod log;

pub(crate) use cards::DeckView;
pub(crate) use choices::{Choices, Placements, Preview};
use dango_rules::{Board, Color, Point, PointSet, Snapshot};
pub(crate) use log::{LogEntry, Narrator};
use serde::Serialize;
use utoipa::ToSchema;

use self::count::CountView;
use crate::error::Problem;
use crate::table::{Ending, Setup, Table};

/// A game now. Nothing in it tells the order of a pile.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct View {
    pub(crate) id: String,
    /// Grows by one with every accepted action.
    pub(crate) seq: u32,
    state: Snapshot,
    setup: Setup,
    deck: Option<DeckView>,
    /// What the player to move may do; null unless the game is being played.
    choices: Option<Choices>,
    can_undo: bool,
    /// The stones whose group has one liberty.
    atari: Vec<Point>,
    log: Vec<LogEntry>,
    /// Null until two passes have ended play.
    count: Option<CountView>,
    result: Option<GameResult>,
    /// Why the computer could not move, if it could not. `retry` asks it again.
    trouble: Option<Problem>,
}

/// A game in brief, for a list.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Summary {
    id: String,
    /// Milliseconds since 1970.
    created: i64,
    setup: Setup,
    /// The rows from the top.
    board: Vec<String>,
    moves: usize,
    turn: Color,
    /// Whether two passes have ended play.
    over: bool,
    result: Option<GameResult>,
}

/// How a game ended.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct GameResult {
    /// As in SGF: `B+3.5`, `W+R` or `0`.
    text: String,
    /// Null in a tie.
    winner: Option<Color>,
    /// In points; null after a resignation.
    margin: Option<f64>,
}

impl View {
    pub(crate) fn of(table: &Table, trouble: Option<Problem>) -> Self {
        let game = &table.game;
        let is_counted = game.is_over() && !matches!(table.ending, Some(Ending::Resigned(_)));
        Self {
            id: table.header.id.clone(),
            seq: table.seq,
            state: game.snapshot(),
            setup: table.header.setup.clone(),
            deck: game.settings().cards.as_ref().map(|cards| DeckView::of(&cards.deck)),
            choices: table.is_playing().then(|| Choices::of(game)),
            can_undo: table.undo_target().is_some(),
            atari: listed(in_atari(game.board())),
            log: log::of(game),
            count: is_counted.then(|| CountView::of(table)),
            result: GameResult::of(table),
            trouble,
        }
    }
}

impl Summary {
    pub(crate) fn of(table: &Table) -> Self {
        Self {
            id: table.header.id.clone(),
            created: table.header.created_ms,
            setup: table.header.setup.clone(),
            board: table.game.board().rows(),
            moves: table.game.steps().iter().filter(|step| step.completed.is_some()).count(),
            turn: table.game.turn(),
            over: table.game.is_over(),
            result: GameResult::of(table),
        }
    }
}

impl GameResult {
    fn of(table: &Table) -> Option<Self> {
        let (winner, margin) = match table.ending? {
            Ending::Resigned(loser) => (Some(loser.opponent()), None),
            Ending::Counted => {
                let margin = table.game.count(&table.dead).margin();
                (margin.winner(), Some(margin.lead_of(Color::Black).abs()))
            }
        };
        Some(Self { text: table.result()?, winner, margin })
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
