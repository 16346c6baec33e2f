//! A club's games: making them, and seeing them all.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use dango_app::limits::NEW_GAME_BYTES;
use dango_app::table::{NewGame, Table};
use dango_app::view::Summary;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Made;
use super::members::{chosen, present};
use crate::clubs::{ClubGame, Role, not_in_club};
use crate::error::Problem;
use crate::games::Games;
use crate::http::extract::{Body, Client, Parameters};
use crate::http::roles::{InClub, SecondId, Teaching};
use crate::http::{Done, Shared};
use crate::uptime::wall_ms;

const PAGE: i64 = 50;
/// A game in which nothing has happened for longer keeps nobody from being paired, and is not live.
const LIVE_FOR_MS: i64 = 30 * 60 * 1000;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    OpenApiRouter::new()
        .routes(routes!(list_club_games, challenge_member))
        .routes(routes!(pair_members))
        .layer(DefaultBodyLimit::max(NEW_GAME_BYTES))
        .routes(routes!(annul_club_game))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct GamesWanted {
    /// Only this member's.
    member: Option<String>,
    /// How many of the newest to leave out.
    #[param(value_type = Option<i64>, minimum = 0)]
    skip: Option<u32>,
}

/// Up to 50 of the club's games, the newest first.
#[utoipa::path(get, path = "/api/clubs/{club}/games", params(GamesWanted), responses(
    (status = OK, description = "The games", body = Vec<ClubGame>),
))]
async fn list_club_games(
    State(games): Shared,
    InClub(asker): InClub,
    Parameters(wanted): Parameters<GamesWanted>,
) -> Result<Json<Vec<ClubGame>>, Problem> {
    let (store, club, skip) = (&games.store, &asker.club.id, wanted.skip.map_or(0, i64::from));
    let found = match &wanted.member {
        Some(id) => store.games_of_member(&store.member(club, id).await?.id, skip, PAGE).await,
        None => store.games_of_club(club, skip, PAGE).await,
    };
    found.map(Json)
}

#[derive(Serialize, ToSchema)]
pub(super) struct LiveBoard {
    game: Summary,
    /// The members who play it.
    members: Vec<String>,
    kind: BoardKind,
    /// In `practice`, the pupil's name, which the game itself may lack.
    pupil: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum BoardKind {
    Club,
    Homework,
    /// A pupil's own game against the computer.
    Practice,
}

/// The club's games that were played in the last half hour and have not ended. Teachers also get what
/// pupils who are here play against the computer.
#[utoipa::path(get, path = "/api/clubs/{club}/boards", responses(
    (status = OK, description = "The games", body = Vec<LiveBoard>),
))]
pub(super) async fn live_boards(
    State(games): Shared,
    InClub(asker): InClub,
) -> Result<Json<Vec<LiveBoard>>, Problem> {
    let mut open = games.store.open_games(&asker.club.id, None).await?;
    open.retain(|game| wall_ms() - game.active_ms < LIVE_FOR_MS);
    let (live, mut boards) = (Vec::from_iter(open.into_iter().map(|game| game.id)), Vec::new());
    for table in games.many_live(&live).await? {
        let seats =
            table.club().into_iter().flat_map(|tie| [&tie.members.black, &tie.members.white]);
        let members = seats.flatten().cloned().collect();
        let is_homework = table.club().is_some_and(|tie| tie.homework.is_some());
        let kind = if is_homework { BoardKind::Homework } else { BoardKind::Club };
        boards.push(LiveBoard { game: Summary::of(&table), members, kind, pupil: None });
    }
    if asker.teaches() {
        for pupil in games.store.present_members(&asker.club.id).await? {
            let is_elsewhere = pupil.playing.as_ref().is_none_or(|id| !live.contains(id));
            let game = pupil
                .playing
                .as_deref()
                .filter(|_| is_elsewhere && pupil.here && pupil.role == Role::Pupil);
            let table = games.readable(Vec::from_iter(game)).await?.pop();
            if let Some(table) = table.filter(|table| table.is_practice() && !table.is_over()) {
                boards.push(LiveBoard {
                    game: Summary::of(&table),
                    members: vec![pupil.id],
                    kind: BoardKind::Practice,
                    pupil: Some(pupil.name),
                });
            }
        }
    }
    Ok(Json(boards))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PairingWanted {
    /// The board, the cards and the clock. The ratings set the colours, the handicap and komi.
    game: NewGame,
    /// By default, the pupils who are here and have no live game but homework.
    members: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
struct Paired {
    games: Vec<String>,
}

/// For teachers: makes an even game for everyone, or for nobody. One who is left over plays the computer.
#[utoipa::path(post, path = "/api/clubs/{club}/pair", request_body = PairingWanted, responses(
    (status = CREATED, description = "All the games are on disk", body = Paired),
    (status = "4XX", description = "409 `club-changed`, 422 `nobody-to-pair` or impossible settings", body = Problem),
))]
async fn pair_members(
    State(games): Shared,
    Client(client): Client,
    Teaching(asker): Teaching,
    Body(wanted): Body<PairingWanted>,
) -> Result<(StatusCode, Json<Paired>), Problem> {
    let club = &asker.club;
    let members = match &wanted.members {
        Some(ids) => chosen(&games, club, ids).await?,
        None => {
            let mut open = games.store.open_games(&club.id, None).await?;
            open.retain(|game| game.homework.is_none() && wall_ms() - game.active_ms < LIVE_FOR_MS);
            let mut all = games.store.present_members(&club.id).await?;
            all.retain(|it| {
                it.here && it.role == Role::Pupil && !open.iter().any(|game| game.has(&it.id))
            });
            all
        }
    };
    if members.is_empty() {
        return Err(Problem::illegal("nobody-to-pair", "nobody is here without a game"));
    }
    (0..members.len().div_ceil(2)).try_for_each(|_| games.limiter.new_game(client))?;
    Ok((
        StatusCode::CREATED,
        Json(Paired { games: games.pair(club, &members, &wanted.game).await? }),
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Challenge {
    /// The member to play.
    opponent: String,
    /// As in a pairing.
    game: NewGame,
}

/// Makes an even game with another member. If you two have one that has not ended, gives that.
#[utoipa::path(post, path = "/api/clubs/{club}/games", request_body = Challenge, responses(
    (status = OK, description = "The game is on disk", body = Made),
))]
async fn challenge_member(
    State(games): Shared,
    Client(client): Client,
    InClub(asker): InClub,
    Body(wanted): Body<Challenge>,
) -> Result<Json<Made>, Problem> {
    if wanted.opponent == asker.id {
        return Err(Problem::illegal("bad-request", "choose somebody else to play"));
    }
    let club = &asker.club;
    let (you, other) =
        (present(&games, club, &asker.id).await?, present(&games, club, &wanted.opponent).await?);
    let open = games.store.open_games(&club.id, Some(&you.id)).await?;
    if let Some(game) = open.into_iter().find(|game| game.has(&other.id)) {
        return Ok(Json(Made { id: game.id }));
    }
    let table = games.even_club_table(&wanted.game, club, (&you, Some(&other)), None).await?;
    start(&games, client, table).await
}

pub(super) async fn start(
    games: &Games,
    client: IpAddr,
    table: Table,
) -> Result<Json<Made>, Problem> {
    games.limiter.new_game(client)?;
    games.store.create(&table, &[]).await?;
    games.metrics.games.inc();
    Ok(Json(Made { id: table.header.id }))
}

/// For teachers: ends a game without a result.
#[utoipa::path(post, path = "/api/clubs/{club}/games/{id}/annul", responses(
    (status = OK, description = "Done", body = Done),
))]
async fn annul_club_game(
    State(games): Shared,
    Teaching(asker): Teaching,
    SecondId(id): SecondId,
) -> Result<Done, Problem> {
    let table = games.find(&id).await?;
    let table = table.filter(|table| table.club().is_some_and(|tie| tie.club == asker.club.id));
    games.annul(&table.ok_or_else(not_in_club)?).await.map(Done::from)
}
