//! Setting homework, doing it, and seeing who has.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use dango_app::limits::RECORD_FILE_BYTES;
use dango_app::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Made;
use super::games::start;
use super::members::present;
use crate::clubs::{Homework, HomeworkTask, Membership, Progress, Role, Title, not_in_club};
use crate::error::Problem;
use crate::games::Games;
use crate::http::extract::{Body, Client};
use crate::http::roles::{InClub, SecondId, Teaching};
use crate::http::{Done, Shared};
use crate::random;

/// Room for a teacher's file as a JSON string.
const HOMEWORK_BYTES: usize = RECORD_FILE_BYTES / 4;

pub(super) fn routes() -> OpenApiRouter<Arc<Games>> {
    OpenApiRouter::new()
        .routes(routes!(list_homework, set_homework))
        .layer(DefaultBodyLimit::max(HOMEWORK_BYTES))
        .routes(routes!(view_homework))
        .routes(routes!(remove_homework))
        .routes(routes!(play_homework))
}

#[derive(Serialize, ToSchema)]
struct HomeworkSummary {
    id: String,
    /// Milliseconds since 1970.
    created: i64,
    /// The `type` of its task.
    kind: String,
    title: Title,
    note: Option<String>,
    /// Its exercises, or 1 for a game.
    parts: usize,
    yours: Progress,
    /// For teachers: how many pupils have done all of it.
    finished: Option<usize>,
}

/// The club's homework or one piece of it, each with the progress of the pupils whom the asker may see.
async fn summaries(
    games: &Games,
    asker: &Membership,
    id: Option<&str>,
) -> Result<Vec<(HomeworkSummary, HashMap<String, Progress>)>, Problem> {
    let (club, mut pupils) = (&asker.club.id, Vec::new());
    if asker.teaches() {
        pupils = games.store.present_members(club).await?;
        pupils.retain(|member| member.role == Role::Pupil);
    }
    let all = games.store.homework(club, id).await?;
    let only = (!asker.teaches()).then_some(&*asker.id);
    let progress = games.store.progress(club, only, &all).await?;
    let summaries = all.into_iter().zip(progress).map(|(homework, progress)| {
        let Homework { id, created_ms: created, kind, title, note, goal } = homework;
        let of = |member: &String| progress.get(member).cloned().unwrap_or_default();
        let pupils: HashMap<_, _> = pupils.iter().map(|it| (it.id.clone(), of(&it.id))).collect();
        let (parts, yours) = (goal.parts(), of(&asker.id));
        let finished =
            asker.teaches().then(|| pupils.values().filter(|it| it.done == parts).count());
        (HomeworkSummary { id, created, kind, title, note, parts, yours, finished }, pupils)
    });
    Ok(summaries.collect())
}

/// The club's homework, the newest first.
#[utoipa::path(get, path = "/api/clubs/{club}/homework", responses(
    (status = OK, description = "All of it", body = Vec<HomeworkSummary>),
))]
async fn list_homework(
    State(games): Shared,
    InClub(asker): InClub,
) -> Result<Json<Vec<HomeworkSummary>>, Problem> {
    let all = summaries(&games, &asker, None).await?;
    Ok(Json(all.into_iter().map(|(summary, _)| summary).collect()))
}

#[derive(Serialize, ToSchema)]
struct HomeworkView {
    summary: HomeworkSummary,
    task: HomeworkTask,
    /// For teachers: each pupil's progress, by their id.
    pupils: HashMap<String, Progress>,
}

/// One piece of homework, with its task.
#[utoipa::path(get, path = "/api/clubs/{club}/homework/{homework}", responses(
    (status = OK, description = "The homework", body = HomeworkView),
))]
async fn view_homework(
    State(games): Shared,
    InClub(asker): InClub,
    SecondId(id): SecondId,
) -> Result<Json<HomeworkView>, Problem> {
    let (summary, pupils) =
        summaries(&games, &asker, Some(&id)).await?.pop().ok_or_else(not_in_club)?;
    let task = games.store.homework_task(&asker.club.id, &id).await?;
    Ok(Json(HomeworkView { summary, task, pupils }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewHomework {
    task: HomeworkTask,
    /// One line of up to 300 characters.
    note: Option<String>,
}

/// For teachers: sets homework for all pupils.
#[utoipa::path(post, path = "/api/clubs/{club}/homework", request_body = NewHomework, responses(
    (status = CREATED, description = "It is on disk", body = Made),
    (status = "4XX", description = "422 a faulty file, or `too-much-homework`", body = Problem),
))]
async fn set_homework(
    State(games): Shared,
    Teaching(asker): Teaching,
    Body(NewHomework { task, note }): Body<NewHomework>,
) -> Result<(StatusCode, Json<Made>), Problem> {
    let note = note.filter(|note| !note.trim().is_empty());
    let note = note.as_deref().map(text::chat_line).transpose()?;
    let (id, mut context) = (random::id()?, games.context().await?);
    let check = move || task.outline(id, note, &mut context).map(|homework| (homework, task));
    let (homework, task) = games.workers.run(check).await??;
    games.store.add_homework(&asker.club.id, &homework, &task).await?;
    Ok((StatusCode::CREATED, Json(Made { id: homework.id })))
}

/// For teachers: takes homework off the list. Games that were played for it stay.
#[utoipa::path(post, path = "/api/clubs/{club}/homework/{homework}/remove", responses(
    (status = OK, description = "Done", body = Done),
))]
async fn remove_homework(
    State(games): Shared,
    Teaching(asker): Teaching,
    SecondId(id): SecondId,
) -> Result<Done, Problem> {
    games.store.remove_homework(&asker.club.id, &id).await.map(Done::from)
}

/// Makes your even game against the computer with the homework's deck, or gives the one that you have begun.
#[utoipa::path(post, path = "/api/clubs/{club}/homework/{homework}/play", responses(
    (status = OK, description = "The game is on disk", body = Made),
))]
async fn play_homework(
    State(games): Shared,
    Client(client): Client,
    InClub(asker): InClub,
    SecondId(id): SecondId,
) -> Result<Json<Made>, Problem> {
    let club = &asker.club;
    let wanted = games.store.homework_task(&club.id, &id).await?.game()?;
    let open = games.store.open_games(&club.id, Some(&asker.id)).await?;
    if let Some(game) = open.into_iter().find(|game| game.homework.as_ref() == Some(&id)) {
        return Ok(Json(Made { id: game.id }));
    }
    games.computer.check_has_room()?;
    let you = present(&games, club, &asker.id).await?;
    start(&games, client, games.even_club_table(&wanted, club, (&you, None), Some(&id)).await?)
        .await
}
