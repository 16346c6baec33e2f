//! Playing again.

use dango_rules::{ByColor, Color};

use super::takeback::no_request;
use super::{Change, Ending, Event, Table};
use crate::{Context, Error, secret};

/// Offers by one side.
const MAX_OFFERS: u32 = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Rematch {
    pub(crate) offered_by: Option<Color>,
    /// Who turned the last offer down.
    pub(crate) declined_by: Option<Color>,
    /// The id of the game that was agreed on.
    pub(crate) game: Option<String>,
    offers: ByColor<u32>,
}

impl Rematch {
    pub(super) fn offer(&mut self, by: Color) {
        (self.offered_by, self.declined_by) = (Some(by), None);
        self.offers[by] += 1;
    }

    pub(super) fn decline(&mut self, by: Color) {
        self.declined_by = self.offered_by.take().filter(|&offerer| offerer != by).map(|_| by);
    }

    pub(super) fn agree(&mut self, game: String) {
        (self.offered_by, self.game) = (None, Some(game));
    }
}

impl Table {
    pub(super) fn wanting_rematch(&self, by: Color, context: &mut Context) -> Result<Event, Error> {
        let rematch = &self.rematch;
        let needs_consent = !self.header.setup.is_casual() && !self.is_offered_again();
        let cause = if self.ending.is_none_or(|ending| ending == Ending::Cancelled) {
            "a rematch follows a game that was played to its end"
        } else if rematch.game.is_some() {
            "the rematch has been made"
        } else if !needs_consent || rematch.offered_by == Some(by.opponent()) {
            return Ok(Event::Rematch { game: secret::new_id(context) });
        } else if rematch.offered_by == Some(by) || rematch.offers[by] >= MAX_OFFERS {
            "you have offered a rematch already"
        } else {
            return Ok(Event::OfferRematch);
        };
        Err(Error::illegal("no-rematch", cause))
    }

    /// After an annulment the new game is an invitation, which the other side is free to accept. A
    /// club's seats are never free.
    fn is_offered_again(&self) -> bool {
        self.ending == Some(Ending::Annulled) && self.club().is_none()
    }

    pub(super) fn declining_rematch(&self) -> Result<Event, Error> {
        self.rematch.offered_by.map(|_| Event::DeclineRematch).ok_or_else(no_request)
    }
}

impl Change {
    /// The game that this change agrees on, with a new seed. Each token holds the other colour,
    /// unless a handicap belongs to one player, or the game was annulled and is only offered again.
    /// A handicap in steps moves towards the loser.
    pub fn rematch(&self, context: &mut Context) -> Result<Option<Table>, Error> {
        let Event::Rematch { game } = &self.entry.event else { return Ok(None) };
        let old = &self.next;
        let mut setup = old.header.setup.clone();
        let invited = old.is_offered_again().then_some(self.entry.by.opponent());
        let (winner, _) = old.winner_and_margin();
        let swaps = setup.favour(winner.map(Color::opponent))?;
        let swaps = swaps.unwrap_or(setup.handicap == 0 && invited.is_none());
        let other = |color: Color| if swaps { color.opponent() } else { color };
        let carried = |pair: &ByColor<Option<String>>| {
            ByColor::from_fn(|color| pair[other(color)].clone().filter(|_| invited != Some(color)))
        };
        setup.computer = setup.computer.map(other);
        (setup.private.names, setup.private.invited) = (carried(&old.names), invited);
        setup.private.club.iter_mut().for_each(|tie| tie.members = carried(&tie.members));
        Table::new(game.clone(), setup, carried(&old.token_hashes), context).map(Some)
    }
}
