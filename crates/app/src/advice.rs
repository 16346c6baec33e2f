//! Questions about a game, which change nothing.

use dango_bot::Network;
use dango_rules::{Color, Game, Point, Refusal};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::review::analysis::{Outlook, Reviewer};
use crate::review::classical_search_is_reliable;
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

/// Asks who is ahead.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WantedEstimate {
    seq: u64,
    /// Against the computer: the player gives up the game's rating, as for a hint.
    #[serde(default)]
    even_if_rated: bool,
}

/// Who is ahead, and where.
#[derive(Serialize, ToSchema)]
pub struct Estimate {
    /// Black's expected margin in points, with komi.
    lead: f32,
    /// For each point, by rows from the top: from 100, surely Black's, to −100, surely White's.
    ownership: Vec<i8>,
    /// Whether it comes from a search that is often wrong on this board.
    is_rough: bool,
}

impl WantedEstimate {
    /// Refuses a rated game, and one that is not being played.
    pub fn check(&self, table: &Table) -> Result<(), Error> {
        table.check_seq(self.seq)?;
        if table.is_rated() && !(self.even_if_rated && table.header.setup.is_casual()) {
            Err(Error::illegal("game-is-rated", "a rated game has no estimate of the score"))
        } else if table.is_playing() {
            Ok(())
        } else {
            Err(Refusal::GameOver.into())
        }
    }
}

impl Estimate {
    /// Takes a short search.
    pub fn of(table: &Table, reviewer: &Reviewer) -> Self {
        let (Outlook { lead, ownership, .. }, is_rough) =
            Outlook::at_a_glance(reviewer, &table.game);
        Self { lead, ownership, is_rough }
    }
}

/// Refuses a hint between two people, out of turn, or from a search that would often be wrong.
pub fn check_hint(table: &Table, seat: Color, has_network: bool) -> Result<(), Error> {
    if !table.header.setup.is_casual() {
        Err(Error::illegal("no-hints", "a game between two people has no hints"))
    } else if !table.is_playing() {
        Err(Refusal::GameOver.into())
    } else if table.game.turn() != seat {
        Err(Refusal::NotYourTurn.into())
    } else {
        check_hint_is_reliable(&table.game, has_network)
    }
}

fn check_hint_is_reliable(game: &Game, has_network: bool) -> Result<(), Error> {
    let size = game.settings().size();
    if dango_bot::has_cards_to_play(game) || classical_search_is_reliable(size) {
        Ok(())
    } else if !Network::supports(size) {
        Err(Error::illegal("no-reliable-hint", "on a board this large a hint would often be wrong"))
    } else if has_network {
        Ok(())
    } else {
        Err(Error::needs_network("a hint on this board"))
    }
}
