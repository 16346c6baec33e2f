//! What every request passes on its way in.

use std::time::Instant;

use axum::body::HttpBody;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Shared;
use super::extract::Client;
use crate::error::Problem;
use crate::games::Games;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Checks where a request comes from, and adds the usual headers to its answer, which it counts and
/// logs. Only the route's pattern is kept, so no id, token or text is. It is one layer, since each
/// layer is copied for every request.
pub(super) async fn every_request(State(games): Shared, request: Request, next: Next) -> Response {
    let (route, method) =
        (request.extensions().get::<MatchedPath>().cloned(), request.method().clone());
    let began = Instant::now();
    let mut response = match check_site(&games, &request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let route = route.as_ref().map_or("pages", MatchedPath::as_str);
    let (status, took) = (response.status().as_u16(), began.elapsed());
    games.metrics.note_answer(route, status, took);
    tracing::debug!(%method, route, status, ms = took.as_millis() as u64, "answered");
    response
}

/// Refuses what a page of another site makes a browser send.
fn check_site(games: &Games, request: &Request) -> Result<(), Problem> {
    let headers = request.headers();
    let only_reads = request.method().is_safe() && !headers.contains_key(header::UPGRADE);
    let (code, cause) = if !games.reach.is_own_host(headers) {
        ("wrong-host", "this server does not go by that name; behind a proxy, give it --public-url")
    } else if !only_reads && !games.reach.is_own_origin(headers) {
        ("wrong-origin", "the request comes from a page of another site")
    } else {
        return Ok(());
    };
    Err(Problem::new(StatusCode::FORBIDDEN, code, cause))
}

/// Holds a place among the work for as long as the request lasts, from before its body is read.
pub(super) async fn ration_work(
    State(games): Shared,
    Client(client): Client,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let most = dango_app::limits::RECORD_BODY_BYTES as u64;
    let bytes = request.body().size_hint().upper().map_or(most, |bytes| bytes.min(most));
    let _place = games.limiter.work(client, bytes)?;
    Ok(next.run(request).await)
}
