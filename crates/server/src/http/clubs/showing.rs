//! The club's projector.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::clubs::{Exhibit, Showing, not_in_club};
use crate::error::Problem;
use crate::games::Games;
use crate::http::extract::Body;
use crate::http::roles::{InClub, Teaching};
use crate::http::{Done, Shared};

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    OpenApiRouter::new().routes(routes!(view_projector, show_on_projector))
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Projector {
    /// Null for nothing.
    showing: Option<Showing>,
}

/// What a teacher shows.
#[utoipa::path(get, path = "/api/clubs/{club}/projector", responses(
    (status = OK, description = "What is shown", body = Projector),
))]
async fn view_projector(InClub(asker): InClub) -> Json<Projector> {
    Json(Projector { showing: asker.club.showing })
}

/// For teachers: shows a game or a position for an hour, or until something else is shown.
#[utoipa::path(post, path = "/api/clubs/{club}/projector", request_body = Projector, responses(
    (status = OK, description = "Done", body = Done),
))]
async fn show_on_projector(
    State(games): Shared,
    Teaching(asker): Teaching,
    Body(Projector { mut showing }): Body<Projector>,
) -> Result<Done, Problem> {
    let club = &asker.club.id;
    match showing.as_mut().map(|showing| &mut showing.exhibit) {
        Some(Exhibit::Game { id }) => {
            let table = games.find(id).await?;
            let is_visible = table.is_some_and(|it| it.club().is_none_or(|tie| tie.club == *club));
            is_visible.then_some(()).ok_or_else(not_in_club)?;
        }
        Some(position) => position.check_position()?,
        None => {}
    }
    games.store.show(club, showing.as_ref()).await.map(Done::from)
}
