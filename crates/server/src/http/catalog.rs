//! What a new game can be made of.

use axum::Json;
use axum::extract::State;
use dango_bot::Level;
use dango_rules::{CardRules, Deck, RuleSet, Size};
use serde::Serialize;
use utoipa::ToSchema;

use super::Shared;
use crate::table::UsualKomi;
use crate::view::DeckView;

#[derive(Serialize, ToSchema)]
pub(super) struct Catalog {
    decks: Vec<DeckView>,
    rules: Vec<RuleSet>,
    sizes: Vec<SizeDefaults>,
    komi: UsualKomi,
    /// The bot's top level.
    levels: u8,
    /// The outside Go engines that the operator offers.
    engines: Vec<String>,
}

/// What a board size allows, and its usual cards.
#[derive(Serialize, ToSchema)]
struct SizeDefaults {
    size: u8,
    max_handicap: u8,
    deck: String,
    rounds: u32,
}

/// The decks, rule sets, boards and opponents on offer.
#[utoipa::path(get, path = "/api/catalog", responses((status = OK, description = "The choices", body = Catalog)))]
pub(super) async fn catalog(State(games): Shared) -> Json<Catalog> {
    let sizes = (Size::MIN..=Size::MAX).flat_map(Size::new).map(|size| {
        let usual = CardRules::usual_for(size);
        SizeDefaults {
            size: size.lines(),
            max_handicap: size.max_handicap(),
            deck: usual.deck.name().to_owned(),
            rounds: usual.rounds,
        }
    });
    Json(Catalog {
        decks: Deck::built_in().iter().map(DeckView::of).collect(),
        rules: RuleSet::ALL.to_vec(),
        sizes: sizes.collect(),
        komi: UsualKomi::default(),
        levels: Level::MAX.get(),
        engines: games.computer.engines.names(),
    })
}
