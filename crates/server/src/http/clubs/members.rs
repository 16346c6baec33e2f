//! A club's members, and their cards.

use std::collections::HashSet;
use std::sync::Arc;

use axum::Json;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use dango_app::view::Summary;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::clubs::{
    Club, ClubRatings, ListedName, MAX_MEMBERS, Member, NameList, NewMember, Role, club_full,
    not_in_club, teachers_only,
};
use crate::error::Problem;
use crate::games::Games;
use crate::http::extract::{Body, Client, Raw};
use crate::http::roles::{InClub, SecondId, Teaching};
use crate::http::{Done, Shared};
use crate::players::checked_name;
use crate::store::MemberChange;

const LIST_BYTES: usize = 256 * 1024;
/// Of a member's games, this many are searched for those against the computer.
const RECENT_GAMES: i64 = 24;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    OpenApiRouter::new()
        .routes(routes!(read_names))
        .routes(routes!(add_members))
        .layer(DefaultBodyLimit::max(LIST_BYTES))
        .routes(routes!(reissue_cards))
        .routes(routes!(view_member, change_member))
        .routes(routes!(leave_club))
}

/// For teachers: finds the names in cells that were copied from a spreadsheet, or in a CSV file of up
/// to 256 KiB. It adds nobody.
#[utoipa::path(post, path = "/api/clubs/{club}/names",
    request_body(content = String, content_type = "application/octet-stream"), responses(
    (status = OK, description = "What was found, and what was skipped", body = NameList),
))]
async fn read_names(
    State(games): Shared,
    Teaching(asker): Teaching,
    Raw(file): Raw,
) -> Result<Json<NameList>, Problem> {
    let members = games.store.present_members(&asker.club.id).await?;
    let names = Vec::from_iter(members.into_iter().map(|member| member.name));
    games.workers.run(move || NameList::read(&file, &names)).await?.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMembers {
    names: Vec<ListedName>,
}

/// What is printed for a member.
#[derive(Serialize, ToSchema)]
struct KeyCard {
    member: String,
    name: String,
    /// The player's key. Only its hash is stored, so it can't be asked for again.
    code: String,
}

/// For teachers: makes a player for each name that the club lacks, and adds them all as pupils.
#[utoipa::path(post, path = "/api/clubs/{club}/members", request_body = NewMembers, responses(
    (status = CREATED, description = "Their cards", body = Vec<KeyCard>),
))]
async fn add_members(
    State(games): Shared,
    Client(client): Client,
    Teaching(asker): Teaching,
    Body(wanted): Body<NewMembers>,
) -> Result<(StatusCode, Json<Vec<KeyCard>>), Problem> {
    let (club, mut added) = (asker.club, Vec::new());
    let members = games.store.present_members(&club.id).await?;
    let mut names: HashSet<String> = members.iter().map(|it| NameList::folded(&it.name)).collect();
    for ListedName { name, strength } in &wanted.names {
        if names.insert(NameList::folded(&checked_name(name)?)) {
            added.push(NewMember::new(name, Role::Pupil, strength.as_deref())?);
        }
        if members.len() + added.len() > MAX_MEMBERS {
            return Err(club_full());
        }
    }
    games.limiter.new_players(client, added.len())?;
    games.store.add_members(&club.id, Some(club.revision), &added).await?;
    let cards = added.into_iter().map(|NewMember { id, player, .. }| KeyCard {
        member: id,
        name: player.name,
        code: player.key.to_string(),
    });
    Ok((StatusCode::CREATED, Json(cards.collect())))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ChosenMembers {
    members: Vec<String>,
}

/// These members of the club, each once.
pub(super) async fn chosen(
    games: &Games,
    club: &Club,
    ids: &[String],
) -> Result<Vec<Member>, Problem> {
    let ids: HashSet<&String> = ids.iter().collect();
    let mut members = games.store.present_members(&club.id).await?;
    members.retain(|member| ids.contains(&member.id));
    (members.len() == ids.len()).then_some(members).ok_or_else(not_in_club)
}

/// For teachers: new cards in place of lost ones. The old cards, and the devices that used them, lose
/// their place in the club.
#[utoipa::path(post, path = "/api/clubs/{club}/cards", request_body = ChosenMembers, responses(
    (status = OK, description = "The new cards", body = Vec<KeyCard>),
))]
async fn reissue_cards(
    State(games): Shared,
    Client(client): Client,
    Teaching(asker): Teaching,
    Body(wanted): Body<ChosenMembers>,
) -> Result<Json<Vec<KeyCard>>, Problem> {
    if wanted.members.contains(&asker.id) {
        return Err(Problem::illegal("bad-request", "replace your own key at /api/me/key"));
    }
    let members = chosen(&games, &asker.club, &wanted.members).await?;
    games.limiter.new_players(client, members.len())?;
    let keys = games.store.reissue(&asker.club, &members).await?;
    let cards = members.into_iter().zip(keys);
    let card =
        |(it, key): (Member, _)| KeyCard { member: it.id, name: it.name, code: format!("{key}") };
    Ok(Json(cards.map(card).collect()))
}

#[derive(Serialize, ToSchema)]
struct MemberView {
    member: Member,
    /// A pupil's latest games against the computer outside the club. Those against people stay private.
    practice: Vec<Summary>,
}

/// For teachers, and for the member.
#[utoipa::path(get, path = "/api/clubs/{club}/members/{member}", responses(
    (status = OK, description = "The member", body = MemberView),
))]
async fn view_member(
    State(games): Shared,
    InClub(asker): InClub,
    SecondId(id): SecondId,
) -> Result<Json<MemberView>, Problem> {
    if !asker.teaches() && asker.id != id {
        return Err(teachers_only());
    }
    let member = present(&games, &asker.club, &id).await?;
    let mut ids = Vec::new();
    if let Some(player) = member.player.as_ref().filter(|_| member.role == Role::Pupil) {
        ids = games.store.stored_seats(player, RECENT_GAMES).await?;
    }
    let tables = games.readable(ids.iter().map(|(id, _)| id.as_str()).collect()).await?;
    let practice = tables.iter().filter(|table| table.is_practice()).map(|it| Summary::of(it));
    Ok(Json(MemberView { member, practice: practice.collect() }))
}

pub(super) async fn present(games: &Games, club: &Club, id: &str) -> Result<Member, Problem> {
    let member = games.store.member(&club.id, id).await?;
    (member.role != Role::Former).then_some(member).ok_or_else(not_in_club)
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MemberSettings {
    name: Option<String>,
    /// `former` removes the member, whose results stay.
    role: Option<Role>,
    /// One of the catalog's `strengths`, from which both ratings start afresh.
    strength: Option<String>,
}

/// For teachers: renames a member, sets their strength or role, or removes them.
#[utoipa::path(post, path = "/api/clubs/{club}/members/{member}", request_body = MemberSettings, responses(
    (status = OK, description = "Done", body = Done),
    (status = "4XX", description = "422 `last-teacher`", body = Problem),
))]
async fn change_member(
    State(games): Shared,
    Teaching(asker): Teaching,
    SecondId(id): SecondId,
    Body(settings): Body<MemberSettings>,
) -> Result<Done, Problem> {
    let change = MemberChange {
        name: settings.name.as_deref().map(checked_name).transpose()?,
        role: settings.role,
        ratings: settings.strength.as_deref().map(ClubRatings::guessed).transpose()?,
    };
    apply(&games, &asker.club, &id, change).await
}

/// Leaves the club. Your results stay.
#[utoipa::path(post, path = "/api/clubs/{club}/leave", responses(
    (status = OK, description = "Done", body = Done),
    (status = "4XX", description = "422 `last-teacher`", body = Problem),
))]
async fn leave_club(State(games): Shared, InClub(asker): InClub) -> Result<Done, Problem> {
    let change = MemberChange { role: Some(Role::Former), ..MemberChange::default() };
    apply(&games, &asker.club, &asker.id, change).await
}

async fn apply(
    games: &Games,
    club: &Club,
    id: &str,
    change: MemberChange,
) -> Result<Done, Problem> {
    let member = present(games, club, id).await?;
    if member.role == Role::Teacher && change.role.is_some_and(|role| role != Role::Teacher) {
        let all = games.store.present_members(&club.id).await?;
        if !all.iter().any(|other| other.role == Role::Teacher && other.id != id) {
            return Err(Problem::illegal("last-teacher", "make somebody else a teacher first"));
        }
    }
    games.store.change_member(club, &member, change).await.map(Done::from)
}
