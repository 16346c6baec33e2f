//! Questions about a game, which change nothing.

use dango_rules::{Point, Refusal};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::table::Table;
use crate::view::{Placements, Preview};
use crate::{Error, listed};

/// The moment of the game that a request is about.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AtSeq {
    /// The `seq` of the view that the player saw.
    pub seq: u64,
}

/// The points that the player to move has chosen so far.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Staged {
    seq: u64,
    #[serde(default)]
    points: Vec<Point>,
}

impl Staged {
    /// Judges the points as a move.
    pub fn preview(self, table: &Table) -> Result<Preview, Error> {
        table.check_seq(self.seq)?;
        Ok(Preview::of(&table.game, self.points))
    }

    /// Lists where one more piece could land together with the points.
    pub fn placements(self, table: &Table) -> Result<Placements, Error> {
        table.check_seq(self.seq)?;
        Ok(Placements::of(&table.game, &self.points))
    }
}

/// Where a border is still open; nowhere if it is safe to pass.
#[derive(Serialize, ToSchema)]
pub struct OpenBorders {
    points: Vec<Point>,
}

impl OpenBorders {
    /// Takes a short search.
    pub fn of(table: &Table) -> Self {
        Self { points: listed(dango_bot::open_borders(&table.game)) }
    }
}

/// Refuses a hint between two people, or out of turn.
pub fn check_hint(table: &Table, seat: dango_rules::Color) -> Result<(), Error> {
    if !table.header.setup.is_casual() {
        Err(Error::illegal("no-hints", "a game between two people has no hints"))
    } else if !table.is_playing() {
        Err(Refusal::GameOver.into())
    } else if table.game.turn() != seat {
        Err(Refusal::NotYourTurn.into())
    } else {
        Ok(())
    }
}
