//! What a player's page asks every few seconds. It is all read from the database, so any node answers.

use axum::Json;
use axum::extract::State;
use dango_app::secret;
use dango_app::table::Seats;
use dango_rules::Color;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Shared;
use super::extract::Body;
use super::roles::SignedIn;
use crate::clubs::{Exhibit, HERE_FOR_MS, Role};
use crate::error::Problem;
use crate::uptime::wall_ms;

const MOST_GAMES: usize = 20;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Visit {
    /// The game that you are playing on this screen. Your teachers see one against the computer.
    game: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Me {
    name: String,
    /// Of the last change to your items.
    revision: i64,
    clubs: Vec<MyClub>,
}

#[derive(Serialize, ToSchema)]
struct MyClub {
    id: String,
    name: String,
    role: Role,
    /// Your games that have not ended, up to 20, the newest first.
    games: Vec<MyClubGame>,
    /// What a teacher shows on everyone's screen.
    shown: Option<Exhibit>,
}

#[derive(Serialize, ToSchema)]
struct MyClubGame {
    id: String,
    seats: Seats,
}

/// Tells your clubs that you are here, and gives what is new for you.
#[utoipa::path(post, path = "/api/me/visit", request_body = Visit, responses(
    (status = OK, description = "You and your clubs", body = Me),
))]
pub(super) async fn visit(
    State(games): Shared,
    SignedIn(player): SignedIn,
    Body(visit): Body<Visit>,
) -> Result<Json<Me>, Problem> {
    let (game, age) = (visit.game.filter(|id| secret::is_id(id)), wall_ms() - player.seen_ms);
    // Most visits write nothing, and a full disk must not keep the pages from reading.
    if (age > HERE_FOR_MS / 6 || game != player.playing) && !games.store.refuses_writes() {
        games.store.note_visit(&player.id, game.as_deref()).await?;
    }
    let mut clubs = Vec::new();
    for member in games.store.memberships(&player.id).await? {
        let (id, role, club) = (member.id, member.role, member.club);
        if role == Role::Former {
            continue;
        }
        let open = games.store.open_games(&club.id, Some(&id)).await?.into_iter().map(|game| {
            let color =
                if game.members.black.as_ref() == Some(&id) { Color::Black } else { Color::White };
            MyClubGame { id: game.id, seats: Seats::one(color, secret::member_token(&id)) }
        });
        let shown = club.showing.filter(|showing| showing.everyone).map(|showing| showing.exhibit);
        let games = open.take(MOST_GAMES).collect();
        clubs.push(MyClub { id: club.id, name: club.name, role, games, shown });
    }
    Ok(Json(Me { name: player.name, revision: player.revision, clubs }))
}
