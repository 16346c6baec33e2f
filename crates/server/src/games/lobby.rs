//! The public games.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dango_app::table::Listing;
use dango_app::view::Summary;
use serde::Serialize;
use tokio::sync::Mutex;
use utoipa::ToSchema;

use super::{Games, SharedTable};
use crate::error::Problem;

const MAX_LISTED: i64 = 30;
const FRESH_FOR: Duration = Duration::from_secs(1);

/// Up to 30 of each kind, the most recently active first.
#[derive(Clone, Serialize, ToSchema)]
pub(crate) struct Lobby {
    /// Invitations that anyone may accept.
    challenges: Vec<Summary>,
    /// Games to watch.
    games: Vec<Summary>,
}

/// The last lobby that was read, which serves all who ask within a second.
#[derive(Default)]
pub(super) struct Recent(Mutex<Option<(Instant, Reading)>>);

type Reading = Result<Arc<Lobby>, Problem>;

impl Games {
    pub(crate) async fn lobby(&self) -> Result<Arc<Lobby>, Problem> {
        let mut recent = self.lobby.0.lock().await;
        if let Some((_, lobby)) = recent.as_ref().filter(|(read, _)| read.elapsed() < FRESH_FOR) {
            return lobby.clone();
        }
        let lobby = async {
            let challenges = self.listed(Listing::Challenges).await?;
            Ok(Arc::new(Lobby { challenges, games: self.listed(Listing::Games).await? }))
        };
        let lobby = lobby.await;
        *recent = Some((Instant::now(), lobby.clone()));
        lobby
    }

    async fn listed(&self, list: Listing) -> Result<Vec<Summary>, Problem> {
        let ids = self.store.listed(list, self.now().await?, MAX_LISTED).await?;
        let tables = self.readable(ids.iter().map(String::as_str).collect()).await?;
        Ok(tables.iter().map(|table| Summary::of(table)).collect())
    }

    /// These games, without the unknown and the damaged.
    pub(crate) async fn readable(&self, ids: Vec<&str>) -> Result<Vec<SharedTable>, Problem> {
        let mut tables = Vec::new();
        for id in ids {
            match self.find(id).await {
                Err(problem) if problem.is_damage() => {}
                found => tables.extend(found?),
            }
        }
        Ok(tables)
    }
}
