//! The routes. Each is described where it is written, and the OpenAPI document is made from that.

mod advice;
mod assets;
mod catalog;
mod chat;
mod company;
mod extract;
mod guard;
mod lessons;
mod paper;
mod play;
mod records;
mod seats;
mod socket;
mod status;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::handler::Handler;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use dango_rules::Deck;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::error::Problem;
use crate::games::Games;
use crate::review::MAX_FILE_BYTES;

type Shared = State<Arc<Games>>;

const MAX_BODY_BYTES: usize = 16 * 1024;
/// A record as a JSON string may take twice the bytes of its file.
const MAX_RECORD_BODY_BYTES: usize = 2 * MAX_FILE_BYTES;
/// A deck file may take three times, from a client that escapes its Cyrillic.
const MAX_NEW_GAME_BYTES: usize = 3 * Deck::MAX_FILE_BYTES + MAX_BODY_BYTES;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// The routes that take a worker thread, and so count as work.
fn work() -> OpenApiRouter<Arc<Games>> {
    let with_records = OpenApiRouter::new()
        .routes(routes!(records::play_on))
        .routes(routes!(records::trial))
        .routes(routes!(records::edit))
        .routes(routes!(records::evaluate))
        .layer(DefaultBodyLimit::max(MAX_RECORD_BODY_BYTES));
    OpenApiRouter::new()
        .routes(routes!(records::open))
        .layer(DefaultBodyLimit::max(MAX_FILE_BYTES))
        .merge(with_records)
        .merge(lessons::routes())
        .merge(paper::routes())
        .routes(routes!(advice::open_borders))
        .routes(routes!(advice::hint))
        .routes(routes!(company::qr))
        // It adds rows without end, so it needs the limit on how often.
        .routes(routes!(seats::take_back))
}

fn api(games: &Arc<Games>) -> OpenApiRouter<Arc<Games>> {
    OpenApiRouter::with_openapi(status::Document::openapi())
        .routes(routes!(play::create, play::list))
        .layer(DefaultBodyLimit::max(MAX_NEW_GAME_BYTES))
        .merge(work().route_layer(from_fn_with_state(games.clone(), guard::ration_work)))
        .routes(routes!(status::health))
        .routes(routes!(status::metrics))
        .routes(routes!(status::openapi))
        .routes(routes!(catalog::catalog))
        .routes(routes!(play::view))
        .routes(routes!(play::act))
        .routes(routes!(play::retry))
        .routes(routes!(play::sgf))
        .routes(routes!(socket::updates))
        .routes(routes!(advice::preview))
        .routes(routes!(advice::placements))
        .routes(routes!(company::lobby))
        .routes(routes!(seats::join))
        .routes(routes!(seats::seat))
        .routes(routes!(company::pulse))
        .routes(routes!(chat::say, chat::chat))
        .routes(routes!(chat::erase))
        .routes(routes!(seats::link))
        .routes(routes!(company::address))
}

pub(crate) fn router(games: Arc<Games>) -> Router {
    let router = Router::from(api(&games).with_state(games.clone()))
        .route("/js/cards/faces.js", get(paper::faces))
        .method_not_allowed_fallback(async || wrong_method())
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .fallback(assets::serve.layer(CompressionLayer::new()))
        .layer(from_fn_with_state(games.clone(), guard::check_site))
        .layer(from_fn_with_state(games, guard::observe));
    HEADERS.into_iter().fold(router, |router, (name, value)| {
        router.layer(SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value)))
    })
}

fn wrong_method() -> Problem {
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", "this route takes another method")
}
