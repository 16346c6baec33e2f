//! A club's tournaments. Members see them, and teachers run them.

use std::sync::Arc;

use axum::Json;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use dango_club::tournament::wall_list::{MAX_BYTES, Warning};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Made;
use super::exports::file;
use crate::clubs::Member;
use crate::error::Problem;
use crate::games::Games;
use crate::http::extract::{Body, Client, Parameters, Raw};
use crate::http::roles::{InClub, SecondId, Teaching};
use crate::http::{Done, Shared};
use crate::tournaments::{
    ClubTournament, ListedTournament, TournamentChange, TournamentSettings, TournamentView,
};

/// Room for a whole field of guests.
const CHANGE_BYTES: usize = 128 * 1024;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    let with_files = OpenApiRouter::new()
        .routes(routes!(export_wall_list, import_wall_list))
        .layer(DefaultBodyLimit::max(MAX_BYTES));
    OpenApiRouter::new()
        .routes(routes!(change_tournament))
        .layer(DefaultBodyLimit::max(CHANGE_BYTES))
        .merge(with_files)
        .routes(routes!(list_tournaments, make_tournament))
        .routes(routes!(erase_tournament))
}

/// The club's tournaments, the newest first.
#[utoipa::path(get, path = "/api/clubs/{club}/tournaments", responses(
    (status = OK, description = "The tournaments", body = Vec<ListedTournament>),
))]
async fn list_tournaments(
    State(games): Shared,
    InClub(asker): InClub,
) -> Result<Json<Vec<ListedTournament>>, Problem> {
    games.store.tournaments(&asker.club.id).await.map(Json)
}

/// For teachers: makes a tournament with no players yet.
#[utoipa::path(post, path = "/api/clubs/{club}/tournaments", request_body = TournamentSettings, responses(
    (status = CREATED, description = "The tournament is on disk", body = Made),
))]
async fn make_tournament(
    State(games): Shared,
    Teaching(asker): Teaching,
    Body(settings): Body<TournamentSettings>,
) -> Result<(StatusCode, Json<Made>), Problem> {
    let new = settings.into_tournament(&asker.club.id)?;
    games.store.add_tournament(&new).await?;
    Ok((StatusCode::CREATED, Json(Made { id: new.id })))
}

async fn view(games: &Games, club: &str, id: &str) -> Result<Json<TournamentView>, Problem> {
    let found = games.store.tournament(club, id).await?;
    games.workers.run(move || found.view()).await?.map(Json)
}

/// The players, the rounds and the standings, with the results of games that have ended on the server.
#[utoipa::path(get, path = "/api/clubs/{club}/tournaments/{tournament}", responses(
    (status = OK, description = "The tournament", body = TournamentView),
))]
pub(super) async fn view_tournament(
    State(games): Shared,
    InClub(asker): InClub,
    SecondId(id): SecondId,
) -> Result<Json<TournamentView>, Problem> {
    view(&games, &asker.club.id, &id).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TournamentChangeWanted {
    /// The change is refused unless the tournament is still at it, so one that is sent twice counts once.
    revision: Option<i64>,
    change: TournamentChange,
}

/// For teachers: makes one change, together with the games that it starts or not at all.
#[utoipa::path(post, path = "/api/clubs/{club}/tournaments/{tournament}", request_body = TournamentChangeWanted, responses(
    (status = OK, description = "The change is on disk", body = TournamentView),
    (status = "4XX", description = "409 `tournament-changed`; 422 `no-legal-round`, `results-missing`, `already-met` and others", body = Problem),
))]
async fn change_tournament(
    State(games): Shared,
    Client(client): Client,
    Teaching(asker): Teaching,
    SecondId(id): SecondId,
    Body(TournamentChangeWanted { revision, change }): Body<TournamentChangeWanted>,
) -> Result<Json<TournamentView>, Problem> {
    let change = move |found: &mut ClubTournament, members: &[Member]| found.apply(change, members);
    games.change_tournament([&asker.club.id, &id], (revision, Some(client)), change).await?;
    view(&games, &asker.club.id, &id).await
}

/// For teachers: erases a tournament. Its games on the server stay the club's.
#[utoipa::path(post, path = "/api/clubs/{club}/tournaments/{tournament}/erase", responses(
    (status = OK, description = "Done", body = Done),
))]
async fn erase_tournament(
    State(games): Shared,
    Teaching(asker): Teaching,
    SecondId(id): SecondId,
) -> Result<Done, Problem> {
    games.store.erase_tournament(&asker.club.id, &id).await.map(Done::from)
}

/// For teachers: the EGF's wall list.
#[utoipa::path(get, path = "/api/clubs/{club}/tournaments/{tournament}/wall-list", responses(
    (status = OK, description = "The list in UTF-8", body = String, content_type = "text/plain"),
))]
async fn export_wall_list(
    State(games): Shared,
    Teaching(asker): Teaching,
    SecondId(id): SecondId,
) -> Result<impl IntoResponse, Problem> {
    let found = games.store.tournament(&asker.club.id, &id).await?;
    let list = games.workers.run(move || found.to_wall_list()).await??;
    Ok(file("text/plain", "tournament.h9", list.into()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WallListFile {
    /// Its name. An ending from `.h0` to `.h8` says what the handicaps were.
    file: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct WallListRead {
    /// Each has a `line`, a `code` and the values that go with it.
    #[schema(value_type = Vec<HashMap<String, serde_json::Value>>)]
    warnings: Vec<Warning>,
}

/// For teachers: fills a tournament that has no players from a wall list, in any encoding.
#[utoipa::path(post, path = "/api/clubs/{club}/tournaments/{tournament}/wall-list", params(WallListFile),
    request_body(content = String, content_type = "application/octet-stream"), responses(
    (status = OK, description = "The players and rounds are on disk", body = WallListRead),
    (status = "4XX", description = "422 `bad-wall-list`, with a `detail`; 422 `has-entrants`", body = Problem),
))]
async fn import_wall_list(
    State(games): Shared,
    Teaching(asker): Teaching,
    SecondId(id): SecondId,
    Parameters(WallListFile { file }): Parameters<WallListFile>,
    Raw(bytes): Raw,
) -> Result<Json<WallListRead>, Problem> {
    let found = games.store.tournament(&asker.club.id, &id).await?;
    let revision = found.revision;
    let list = games
        .workers
        .run(move || found.read_wall_list(&bytes, &file.unwrap_or_default()))
        .await??;
    let warnings = list.warnings.clone();
    let take = move |found: &mut ClubTournament, members: &[Member]| {
        found.take_wall_list(list, members).map(|()| Vec::new())
    };
    games.change_tournament([&asker.club.id, &id], (Some(revision), None), take).await?;
    Ok(Json(WallListRead { warnings }))
}
