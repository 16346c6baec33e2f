//! Taking a name, signing in, and what follows a player.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use dango_app::limits::RECORD_BODY_BYTES;
use dango_app::secret;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, Client, Parameters};
use super::roles::SignedIn;
use super::{Done, Shared};
use crate::clubs::{ClubGame, Member};
use crate::error::Problem;
use crate::games::Games;
use crate::players::{Item, Items, Key, NewPlayer, checked_name};
use crate::random;
use crate::tournaments::TournamentEntry;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    OpenApiRouter::new()
        .routes(routes!(read_items, change_items))
        .layer(DefaultBodyLimit::max(RECORD_BODY_BYTES))
        .routes(routes!(take_name))
        .routes(routes!(sign_in))
        .routes(routes!(sign_out))
        .routes(routes!(rename_player))
        .routes(routes!(replace_key))
        .routes(routes!(export_player))
        .routes(routes!(erase_player))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Naming {
    /// Up to 60 characters.
    pub(super) name: String,
}

/// A key, or the code of a club's invitation.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Code {
    /// Such as `KX4EP-7MTA2-HC9YB`, in either case, and in Latin or Cyrillic letters.
    pub(super) code: String,
}

impl Code {
    /// Right tries count too: a limit on only the wrong ones would still tell which is right.
    pub(super) fn tried(&self, games: &Games, client: IpAddr) -> Result<Key, Problem> {
        games.limiter.try_key(client)?;
        Key::read(&self.code).ok_or_else(Self::wrong)
    }

    pub(super) fn wrong() -> Problem {
        Problem::new(StatusCode::FORBIDDEN, "wrong-code", "this server knows no such code")
    }
}

/// A device that is signed in.
#[derive(Serialize, ToSchema)]
struct Device {
    /// The player's id.
    player: String,
    name: String,
    /// For the header `Dango-Player`.
    token: String,
    /// The player's key. Only its hash is stored, so it can't be asked for again.
    code: String,
}

fn new_token() -> Result<String, Problem> {
    random::bytes::<24>().map(hex::encode)
}

/// Makes a player, and signs this device in.
#[utoipa::path(post, path = "/api/players", request_body = Naming, responses(
    (status = CREATED, description = "The player is on disk", body = Device),
))]
async fn take_name(
    State(games): Shared,
    Client(client): Client,
    Body(naming): Body<Naming>,
) -> Result<(StatusCode, Json<Device>), Problem> {
    let (player, token) = (NewPlayer::named(&naming.name)?, new_token()?);
    games.limiter.new_players(client, 1)?;
    games.store.add_player(&player, &secret::hash(&token)).await?;
    let NewPlayer { id, name, key } = player;
    Ok((StatusCode::CREATED, Json(Device { player: id, name, token, code: key.to_string() })))
}

/// Exchanges a player's key for a device's token.
#[utoipa::path(post, path = "/api/players/sign-in", request_body = Code, responses(
    (status = OK, description = "The device is signed in", body = Device),
    (status = "4XX", description = "403 `wrong-code`, 429 `too-many-tries`", body = Problem),
))]
async fn sign_in(
    State(games): Shared,
    Client(client): Client,
    Body(code): Body<Code>,
) -> Result<Json<Device>, Problem> {
    let (key, token) = (code.tried(&games, client)?, new_token()?);
    if !games.store.add_device(&key, &secret::hash(&token)).await? {
        return Err(Code::wrong());
    }
    let player = games.store.signed_in(Some(&token)).await?;
    Ok(Json(Device { player: player.id, name: player.name, token, code: key.to_string() }))
}

/// Revokes this device's token.
#[utoipa::path(post, path = "/api/me/sign-out", responses((status = OK, description = "Done", body = Done)))]
async fn sign_out(State(games): Shared, SignedIn(player): SignedIn) -> Result<Done, Problem> {
    games.store.sign_out(&player.device).await.map(Done::from)
}

/// Changes your name. A club keeps the one that it has for you.
#[utoipa::path(post, path = "/api/me/name", request_body = Naming, responses(
    (status = OK, description = "Done", body = Done),
))]
async fn rename_player(
    State(games): Shared,
    SignedIn(player): SignedIn,
    Body(naming): Body<Naming>,
) -> Result<Done, Problem> {
    games.store.rename_player(&player.id, &checked_name(&naming.name)?).await.map(Done::from)
}

/// Replaces your key, and signs out all your other devices.
#[utoipa::path(post, path = "/api/me/key", responses((status = OK, description = "The new key", body = Code)))]
async fn replace_key(
    State(games): Shared,
    SignedIn(player): SignedIn,
) -> Result<Json<Code>, Problem> {
    let key = Key::new()?;
    games.store.replace_key(&player.id, &key, Some(&player.device)).await?;
    Ok(Json(Code { code: key.to_string() }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// The last revision that the device has seen; 0 by default.
    #[param(value_type = Option<i64>, minimum = 0)]
    since: Option<u32>,
}

/// What your browsers have stored since a revision.
#[utoipa::path(get, path = "/api/me/items", params(Since), responses(
    (status = OK, description = "The changes", body = Items),
))]
async fn read_items(
    State(games): Shared,
    SignedIn(player): SignedIn,
    Parameters(Since { since }): Parameters<Since>,
) -> Result<Json<Items>, Problem> {
    // The revision was read first, so a change that comes between is sent twice and never missed.
    let items = games.store.items_since(&player.id, since.map_or(0, i64::from)).await?;
    Ok(Json(Items { revision: player.revision, items }))
}

#[derive(Serialize, ToSchema)]
struct ItemsStored {
    revision: i64,
}

/// Stores up to 500 changes, all or none.
#[utoipa::path(post, path = "/api/me/items", request_body = Items, responses(
    (status = OK, description = "They are on disk", body = ItemsStored),
    (status = "4XX", description = "409 `stale-items`: read and merge the changes first; 413 `player-full`", body = Problem),
))]
async fn change_items(
    State(games): Shared,
    SignedIn(player): SignedIn,
    Body(changes): Body<Items>,
) -> Result<Json<ItemsStored>, Problem> {
    let sizes = games.store.item_sizes(&player.id).await?;
    let changes = games.workers.run(move || changes.check(sizes).map(|()| changes)).await??;
    let revision = games.store.change_items(&player.id, &changes).await?.ok_or_else(|| {
        Problem::new(StatusCode::CONFLICT, "stale-items", "another device has stored changes since")
    })?;
    Ok(Json(ItemsStored { revision }))
}

/// All that the server keeps under a player's name. The records of the games are at their own routes.
#[derive(Serialize, ToSchema)]
struct PlayerExport {
    name: String,
    /// Milliseconds since 1970.
    created: i64,
    items: Vec<Item>,
    clubs: Vec<ExportedClub>,
}

#[derive(Serialize, ToSchema)]
struct ExportedClub {
    name: String,
    member: Member,
    games: Vec<ClubGame>,
    chat: Vec<ExportedLine>,
    tournaments: Vec<TournamentEntry>,
}

#[derive(Serialize, ToSchema)]
struct ExportedLine {
    game: String,
    at: i64,
    text: String,
}

/// All that is kept about you.
#[utoipa::path(get, path = "/api/me/export", responses((status = OK, description = "Everything", body = PlayerExport)))]
async fn export_player(
    State(games): Shared,
    SignedIn(player): SignedIn,
) -> Result<Json<PlayerExport>, Problem> {
    let (store, mut clubs) = (&games.store, Vec::new());
    for place in store.memberships(&player.id).await? {
        let chat = store.chat_of_member(&place.id).await?.into_iter();
        let chat = chat.map(|(game, at, text)| ExportedLine { game, at, text }).collect();
        clubs.push(ExportedClub {
            member: store.member(&place.club.id, &place.id).await?,
            games: store.games_of_member(&place.id, 0, i64::MAX).await?,
            chat,
            tournaments: games.tournament_entries(&place.club.id, &place.id).await?,
            name: place.club.name,
        });
    }
    let items = store.items_since(&player.id, 0).await?;
    Ok(Json(PlayerExport { name: player.name, created: player.created_ms, items, clubs }))
}

/// Erases you, your items and the games that were yours alone. Other games lose your name and chat.
#[utoipa::path(post, path = "/api/me/erase", responses((status = OK, description = "Done", body = Done)))]
async fn erase_player(State(games): Shared, SignedIn(player): SignedIn) -> Result<Done, Problem> {
    games.erase_player(&player).await.map(Done::from)
}
