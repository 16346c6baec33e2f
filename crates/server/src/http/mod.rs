//! The routes. Each is described where it is written, and the OpenAPI document is made from that.

mod advice;
mod assets;
mod chat;
mod clubs;
mod extract;
mod guard;
mod lessons;
mod lobby;
mod network;
mod paper;
mod play;
mod players;
mod puzzles;
mod records;
mod roles;
mod seats;
mod socket;
mod status;
mod transfer;
mod visit;

use std::sync::Arc;

pub(crate) use assets::Pages;
use axum::extract::{DefaultBodyLimit, State};
use axum::handler::Handler;
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use dango_app::Error;
use dango_app::limits::{BODY_BYTES, NEW_GAME_BYTES, RECORD_BODY_BYTES, RECORD_FILE_BYTES};
use serde::Serialize;
use tower_http::CompressionLevel;
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::error::Problem;
use crate::games::Games;

type Shared = State<Arc<Games>>;

/// The change is on disk.
#[derive(Serialize, ToSchema)]
struct Done {}

impl From<()> for Done {
    fn from((): ()) -> Self {
        Self {}
    }
}

impl IntoResponse for Done {
    fn into_response(self) -> Response {
        Json(self).into_response()
    }
}

/// The routes that take a worker thread or add rows, and so count as work.
fn work() -> OpenApiRouter<Arc<Games>> {
    let with_records = OpenApiRouter::new()
        .routes(routes!(records::play_on))
        .routes(routes!(records::headings))
        .routes(routes!(records::trial))
        .routes(routes!(records::edit))
        .routes(routes!(records::evaluate))
        .routes(routes!(records::analyse))
        .routes(routes!(records::annotate))
        .routes(routes!(transfer::import))
        .layer(DefaultBodyLimit::max(RECORD_BODY_BYTES));
    let with_decks = OpenApiRouter::new()
        .routes(routes!(play::terms))
        .layer(DefaultBodyLimit::max(NEW_GAME_BYTES));
    OpenApiRouter::new()
        .routes(routes!(records::open))
        .layer(DefaultBodyLimit::max(RECORD_FILE_BYTES))
        .merge(with_records)
        .merge(with_decks)
        .merge(lessons::routes())
        .merge(puzzles::routes())
        .merge(paper::routes())
        .merge(players::routes())
        .merge(clubs::routes())
        .routes(routes!(advice::open_borders))
        .routes(routes!(advice::hint))
        .routes(routes!(advice::estimate))
        .routes(routes!(advice::replay))
        .routes(routes!(advice::recap))
        .routes(routes!(transfer::export))
        .routes(routes!(lobby::qr))
        // It adds rows without end, so it needs the limit on how often.
        .routes(routes!(seats::take_back))
}

fn api(games: &Arc<Games>) -> OpenApiRouter<Arc<Games>> {
    OpenApiRouter::with_openapi(status::Document::openapi())
        .routes(routes!(play::create, play::list))
        .layer(DefaultBodyLimit::max(NEW_GAME_BYTES))
        .merge(work().route_layer(from_fn_with_state(games.clone(), guard::ration_work)))
        .routes(routes!(status::health))
        .routes(routes!(status::metrics))
        .routes(routes!(status::openapi))
        .routes(routes!(network::network_status))
        .routes(routes!(network::download_network))
        .routes(routes!(play::catalog))
        .routes(routes!(play::view))
        .routes(routes!(play::act))
        .routes(routes!(play::retry))
        .routes(routes!(play::sgf))
        .routes(routes!(socket::updates))
        .routes(routes!(advice::preview))
        .routes(routes!(advice::placements))
        .routes(routes!(advice::rating))
        .routes(routes!(lobby::lobby))
        .routes(routes!(seats::join))
        .routes(routes!(seats::seat))
        .routes(routes!(lobby::pulse))
        .routes(routes!(chat::say, chat::chat))
        .routes(routes!(chat::erase))
        .routes(routes!(seats::link))
        .routes(routes!(lobby::address))
        .routes(routes!(visit::visit))
        .merge(clubs::polled_routes())
        .routes(routes!(seats::seat_in_club))
}

pub(crate) fn router(games: Arc<Games>, pages: Pages) -> Router {
    // An answer that fits in one packet gains nothing from being compressed.
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(DefaultPredicate::new().and(SizeAbove::new(1400)));
    Router::from(api(&games).with_state(games.clone()))
        .route("/js/cards/faces.js", get(paper::faces))
        .method_not_allowed_fallback(async || wrong_method())
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(compression)
        .fallback_service(assets::serve.layer(CompressionLayer::new()).with_state(pages))
        .layer(from_fn_with_state(games, guard::every_request))
}

/// Answers a question on a worker thread.
async fn answer<T: Send + 'static>(
    games: Arc<Games>,
    work: impl FnOnce(&Games) -> Result<T, Error> + Send + 'static,
) -> Result<Json<T>, Problem> {
    let node = games.clone();
    Ok(Json(games.workers.run(move || work(&node)).await??))
}

fn wrong_method() -> Problem {
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", "this route takes another method")
}
