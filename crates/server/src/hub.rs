//! Tells the open pages of a game what it looks like now.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use crate::view::View;

/// The newest view of a game, as JSON, with its `seq`.
type Latest = Option<(u32, Utf8Bytes)>;

/// Keeps only the newest view of each watched game, so a slow reader skips ahead and delays nobody.
#[derive(Default)]
pub(crate) struct Hub {
    channels: Mutex<HashMap<String, watch::Sender<Latest>>>,
}

impl Hub {
    pub(crate) fn subscribe<'a>(&'a self, id: &'a str) -> Subscription<'a> {
        let mut updates = self.channels().entry(id.to_owned()).or_default().subscribe();
        updates.mark_changed();
        Subscription { hub: self, id, updates }
    }

    pub(crate) fn publish(&self, view: &View) {
        let Some(channel) = self.channels().get(&view.id).cloned() else { return };
        let Ok(json) = serde_json::to_string(view).map(Utf8Bytes::from) else { return };
        channel.send_if_modified(|latest| {
            let is_news =
                latest.as_ref().is_none_or(|(seq, sent)| *seq <= view.seq && *sent != json);
            if is_news {
                *latest = Some((view.seq, json));
            }
            is_news
        });
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<Latest>>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Subscription<'a> {
    hub: &'a Hub,
    id: &'a str,
    updates: watch::Receiver<Latest>,
}

impl Subscription<'_> {
    /// Waits for a view that this reader has not seen.
    pub(crate) async fn next(&mut self) -> Option<Utf8Bytes> {
        loop {
            self.updates.changed().await.ok()?;
            if let Some((_, json)) = &*self.updates.borrow_and_update() {
                return Some(json.clone());
            }
        }
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        let mut channels = self.hub.channels();
        // Closing our receiver under the lock lets the last of two leavers see that it is last.
        self.updates = watch::channel(None).1;
        if channels.get(self.id).is_some_and(watch::Sender::is_closed) {
            channels.remove(self.id);
        }
    }
}
