//! What the server says of itself.

use std::net::SocketAddr;
use std::sync::OnceLock;

use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{
    ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityRequirement, SecurityScheme,
};
use utoipa::openapi::{Content, Ref, Required, ResponseBuilder};
use utoipa::{OpenApi, PartialSchema};

use super::Shared;
use super::roles::PLAYER_HEADER;
use super::socket::Hello;
use crate::error::Problem;
use crate::hub::Update;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Dango",
        description = "Play Go and Dango. A refusal is a `Problem`, and changes nothing."
    ),
    components(schemas(Hello, Update))
)]
pub(super) struct Document;

/// Whether the server is ready, and its database can be read and written. A 503 names the cause.
#[utoipa::path(get, path = "/healthz", responses((status = OK, description = "Ready", body = String)))]
pub(super) async fn health(State(games): Shared) -> Result<&'static str, Problem> {
    games.store.check_health().await.map(|()| "ok\n")
}

/// This node's figures, for Prometheus. By default, only programs on its own machine get them.
#[utoipa::path(get, path = "/metrics", responses(
    (status = OK, description = "OpenMetrics", body = String, content_type = "application/openmetrics-text"),
))]
pub(super) async fn metrics(
    State(games): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    if !games.reach.may_read_metrics(peer.ip(), &headers) {
        let cause =
            "the metrics are only for the server's own machine, unless it has --public-metrics";
        return Err(Problem::new(StatusCode::FORBIDDEN, "private-metrics", cause));
    }
    let metrics = &games.metrics;
    metrics.sockets.set(games.limiter.sockets.taken().into());
    metrics.work.set(games.limiter.work.taken().into());
    metrics.bot_turns.set(games.computer.turns_under_way() as i64);
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.to_text()))
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = OK, description = "OpenAPI 3.1", body = Object)))]
pub(super) async fn openapi(State(games): Shared) -> impl IntoResponse {
    static JSON: OnceLock<String> = OnceLock::new();
    let json = JSON.get_or_init(|| completed(super::api(&games).into_openapi()));
    ([(header::CONTENT_TYPE, "application/json")], json.as_str())
}

/// Adds what holds for many routes.
fn completed(mut document: utoipa::openapi::OpenApi) -> String {
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("seat", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let player = SecurityScheme::ApiKey(ApiKey::Header(ApiKeyValue::new(PLAYER_HEADER)));
    components.add_security_scheme("player", player);
    for (path, item) in &mut document.paths.paths {
        for operation in [&mut item.get, &mut item.post].into_iter().flatten() {
            complete(operation, path);
        }
    }
    document.to_json().expect("the document is plain data")
}

fn complete(operation: &mut Operation, path: &str) {
    if path.starts_with("/api/me/") || path.starts_with("/api/clubs") {
        operation.security = Some(vec![SecurityRequirement::new("player", [""; 0])]);
    }
    for name in path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')) {
        let parameters = operation.parameters.get_or_insert_default();
        if !parameters.iter().any(|parameter| parameter.name == name) {
            let id = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path);
            parameters.push(id.required(Required::True).schema(Some(String::schema())).build());
        }
    }
    for (status, meaning) in
        [("4XX", "A refusal"), ("5XX", "503: the database is away, full, read-only or damaged")]
    {
        let problem = Content::new(Some(Ref::from_schema_name("Problem")));
        let response =
            ResponseBuilder::new().description(meaning).content("application/json", problem);
        operation.responses.responses.entry(status.to_owned()).or_insert(response.into());
    }
}
