//! What playing at a distance adds to a view.

use dango_rules::{ByColor, Color};
use serde::Serialize;
use utoipa::ToSchema;

use crate::table::{Reading, Table, TakebackEnd};

#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Player {
    /// The nickname; null for the computer, and for whoever gave none.
    name: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct ClockView {
    /// Whose time is being spent.
    running: Option<Color>,
    /// The server time at which `sides` was read.
    since: i64,
    /// The server time at which the running side's flag falls.
    deadline: Option<i64>,
    #[schema(inline)]
    sides: ByColor<Reading>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct TakebackView {
    can_ask: AskableMoves,
    request: Option<TakebackRequest>,
    ended: EndedRequests,
}

/// How each side's request since the last move ended.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct EndedRequests {
    b: Option<TakebackEnd>,
    w: Option<TakebackEnd>,
}

/// The number of the move that each side may ask back now.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct AskableMoves {
    b: Option<u32>,
    w: Option<u32>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct TakebackRequest {
    by: Color,
    /// The number of the asker's move.
    r#move: u32,
    /// How many moves would be taken back: that one, and all since.
    moves: u32,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct RematchView {
    offered_by: Option<Color>,
    /// Who turned the last offer down.
    #[serde(skip_serializing_if = "Option::is_none")]
    declined_by: Option<Color>,
    /// The id of the new game, which takes the same tokens.
    game: Option<String>,
}

/// What binds the dealer.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct DealView {
    /// The SHA-256 of the seed's text, in hex.
    hash: String,
    /// Null until the game has ended.
    seed: Option<String>,
}

impl Player {
    pub(super) fn both(table: &Table) -> ByColor<Self> {
        ByColor::from_fn(|color| Self { name: table.names[color].clone() })
    }
}

impl ClockView {
    pub(super) fn of(table: &Table) -> Option<Self> {
        table.header.setup.clock.map(|_| Self {
            running: table.running(),
            since: table.at,
            deadline: table.flag_falls_at(),
            sides: table.clocks,
        })
    }
}

impl TakebackView {
    pub(super) fn of(table: &Table) -> Self {
        let [b, w] = Color::BOTH.map(|color| table.can_ask_back(color));
        let request = table.takeback_request().map(|(by, number)| TakebackRequest {
            by,
            r#move: number,
            moves: table.moves + 1 - number,
        });
        let can_ask = AskableMoves { b, w };
        let [b, w] = Color::BOTH.map(|color| table.takeback_ended(color));
        Self { can_ask, request, ended: EndedRequests { b, w } }
    }
}

impl RematchView {
    pub(super) fn of(table: &Table) -> Self {
        let rematch = &table.rematch;
        Self {
            offered_by: rematch.offered_by,
            declined_by: rematch.declined_by,
            game: rematch.game.clone(),
        }
    }
}

impl DealView {
    pub(super) fn of(table: &Table) -> Option<Self> {
        table.public_deal().map(|deal| Self { hash: deal.hash, seed: deal.seed })
    }
}
