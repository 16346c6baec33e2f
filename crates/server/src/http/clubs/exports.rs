//! All of a club's games and results, as files.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::clubs::{ResultsLanguage, results_csv};
use crate::error::Problem;
use crate::games::Games;
use crate::http::Shared;
use crate::http::extract::Parameters;
use crate::http::roles::Teaching;

const GAMES_AT_ONCE: usize = 2;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    OpenApiRouter::new().routes(routes!(club_records)).routes(routes!(club_results))
}

pub(super) fn file(kind: &str, name: &str, body: Body) -> impl IntoResponse + use<> {
    let kind = (header::CONTENT_TYPE, format!("{kind}; charset=utf-8"));
    ([kind, (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))], body)
}

/// For teachers: all the games as one collection, the oldest first, without the annulled and the damaged.
#[utoipa::path(get, path = "/api/clubs/{club}/sgf", responses(
    (status = OK, description = "SGF in UTF-8", body = String, content_type = "application/x-go-sgf"),
))]
async fn club_records(
    State(games): Shared,
    Teaching(asker): Teaching,
) -> Result<impl IntoResponse, Problem> {
    let ids = games.store.club_game_ids(&asker.club.id).await?;
    // Sent as they are written, since thousands of games take a while. A failure breaks the answer off.
    let records =
        stream::iter(ids).map(move |id| record(games.clone(), id)).buffered(GAMES_AT_ONCE);
    let body = Body::from_stream(records.map(|record| record.map_err(|problem| problem.error)));
    Ok(file("application/x-go-sgf", "club.sgf", body))
}

async fn record(games: Arc<Games>, id: String) -> Result<String, Problem> {
    let Some(stored) = games.store.load(&id).await? else { return Ok(String::new()) };
    let write = move || {
        let table = stored.into_table(None).inspect_err(|damage| tracing::error!("{damage}"));
        table.ok().filter(|table| table.erased_at().is_none()).map(|table| table.to_sgf())
    };
    Ok(games.workers.run(write).await?.unwrap_or_default())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ResultsWanted {
    #[param(inline)]
    language: Option<ResultsLanguage>,
}

/// For teachers: a row for each finished game, the oldest first.
#[utoipa::path(get, path = "/api/clubs/{club}/results", params(ResultsWanted), responses(
    (status = OK, description = "CSV in UTF-8", body = String, content_type = "text/csv"),
))]
async fn club_results(
    State(games): Shared,
    Teaching(asker): Teaching,
    Parameters(wanted): Parameters<ResultsWanted>,
) -> Result<impl IntoResponse, Problem> {
    let all = games.store.games_of_club(&asker.club.id, 0, i64::MAX).await?;
    let write = move || results_csv(all.iter().rev(), wanted.language.unwrap_or_default());
    let results = games.workers.run(write).await?.map_err(Problem::internal)?;
    Ok(file("text/csv", "results.csv", results.into()))
}
