//! What the player to move may do, and what it would lead to.

use dango_rules::{Action, Blocked, Card, Color, Game, Point, Refusal, Task, Verb};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Error, listed};

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Choices {
    /// What to play; null when the player must draw.
    task: Option<TaskView>,
    /// Whether a held Free card can be announced now.
    free: bool,
    /// The moves still to finish under an announced Free card.
    free_moves_left: u8,
    /// The moves that a held Free block can cancel now.
    blocks: Vec<BlockView>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct TaskView {
    verb: Verb,
    /// The colour that is placed, is removed, or that stones turn into.
    color: Color,
    /// The stones, or copies of the shape, in a full move.
    pieces: usize,
    /// Whether the move may stop short freely.
    optional: bool,
    /// Whether playing no points is legal.
    can_pass: bool,
    /// Whether no piece is legal by itself.
    stuck: bool,
    /// In a move of one piece: where it fits and is illegal all the same.
    barred: Vec<Barred>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Barred {
    points: Vec<Point>,
    /// `suicide`, `ko` or `superko`.
    code: &'static str,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct BlockView {
    first: bool,
    /// The rows from the top, as the block would leave them.
    board: Vec<String>,
}

/// What playing some points would do.
#[derive(Debug, Serialize, ToSchema)]
pub struct Preview {
    /// Why it would be refused as a whole move; null if it is legal.
    refusal: Option<Error>,
    /// The stones that would leave the board, also when the move is still unfinished.
    captured: Vec<Point>,
}

/// Each legal place for one piece of the task: one copy of the shape, or one stone.
#[derive(Debug, Serialize, ToSchema)]
pub struct Placements {
    placements: Vec<Vec<Point>>,
}

impl Choices {
    pub(crate) fn of(game: &Game) -> Self {
        let player = game.turn();
        let block = |blocked| {
            let board = game.preview(player, &Action::Block(blocked)).ok()?.board.rows();
            Some(BlockView { first: blocked == Blocked::First, board })
        };
        Self {
            task: game.task().map(|task| TaskView::of(game, &task)),
            free: game.held(player).contains(&Card::FreeCard)
                && game.preview(player, &Action::Free).is_ok(),
            free_moves_left: game.free_moves_left(),
            blocks: [Blocked::Last, Blocked::First].into_iter().filter_map(block).collect(),
        }
    }
}

impl TaskView {
    fn of(game: &Game, task: &Task) -> Self {
        let legal = game.placements();
        // The legal pieces come in the order of all that fit.
        let mut legal_left = legal.iter().peekable();
        let refusal = |points: Vec<Point>| game.preview(game.turn(), &Action::Play(points)).err();
        // In a move of several pieces, one that is illegal alone may be right with the others.
        let illegal = task
            .fits(game.board().targets(task.verb, task.color))
            .filter(|piece| task.pieces == 1 && legal_left.next_if_eq(&piece).is_none());
        let barred = illegal.filter_map(|piece| {
            Some(Barred { points: listed(piece), code: refusal(listed(piece))?.code() })
        });
        Self {
            verb: task.verb,
            color: task.color,
            pieces: task.pieces,
            optional: task.optional,
            can_pass: refusal(Vec::new()).is_none(),
            stuck: legal.is_empty(),
            barred: barred.collect(),
        }
    }
}

impl Preview {
    pub(crate) fn of(game: &Game, points: Vec<Point>) -> Self {
        let landing = game.task().and_then(|task| {
            game.board().after(&task.change(points.iter().copied().collect())).ok()
        });
        let refusal = game.preview(game.turn(), &Action::Play(points)).err();
        let would_land = matches!(refusal, None | Some(Refusal::Unfinished { .. }));
        let captured =
            landing.filter(|_| would_land).map(|landing| landing.captured | landing.suicidal);
        Self { refusal: refusal.map(Error::from), captured: listed(captured.unwrap_or_default()) }
    }
}

impl Placements {
    pub(crate) fn of(game: &Game, beside: &[Point]) -> Self {
        Self {
            placements: game
                .placements_beside(beside.iter().copied().collect())
                .into_iter()
                .map(listed)
                .collect(),
        }
    }
}
