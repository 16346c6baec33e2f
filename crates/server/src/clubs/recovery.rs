//! The operator's way into a club whose teachers have lost their keys.

use super::{NewMember, Role};
use crate::Database;
use crate::error::Problem;
use crate::players::{Key, checked_name};
use crate::store::Store;

/// Why the clubs could not be read or changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecoveryError {
    /// The database is missing, of another version, or failed.
    #[error("can't use the clubs in {place}: {cause}")]
    Database {
        /// The file, or the host and the name of the database.
        place: String,
        /// What went wrong.
        cause: String,
    },
    /// No club has that id or name, or several have.
    #[error("{0} clubs have that id or name; `dango club list` shows their ids")]
    NotOneClub(usize),
    /// The name is empty or too long.
    #[error("{0}")]
    BadName(String),
}

/// A club, as the operator sees it.
#[derive(Debug)]
#[non_exhaustive]
pub struct ListedClub {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// How many members it has.
    pub members: usize,
    /// Its teachers' names.
    pub teachers: Vec<String>,
}

/// A teacher's new key.
#[non_exhaustive]
pub struct Recovered {
    /// The club's name.
    pub club: String,
    /// The code to type.
    pub key: String,
    /// Whether the teacher was added, and not only given a new key.
    pub is_new: bool,
}

/// All the clubs, the oldest first. Servers may be running.
pub async fn list_clubs(database: &Database) -> Result<Vec<ListedClub>, RecoveryError> {
    with_store(database, async |store| {
        let mut clubs = Vec::new();
        for (id, name) in store.club_names().await? {
            let all = store.present_members(&id).await?;
            let teachers = all.iter().filter(|member| member.role == Role::Teacher);
            let teachers = teachers.map(|teacher| teacher.name.clone()).collect();
            clubs.push(ListedClub { id, name, members: all.len(), teachers });
        }
        Ok(clubs)
    })
    .await
}

/// Gives a new key to the club's teacher of that name, and signs out all their devices. If there is
/// none, adds one. `club` is an id or a name.
pub async fn recover_club(
    database: &Database,
    club: &str,
    teacher: &str,
) -> Result<Recovered, RecoveryError> {
    let name = checked_name(teacher).map_err(|it| RecoveryError::BadName(it.error.message))?;
    let mut clubs = with_store(database, async |store| store.club_names().await).await?;
    clubs.retain(|(id, name)| id == club || name == club);
    let [(id, club)] = &clubs[..] else { return Err(RecoveryError::NotOneClub(clubs.len())) };
    with_store(database, async |store| {
        let mut teachers = store.present_members(id).await?;
        teachers.retain(|member| member.role == Role::Teacher && member.name == name);
        let known = teachers.pop().and_then(|teacher| teacher.player);
        let key = match &known {
            Some(player) => {
                let key = Key::new()?;
                store.replace_key(player, &key, None).await.map(|()| key)?
            }
            None => {
                let added = [NewMember::new(&name, Role::Teacher, None)?];
                store.add_members(id, None, &added).await?;
                let [teacher] = added;
                teacher.player.key
            }
        };
        Ok(Recovered { club: club.clone(), key: key.to_string(), is_new: known.is_none() })
    })
    .await
}

async fn with_store<T>(
    database: &Database,
    work: impl AsyncFnOnce(&Store) -> Result<T, Problem>,
) -> Result<T, RecoveryError> {
    let failed = |cause| RecoveryError::Database { place: database.to_string(), cause };
    let store = Store::open_existing(database).await.map_err(failed)?;
    let done = work(&store).await;
    store.close().await;
    done.map_err(|problem| failed(problem.error.message))
}
