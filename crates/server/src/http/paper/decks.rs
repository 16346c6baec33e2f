//! Deck files.

use axum::Json;
use axum::extract::State;
use dango_rules::{Deck, DeckError, Language, Shape};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::Problem;
use crate::http::Shared;
use crate::http::extract::Raw;
use crate::view::DeckView;

#[derive(Serialize, ToSchema)]
pub(super) struct ReadDeck {
    deck: DeckView,
    /// The same deck as a clean deck file.
    file: String,
    /// The characters of its names that the printed cards' font lacks.
    unprintable: String,
    limits: DeckLimits,
}

/// The most that any deck may have.
#[derive(Serialize, ToSchema)]
struct DeckLimits {
    cards: usize,
    file_bytes: usize,
    name_characters: usize,
    /// Points along a side of a shape's picture.
    shape_side: usize,
    shape_stones: usize,
}

const LIMITS: DeckLimits = DeckLimits {
    cards: Deck::MAX_CARDS,
    file_bytes: Deck::MAX_FILE_BYTES,
    name_characters: Deck::MAX_NAME_CHARS,
    shape_side: Shape::MAX_SIDE,
    shape_stones: Shape::MAX_STONES,
};

/// Reads a deck file of up to 64 KiB.
#[utoipa::path(post, path = "/api/decks/read", operation_id = "read_deck",
    request_body(content = String, content_type = "application/octet-stream"), responses(
    (status = OK, description = "The deck", body = ReadDeck),
    (status = BAD_REQUEST, description = "The body could not be read", body = Problem),
    (status = FORBIDDEN, description = "`wrong-host` or `wrong-origin`", body = Problem),
    (status = PAYLOAD_TOO_LARGE, description = "`too-large`", body = Problem),
    (status = UNPROCESSABLE_ENTITY, description = "`bad-deck`, with the line and cause", body = Problem),
    (status = TOO_MANY_REQUESTS, description = "`too-much-work` or `server-busy`", body = Problem),
))]
pub(super) async fn read(State(games): Shared, Raw(file): Raw) -> Result<Json<ReadDeck>, Problem> {
    let read = move || {
        let deck = Deck::from_bytes(&file).map_err(faulty)?;
        let mut unprintable = dango_print::unprintable(&deck, Language::English);
        unprintable.extend(dango_print::unprintable(&deck, Language::Russian));
        Ok(Json(ReadDeck {
            deck: DeckView::of(&deck),
            file: deck.to_toml(),
            unprintable: unprintable.into_iter().collect(),
            limits: LIMITS,
        }))
    };
    games.thinking.run(read).await?
}

/// The deck that a request names or carries; by default the standard one.
pub(super) fn chosen(name: Option<&str>, file: Option<&str>) -> Result<Deck, Problem> {
    match (name, file) {
        (Some(_), Some(_)) => Err(Problem::illegal("bad-deck", "give deck or deck_file, not both")),
        (Some(name), None) => name.parse().map_err(|fault| Problem::illegal("bad-deck", fault)),
        (None, Some(file)) => Deck::from_toml(file).map_err(faulty),
        (None, None) => Ok(Deck::standard()),
    }
}

fn faulty(error: DeckError) -> Problem {
    Problem::illegal("bad-deck", &error).with_detail(&error)
}
