//! Printing, deck files and dealing for a real board. Nothing here is stored.

mod decks;
mod print;
mod real_board;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::header;
use axum::response::IntoResponse;
use dango_rules::Deck;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::games::Games;

/// Room for the largest deck file as a JSON string, and the longest game at a real board.
const MAX_BODY_BYTES: usize = 384 * 1024;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    let files = OpenApiRouter::new()
        .routes(routes!(decks::read))
        .layer(DefaultBodyLimit::max(Deck::MAX_FILE_BYTES));
    OpenApiRouter::new()
        .routes(routes!(print::print))
        .routes(routes!(real_board::deal))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .merge(files)
}

/// The cards' sentences and emblems as a module of the page, so that screen and paper can't differ.
pub(super) async fn faces() -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "text/javascript; charset=utf-8"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, format!("export const FACES = {};\n", dango_print::FACES_JSON.trim_end()))
}
