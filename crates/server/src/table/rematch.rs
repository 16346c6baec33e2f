//! Playing again, with the colours swapped.

use dango_rules::{ByColor, Color};

use super::takeback::no_request;
use super::{Change, Deed, Ending, Table};
use crate::error::Problem;
use crate::secret;

/// Offers by one side.
const MAX_OFFERS: u32 = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Rematch {
    pub(crate) offered_by: Option<Color>,
    /// The id of the game that was agreed on.
    pub(crate) game: Option<String>,
    offers: ByColor<u32>,
}

impl Rematch {
    pub(super) fn offer(&mut self, by: Color) {
        self.offered_by = Some(by);
        self.offers[by] += 1;
    }
}

impl Table {
    pub(super) fn wanting_rematch(&self, by: Color) -> Result<Deed, Problem> {
        let rematch = &self.rematch;
        let cause = if self.ending.is_none_or(|ending| ending == Ending::Cancelled) {
            "a rematch follows a game that was played to its end"
        } else if rematch.game.is_some() {
            "the rematch has been made"
        } else if self.header.setup.is_casual() || rematch.offered_by == Some(by.opponent()) {
            return Ok(Deed::Rematch { game: secret::new_id()? });
        } else if rematch.offered_by == Some(by) || rematch.offers[by] >= MAX_OFFERS {
            "you have offered a rematch already"
        } else {
            return Ok(Deed::OfferRematch);
        };
        Err(Problem::illegal("no-rematch", cause))
    }

    pub(super) fn declining_rematch(&self) -> Result<Deed, Problem> {
        self.rematch.offered_by.map(|_| Deed::DeclineRematch).ok_or_else(no_request)
    }
}

impl Change {
    /// The game that this change agrees on. Each token holds the other colour, and the seed is new.
    pub(crate) fn rematch(&self) -> Result<Option<Table>, Problem> {
        let Deed::Rematch { game } = &self.entry.deed else { return Ok(None) };
        let old = &self.next;
        let swapped =
            |pair: &ByColor<Option<String>>| ByColor::from_fn(|c| pair[c.opponent()].clone());
        let mut setup = old.header.setup.clone();
        setup.computer = setup.computer.map(Color::opponent);
        (setup.private.names, setup.private.invited) = (swapped(&old.names), None);
        Table::new(game.clone(), setup, swapped(&old.token_hashes), old.at).map(Some)
    }
}
