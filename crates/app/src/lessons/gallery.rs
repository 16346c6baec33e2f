//! Each card with an example of what it does.

use std::collections::BTreeMap;

use dango_lesson::Example;
use dango_rules::{Deck, Point};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::text::Bilingual;
use crate::view::DeckView;
use crate::{Error, listed};

/// A deck, with an example for each card.
#[derive(Serialize, ToSchema)]
pub struct Gallery {
    deck: DeckView,
    /// By the card's id.
    examples: BTreeMap<String, CardExample>,
}

/// Black plays a card.
#[derive(Serialize, ToSchema)]
pub struct CardExample {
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

/// A card to show an example of.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum ExampleCard {
    /// A standard card.
    Id(String),
    /// Any shape, by its rows.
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

impl Gallery {
    /// That of the standard deck.
    pub fn standard() -> Self {
        let deck = Deck::standard();
        let examples = deck
            .cards()
            .iter()
            .filter_map(|card| Some((card.to_string(), CardExample::of(&deck, card.id())?)));
        Self { examples: examples.collect(), deck: DeckView::of(&deck) }
    }
}

impl ExampleCard {
    /// An example for the card, which may be a shape of a player's own.
    pub fn example(self) -> Result<CardExample, Error> {
        let example = match self {
            ExampleCard::Id(id) => CardExample::of(&Deck::standard(), &id),
            ExampleCard::Picture(rows) => {
                // A JSON list of strings is TOML too, and the deck's reader knows a shape's limits.
                let file = format!("name = 'own'\nshapes.own.picture = {}", json!(rows));
                let deck = Deck::from_toml(&file)
                    .map_err(|error| Error::illegal("bad-shape", error.fault))?;
                CardExample::of(&deck, "own")
            }
        };
        example.ok_or_else(|| Error::illegal("unknown-card", "there is no such card"))
    }
}
