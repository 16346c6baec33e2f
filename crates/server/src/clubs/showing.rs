//! What a teacher shows on the projector, or on everyone's screen.

use dango_rules::{Point, Size, printable};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::Problem;

const MAX_CAPTION_CHARS: usize = 300;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Showing {
    pub(crate) exhibit: Exhibit,
    /// Whether the pupils' own screens show it too.
    pub(crate) everyone: bool,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Exhibit {
    /// A game, as it goes on.
    Game { id: String },
    Position {
        /// The rows from the top, of `X`, `O` and `.`.
        board: Vec<String>,
        /// The stones of the last move.
        #[serde(default)]
        marked: Vec<Point>,
        /// Cut to 300 characters.
        #[serde(default)]
        caption: String,
    },
}

impl Showing {
    /// What a teacher forgets to take down must not cover the pupils' screens at home.
    pub(crate) const LASTS_MS: i64 = 60 * 60 * 1000;
}

impl Exhibit {
    /// Checks a position, and cleans its caption.
    pub(crate) fn check_position(&mut self) -> Result<(), Problem> {
        let Self::Position { board, marked, caption } = self else { return Ok(()) };
        let is_row = |row: &String| {
            row.len() == board.len() && row.bytes().all(|point| b"XO.".contains(&point))
        };
        let is_board = |size: Size| marked.iter().all(|&point| size.contains(point));
        if !Size::new(board.len() as i64).is_ok_and(is_board) || !board.iter().all(is_row) {
            let cause = "a position is a square of X, O and dots, with its marks on the board";
            return Err(Problem::illegal("bad-request", cause));
        }
        *caption = printable(caption).chars().take(MAX_CAPTION_CHARS).collect();
        Ok(())
    }
}
