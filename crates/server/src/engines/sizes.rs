//! Which board sizes an outside engine plays. GTP has no list of them, so each is tried once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dango_rules::Size;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use super::pool::Pool;
use crate::locked;

/// For this long after the asking begins, callers wait for it to end.
const WAIT: Duration = Duration::from_secs(3);
/// An engine that failed is asked about the remaining sizes again after this long.
const RETRY: Duration = Duration::from_secs(60);
/// These are asked first, since an engine may take seconds over each size.
const USUAL: [u8; 3] = [19, 13, 9];

#[derive(Default)]
pub(super) struct Sizes {
    /// Whether the engine accepts each size that it has answered for.
    answers: Mutex<BTreeMap<u8, bool>>,
    inquiry: Mutex<Option<Inquiry>>,
}

/// The latest round of questions, which goes on whether or not anyone waits for it.
#[derive(Clone)]
struct Inquiry {
    start: Instant,
    has_ended: watch::Receiver<bool>,
}

impl Sizes {
    /// The sizes that the engine has not refused, smallest first.
    pub(super) async fn offered(self: &Arc<Self>, pool: &Arc<Pool>) -> Vec<u8> {
        if self.next_to_ask().is_some() {
            let Inquiry { start, mut has_ended } = self.inquire(pool);
            let _ = timeout_at(start + WAIT, has_ended.wait_for(|&ended| ended)).await;
        }
        let answers = locked(&self.answers);
        (Size::MIN..=Size::MAX).filter(|lines| answers.get(lines) != Some(&false)).collect()
    }

    pub(super) fn is_refused(&self, size: Size) -> bool {
        locked(&self.answers).get(&size.lines()) == Some(&false)
    }

    fn next_to_ask(&self) -> Option<Size> {
        let answers = locked(&self.answers);
        let mut sizes = USUAL.into_iter().chain(Size::MIN..=Size::MAX);
        Size::new(sizes.find(|lines| !answers.contains_key(lines))?).ok()
    }

    /// The inquiry under way or lately ended, or else a new one.
    fn inquire(self: &Arc<Self>, pool: &Arc<Pool>) -> Inquiry {
        let mut latest = locked(&self.inquiry);
        latest.take_if(|inquiry| *inquiry.has_ended.borrow() && inquiry.start.elapsed() > RETRY);
        let begin = || {
            let (sizes, pool, (end, has_ended)) =
                (self.clone(), pool.clone(), watch::channel(false));
            tokio::spawn(async move {
                sizes.ask_the_rest(&pool).await;
                end.send_replace(true);
            });
            Inquiry { start: Instant::now(), has_ended }
        };
        latest.get_or_insert_with(begin).clone()
    }

    /// Takes a process for one size at a time, so that games get their moves in between.
    async fn ask_the_rest(&self, pool: &Arc<Pool>) {
        while let Some(size) = self.next_to_ask()
            && let Ok(accepts) = pool.run(move |engine| engine.accepts_size(size)).await
        {
            locked(&self.answers).insert(size.lines(), accepts);
        }
    }
}
