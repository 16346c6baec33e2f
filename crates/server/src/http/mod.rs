//! The routes. Each is described where it is written, and the OpenAPI document is made from that.

mod advice;
mod assets;
mod catalog;
mod extract;
mod lessons;
mod paper;
mod play;
mod records;
mod socket;

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::IntoResponse;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::error::Problem;
use crate::games::Games;
use crate::review::MAX_FILE_BYTES;

type Shared = State<Arc<Games>>;

const MAX_BODY_BYTES: usize = 16 * 1024;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

#[derive(OpenApi)]
#[openapi(info(
    title = "Dango",
    description = "Play Go and Dango. A refusal is a `Problem`, and changes nothing."
))]
struct Document;

fn api() -> OpenApiRouter<Arc<Games>> {
    // A record as a JSON string may take twice the bytes of its file.
    let with_records = OpenApiRouter::new()
        .routes(routes!(records::play_on))
        .routes(routes!(records::trial))
        .routes(routes!(records::edit))
        .routes(routes!(records::evaluate))
        .layer(DefaultBodyLimit::max(2 * MAX_FILE_BYTES));
    OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(records::open))
        .layer(DefaultBodyLimit::max(MAX_FILE_BYTES))
        .merge(with_records)
        .merge(lessons::routes())
        .merge(paper::routes())
        .routes(routes!(health))
        .routes(routes!(openapi))
        .routes(routes!(catalog::catalog))
        .routes(routes!(play::create, play::list))
        .routes(routes!(play::view))
        .routes(routes!(play::act))
        .routes(routes!(play::retry))
        .routes(routes!(play::sgf))
        .routes(routes!(socket::updates))
        .routes(routes!(advice::preview))
        .routes(routes!(advice::placements))
        .routes(routes!(advice::open_borders))
        .routes(routes!(advice::hint))
}

pub(crate) fn router(games: Arc<Games>) -> Router {
    let router = Router::from(api().with_state(games))
        .method_not_allowed_fallback(async || wrong_method())
        .fallback(assets::serve)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(CompressionLayer::new());
    HEADERS.into_iter().fold(router, |router, (name, value)| {
        router.layer(SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value)))
    })
}

fn wrong_method() -> Problem {
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", "this route takes another method")
}

fn openapi_json() -> &'static str {
    static JSON: LazyLock<String> = LazyLock::new(|| {
        let mut document = api().into_openapi();
        let seat = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        document.components.get_or_insert_default().add_security_scheme("seat", seat);
        document.to_json().expect("the document is plain data")
    });
    &JSON
}

/// Whether the server and its database are ready.
#[utoipa::path(get, path = "/healthz", responses(
    (status = OK, description = "Ready", body = String),
    (status = SERVICE_UNAVAILABLE, description = "The database is away", body = Problem),
))]
async fn health(State(games): Shared) -> Result<&'static str, Problem> {
    games.store.ping().await.map(|()| "ok\n")
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = OK, description = "OpenAPI 3.1", body = Object)))]
async fn openapi() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], openapi_json())
}
