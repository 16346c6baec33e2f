//! Tells this node's sockets how their games stand.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use axum::extract::ws::Utf8Bytes;
use dango_app::view::{Pulse, View, ViewChange, ViewedTable};
use serde::Serialize;
use tokio::sync::watch;
use utoipa::ToSchema;

use crate::locked;
use crate::store::ChatLine;

/// A message of the socket.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Update<'a> {
    /// First of all, on every change, and every ten seconds.
    Pulse(Pulse),
    /// At once, and on every change that is not sent as one.
    View(View<'a>),
    /// With `changes=true`: what has changed since the last `view` or `change`.
    Change(ViewChange<'a>),
    /// Only to a seat: all lines after its hello, and then the new ones.
    Chat {
        lines: Vec<ChatLine>,
        /// Whether these are all the lines there are, as at first and after some were erased.
        whole: bool,
    },
}

impl Update<'_> {
    pub(crate) fn to_text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("an update is plain data").into()
    }
}

/// A game at one revision, as the sockets are told of it.
#[derive(Clone)]
pub(crate) struct News {
    pub(crate) table: Arc<ViewedTable>,
    pub(crate) view: Arc<ViewMessages>,
}

/// One view of a game, as messages that all its sockets share.
pub(crate) struct ViewMessages {
    /// Grows by one whenever the view differs from the one before.
    pub(crate) number: u64,
    /// From the view before.
    pub(crate) change: Option<Utf8Bytes>,
    whole: OnceLock<Utf8Bytes>,
}

impl News {
    fn after(earlier: Option<&Self>, table: Arc<ViewedTable>) -> Self {
        let messages =
            |number, change| Arc::new(ViewMessages { number, change, whole: OnceLock::new() });
        let view = match earlier.map(|earlier| (&earlier.view, table.change_since(&earlier.table)))
        {
            None => messages(1, None),
            Some((view, change)) if change.is_empty() => view.clone(),
            Some((view, change)) => {
                messages(view.number + 1, Some(Update::Change(change).to_text()))
            }
        };
        Self { table, view }
    }

    pub(crate) fn whole_view(&self) -> Utf8Bytes {
        self.view.whole.get_or_init(|| Update::View(self.table.view()).to_text()).clone()
    }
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

    pub(crate) fn publish(&self, table: &Arc<ViewedTable>) {
        let Some(channel) = locked(&self.channels).get(&table.header.id).cloned() else { return };
        channel.send_if_modified(|latest| {
            let is_news = is_older(latest, table.activity.revision);
            if is_news {
                *latest = Some(News::after(latest.as_ref(), table.clone()));
            }
            is_news
        });
    }
}

fn is_older(news: &Option<News>, revision: i64) -> bool {
    news.as_ref().is_none_or(|news| news.table.activity.revision < revision)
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
    use dango_app::Context;
    use dango_app::table::{NewGame, Table, Timeouts};

    use super::*;

    #[test]
    fn a_reader_that_falls_behind_holds_up_nothing_and_gets_only_the_newest() {
        let context = &mut Context::new(0, 0, [0; 32]);
        let wanted: NewGame = serde_json::from_str(r#"{"game": "go"}"#).unwrap();
        let setup = wanted.into_setup(context).unwrap();
        let (mut table, created) = Table::create(setup, Timeouts::default(), context).unwrap();
        let hub = Hub::default();
        let mut slow = hub.subscribe(&created.id);
        // The last is one that was overtaken on its way from the database.
        for revision in (1..=100).chain([99]) {
            table.activity.revision = revision;
            hub.publish(&Arc::new(table.clone().into()));
        }
        assert_eq!(slow.latest().unwrap().table.activity.revision, 100);
        drop(slow);
        assert!(hub.watched().is_empty());
    }
}
