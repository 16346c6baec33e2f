//! Printing, deck files and dealing for a real board. Nothing here is stored.

use std::sync::Arc;

use axum::Json;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header;
use axum::response::IntoResponse;
use dango_app::limits;
use dango_app::paper::{PrintOrder, ReadDeck, RealGame, RealView, faces_module};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Shared;
use super::extract::{Body, Raw};
use crate::error::Problem;
use crate::games::Games;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    let files = OpenApiRouter::new()
        .routes(routes!(read))
        .layer(DefaultBodyLimit::max(limits::DECK_FILE_BYTES));
    OpenApiRouter::new()
        .routes(routes!(print))
        .routes(routes!(deal))
        .layer(DefaultBodyLimit::max(limits::PAPER_BYTES))
        .merge(files)
}

pub(super) async fn faces() -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "text/javascript; charset=utf-8"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, faces_module())
}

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
async fn read(State(games): Shared, Raw(file): Raw) -> Result<Json<ReadDeck>, Problem> {
    super::answer(games, move |_| ReadDeck::of(&file)).await
}

/// Makes a PDF of cards, rules, boards or the table for an ordinary pack.
#[utoipa::path(post, path = "/api/print", request_body = PrintOrder, responses(
    (status = OK, description = "The PDF", content(("application/pdf"))),
    (status = BAD_REQUEST, description = "`bad-json`", body = Problem),
    (status = FORBIDDEN, description = "`wrong-host` or `wrong-origin`", body = Problem),
    (status = PAYLOAD_TOO_LARGE, description = "`too-large`: over 384 KiB", body = Problem),
    (status = UNPROCESSABLE_ENTITY, description = "`bad-request`, `bad-deck`, or `larger-than-pack`: the table is for up to 36 cards", body = Problem),
    (status = TOO_MANY_REQUESTS, description = "`too-much-work` or `server-busy`", body = Problem),
))]
async fn print(
    State(games): Shared,
    Body(order): Body<PrintOrder>,
) -> Result<impl IntoResponse, Problem> {
    let pdf = games.workers.run(|| order.pdf()).await??;
    let headers = [
        (header::CONTENT_TYPE, "application/pdf"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"dango.pdf\""),
    ];
    Ok((headers, pdf))
}

/// Deals the cards of a game at a real board, and says where they stand after its taps.
#[utoipa::path(post, path = "/api/table", operation_id = "deal_at_real_board", request_body = RealGame, responses(
    (status = OK, description = "The cards after the last tap", body = RealView),
    (status = BAD_REQUEST, description = "`bad-json`", body = Problem),
    (status = FORBIDDEN, description = "`wrong-host` or `wrong-origin`", body = Problem),
    (status = PAYLOAD_TOO_LARGE, description = "`too-large`: over 384 KiB", body = Problem),
    (status = UNPROCESSABLE_ENTITY, description = "`bad-request`, `bad-deck`, or why a tap is illegal", body = Problem),
    (status = TOO_MANY_REQUESTS, description = "`too-much-work` or `server-busy`", body = Problem),
))]
async fn deal(State(games): Shared, Body(game): Body<RealGame>) -> Result<Json<RealView>, Problem> {
    super::answer(games, move |_| game.replay()).await
}
