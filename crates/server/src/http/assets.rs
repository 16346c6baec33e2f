//! The browser's files.

use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use dango_app::Error;
use rust_embed::EmbeddedFile;

use crate::error::Problem;

pub(crate) type Pages = fn(&str) -> Option<EmbeddedFile>;

pub(super) async fn serve(
    State(page): State<Pages>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let path = uri.path().trim_start_matches('/');
    // The app has one page, which shows the screen that the path names.
    let screen = path.split('/').next().unwrap_or_default();
    let is_screen = screen.is_empty() || page(&format!("js/{screen}/page.js")).is_some();
    let file =
        page(if is_screen { "index.html" } else { path }).ok_or_else(Error::no_such_route)?;
    if method != Method::GET && method != Method::HEAD {
        return Err(super::wrong_method());
    }

    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let is_cached = headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".to_owned())];
    if is_cached {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let kind = [(header::CONTENT_TYPE, format!("{}; charset=utf-8", file.metadata.mimetype()))];
    Ok((caching, kind, file.data).into_response())
}
