//! A game that has not been made yet.

use dango_rules::Color;
use serde::Serialize;
use utoipa::ToSchema;

use super::DeckView;
use crate::table::{NewGame, Setup};
use crate::{Context, Error};

/// What a request for a new game would come to.
#[derive(Serialize, ToSchema)]
pub struct GameTerms {
    /// The colour of its maker. Where nigiri decides that, making the game draws again.
    color: Color,
    setup: Setup,
    deck: Option<DeckView>,
}

impl GameTerms {
    /// Checks the request as if the game were made.
    pub fn of(wanted: NewGame, context: &mut Context) -> Result<Self, Error> {
        let (setup, color) = wanted.into_setup_and_color(context)?;
        let deck = setup.start()?.settings().cards.as_ref().map(DeckView::in_game);
        Ok(Self { color, setup, deck })
    }

    /// None in Go.
    pub fn deck_name(&self) -> Option<&str> {
        self.setup.cards.as_ref().map(|cards| &*cards.deck)
    }
}
