//! Making, reading and playing games.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use dango_app::Catalog;
use dango_app::advice::AtSeq;
use dango_app::table::{Created, NewGame, Submission};
use dango_app::view::{GameTerms, Summary, View, ViewChange, ViewFormat, listed_ids};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Shared;
use super::extract::{Body, Client, GameId, Loaded, Parameters, Seated, bearer};
use super::roles::device;
use crate::error::Problem;

/// The decks, rule sets, boards and opponents on offer.
#[utoipa::path(get, path = "/api/catalog", responses((status = OK, description = "The choices", body = Catalog)))]
pub(super) async fn catalog(State(games): Shared) -> Json<Catalog> {
    Json(Catalog::new(games.computer.engines.sizes().await.into_iter().collect(), true))
}

/// Makes a game.
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses(
    (status = CREATED, description = "The game is on disk", body = Created),
    (status = "4XX", description = "400 broken JSON, 413 too large, 422 impossible settings, 429 too many", body = Problem),
))]
pub(super) async fn create(
    State(games): Shared,
    Client(client): Client,
    Body(wanted): Body<NewGame>,
) -> Result<(StatusCode, Json<Created>), Problem> {
    games.limiter.new_game(client)?;
    let setup = wanted.into_setup(&mut games.context().await?)?;
    Ok((StatusCode::CREATED, Json(games.create(setup).await?)))
}

/// Says what `POST /api/games` would make of a request, such as the handicap of an even game.
#[utoipa::path(post, path = "/api/terms", request_body = NewGame, responses(
    (status = OK, description = "The game's settings; nothing is stored", body = GameTerms),
    (status = "4XX", description = "400 broken JSON, 413 too large, 422 impossible settings, 429 too many", body = Problem),
))]
pub(super) async fn terms(
    State(games): Shared,
    Body(wanted): Body<NewGame>,
) -> Result<Json<GameTerms>, Problem> {
    let mut context = games.context().await?;
    super::answer(games, move |_| GameTerms::of(wanted, &mut context)).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    /// Up to 50 ids between commas.
    ids: String,
}

/// These games in brief, in the order asked. Unknown and damaged ones are left out.
#[utoipa::path(get, path = "/api/games", params(Wanted), responses(
    (status = OK, description = "The games", body = Vec<Summary>),
    (status = UNPROCESSABLE_ENTITY, description = "No ids, or too many", body = Problem),
))]
pub(super) async fn list(
    State(games): Shared,
    Parameters(wanted): Parameters<Wanted>,
    headers: HeaderMap,
) -> Result<Json<Vec<Summary>>, Problem> {
    let mut summaries = Vec::new();
    for table in games.readable(listed_ids(&wanted.ids)?).await? {
        match games.admit(&table, device(&headers), None).await {
            Err(problem) if problem.is_not_found() => {}
            admitted => summaries.push(admitted.map(|_| Summary::of(&table))?),
        }
    }
    Ok(Json(summaries))
}

/// A game now. Anyone who has its id may look, but at a club's game only members.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)), responses(
    (status = OK, description = "The game", body = View),
    (status = NOT_FOUND, description = "No such game", body = Problem),
))]
pub(super) async fn view(State(games): Shared, Loaded(table): Loaded) -> Response {
    games.publish(&table);
    Json(table.view()).into_response()
}

/// The view after an action or, if asked for, only what changed.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum ActionAnswer<'a> {
    View(View<'a>),
    Change(ViewChange<'a>),
}

/// Takes an action for a seat.
#[utoipa::path(post, path = "/api/games/{id}/actions", params(("id" = String, Path), ViewFormat), request_body = Submission,
    security(("seat" = [])), responses(
    (status = OK, description = "The action is on disk", body = ActionAnswer),
    (status = "4XX", description = "401 or 403 wrong token, 404, 409 stale `seq`, 413, 422 illegal action", body = Problem),
))]
pub(super) async fn act(
    State(games): Shared,
    Client(client): Client,
    GameId(id): GameId,
    Parameters(format): Parameters<ViewFormat>,
    headers: HeaderMap,
    sent: Result<Body<Submission>, Problem>,
) -> Result<Response, Problem> {
    let token = bearer(&headers);
    let sent = match sent {
        Ok(Body(sent)) if !sent.action.is_rematch() => sent,
        // Here the game and the token come first, as in the other routes.
        rare => {
            games.seat_or_refusal(&**games.load(&id).await?, token).await?;
            let Body(rematch) = rare?;
            games.limiter.new_game(client)?;
            rematch
        }
    };
    let [before, after] = games.submit(&id, token, sent).await?;
    let answer = if format.changes {
        ActionAnswer::Change(after.change_since(&before))
    } else {
        ActionAnswer::View(after.view())
    };
    Ok(Json(answer).into_response())
}

/// Asks the computer again, after the view's `trouble` said that it could not move.
#[utoipa::path(post, path = "/api/games/{id}/retry", params(("id" = String, Path)), request_body = AtSeq,
    security(("seat" = [])), responses(
    (status = OK, description = "The computer is thinking", body = View),
    (status = "4XX", description = "401 or 403 wrong token, 404, 409 stale `seq`", body = Problem),
))]
pub(super) async fn retry(
    State(games): Shared,
    Seated(table, _): Seated,
    Body(at): Body<AtSeq>,
) -> Result<Response, Problem> {
    table.check_seq(at.seq)?;
    Ok(Json(games.retry(table).await?.view()).into_response())
}

/// The record so far.
#[utoipa::path(get, path = "/api/games/{id}/sgf", params(("id" = String, Path)), responses(
    (status = OK, description = "SGF in UTF-8", body = String, content_type = "application/x-go-sgf"),
    (status = NOT_FOUND, description = "No such game", body = Problem),
))]
pub(super) async fn sgf(
    State(games): Shared,
    Loaded(table): Loaded,
) -> Result<impl IntoResponse, Problem> {
    let download = format!("attachment; filename=\"dango-{}.sgf\"", table.header.id);
    let kind = "application/x-go-sgf; charset=utf-8".to_owned();
    let sgf = games.examine(&table, |table| table.to_sgf()).await?;
    Ok(([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, download)], sgf))
}
