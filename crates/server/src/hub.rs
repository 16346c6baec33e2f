//! Tells this node's sockets how their games stand.

use std::collections::HashMap;
use std::sync::Mutex;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use crate::locked;
use crate::table::{Aside, Table};
use crate::view::{Company, Update, View};

/// A game at one revision, ready to be sent.
#[derive(Clone)]
pub(crate) struct News {
    revision: i64,
    /// The `view` message.
    pub(crate) view: Utf8Bytes,
    pub(crate) company: Company,
    pub(crate) chat_lines: i64,
    pub(crate) chat_erasures: i64,
    pub(crate) token_changes: i64,
}

/// Keeps only the newest state of each watched game, so a slow reader skips ahead and delays nobody.
#[derive(Default)]
pub(crate) struct Hub {
    channels: Mutex<HashMap<String, watch::Sender<Option<News>>>>,
}

impl Hub {
    pub(crate) fn subscribe<'a>(&'a self, id: &'a str) -> Subscription<'a> {
        let updates = locked(&self.channels).entry(id.to_owned()).or_default().subscribe();
        Subscription { hub: self, id, updates }
    }

    pub(crate) fn watched(&self) -> Vec<String> {
        locked(&self.channels).keys().cloned().collect()
    }

    /// Whether the game has sockets here that have not been told of this revision.
    pub(crate) fn is_behind(&self, id: &str, revision: i64) -> bool {
        locked(&self.channels).get(id).is_some_and(|channel| is_older(&channel.borrow(), revision))
    }

    pub(crate) fn publish(&self, table: &Table, view: &View) {
        let (id, revision) = (&table.header.id, table.aside.revision);
        let channel = locked(&self.channels).get(id).cloned();
        let Some(channel) = channel.filter(|channel| is_older(&channel.borrow(), revision)) else {
            return;
        };
        let Aside { chat_lines, chat_erasures, token_changes, .. } = table.aside;
        let (view, company) = (Update::View(view).to_text(), Company::of(table));
        let news = News { revision, view, company, chat_lines, chat_erasures, token_changes };
        channel.send_if_modified(|latest| {
            let is_news = is_older(latest, revision);
            if is_news {
                *latest = Some(news);
            }
            is_news
        });
    }
}

fn is_older(news: &Option<News>, revision: i64) -> bool {
    news.as_ref().is_none_or(|news| news.revision < revision)
}

pub(crate) struct Subscription<'a> {
    hub: &'a Hub,
    id: &'a str,
    updates: watch::Receiver<Option<News>>,
}

impl Subscription<'_> {
    pub(crate) fn latest(&mut self) -> Option<News> {
        self.updates.borrow_and_update().clone()
    }

    /// Waits until there is something newer than [`Self::latest`] gave.
    pub(crate) async fn changed(&mut self) {
        // The hub keeps the sender while there is a subscription.
        let _ = self.updates.changed().await;
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        let mut channels = locked(&self.hub.channels);
        // Closing our receiver under the lock lets the last of two leavers see that it is last.
        self.updates = watch::channel(None).1;
        if channels.get(self.id).is_some_and(watch::Sender::is_closed) {
            channels.remove(self.id);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::NewGame;

    #[test]
    fn a_reader_that_falls_behind_holds_up_nothing_and_gets_only_the_newest() {
        let setup = serde_json::from_str::<NewGame>(r#"{"game": "go"}"#).unwrap().settle().unwrap();
        let mut table = Table::new("game".into(), setup, Default::default(), 0).unwrap();
        let (hub, view) = (Hub::default(), View::of(&table));
        let mut slow = hub.subscribe("game");
        // The last is one that was overtaken on its way from the database.
        for revision in (1..=100).chain([99]) {
            table.aside.revision = revision;
            hub.publish(&table, &view);
        }
        assert_eq!(slow.latest().unwrap().revision, 100);
        drop(slow);
        assert!(hub.watched().is_empty());
    }
}
