//! Each card with an example of what it does.

use std::collections::BTreeMap;

use axum::Json;
use dango_lesson::Example;
use dango_rules::{Deck, Point};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::Refusals;
use super::chapter::Bilingual;
use crate::error::Problem;
use crate::http::extract::Body;
use crate::view::{DeckView, listed};

#[derive(Serialize, ToSchema)]
pub(super) struct Gallery {
    deck: DeckView,
    /// By the card's id.
    examples: BTreeMap<String, CardExample>,
}

/// Black plays a card.
#[derive(Serialize, ToSchema)]
pub(super) struct CardExample {
    /// The rows from the top.
    before: Vec<String>,
    after: Vec<String>,
    /// The points of White's move just before, if the card answers one.
    previous: Vec<Point>,
    /// The points at which the two boards differ.
    changed: Vec<Point>,
    /// Null for a shape.
    caption: Option<Bilingual>,
}

/// A standard card by its `id`, or any shape by its `picture`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum ExampleCard {
    Id(String),
    Picture(Vec<String>),
}

impl CardExample {
    fn of(deck: &Deck, id: &str) -> Option<Self> {
        let Example { before, after, caption, .. } = Example::of(deck, id)?;
        let previous = before.steps().last().and_then(|step| step.completed.as_ref()?.change());
        Some(Self {
            before: before.board().rows(),
            after: after.board().rows(),
            previous: previous.map(|change| listed(change.points)).unwrap_or_default(),
            changed: listed(before.board().differences(after.board())),
            caption: caption.as_ref().map(Bilingual::from),
        })
    }
}

/// The standard deck, with an example for each card.
#[utoipa::path(get, path = "/api/gallery", responses(
    (status = OK, description = "The cards", body = Gallery),
))]
pub(super) async fn card_gallery() -> Json<Gallery> {
    let deck = Deck::standard();
    let examples = deck
        .cards()
        .iter()
        .filter_map(|card| Some((card.to_string(), CardExample::of(&deck, card.id())?)));
    Json(Gallery { examples: examples.collect(), deck: DeckView::of(&deck) })
}

/// An example for one card, which may be a shape of a player's own.
#[utoipa::path(post, path = "/api/gallery/example", request_body = ExampleCard, responses(
    (status = OK, description = "The example", body = CardExample),
    Refusals,
))]
pub(super) async fn card_example(
    Body(card): Body<ExampleCard>,
) -> Result<Json<CardExample>, Problem> {
    let example = match card {
        ExampleCard::Id(id) => CardExample::of(&Deck::standard(), &id),
        ExampleCard::Picture(rows) => {
            // A JSON list of strings is TOML too, and the deck's reader knows a shape's limits.
            let file = format!("name = 'own'\nshapes.own.picture = {}", json!(rows));
            let deck = Deck::from_toml(&file)
                .map_err(|error| Problem::illegal("bad-shape", error.fault))?;
            CardExample::of(&deck, "own")
        }
    };
    example.map(Json).ok_or_else(|| Problem::illegal("unknown-card", "there is no such card"))
}
