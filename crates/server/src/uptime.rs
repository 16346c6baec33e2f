//! Server time: milliseconds on a clock that stands still while no node is serving.
//!
//! Every clock and deadline of a game is kept in it, so downtime needs no making up for.

use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::error::Problem;
use crate::locked;
use crate::store::Store;

pub(crate) const BEAT_EVERY: Duration = Duration::from_secs(1);
/// A longer silence of all nodes was downtime.
const LONGEST_GAP: Duration = Duration::from_secs(3);

/// The server time at this node's last beat; `None` before the first, and after one that failed.
#[derive(Default)]
pub(crate) struct Uptime(Mutex<Option<(i64, Instant)>>);

impl Uptime {
    /// Asks the database only when the last beat is too old to go by.
    pub(crate) async fn now(&self, store: &Store) -> Result<i64, Problem> {
        let last = *locked(&self.0);
        match last.map(|(time, at)| (time, at.elapsed())) {
            Some((time, since)) if since < LONGEST_GAP => Ok(time + since.as_millis() as i64),
            _ => self.beat(store).await,
        }
    }

    pub(crate) async fn beat(&self, store: &Store) -> Result<i64, Problem> {
        // A node that knows it was away counts not even a short gap.
        let gap = locked(&self.0).map_or(0, |_| LONGEST_GAP.as_millis() as i64);
        let time = store.beat(gap).await;
        *locked(&self.0) = time.as_ref().ok().map(|&time| (time, Instant::now()));
        time
    }
}

/// Milliseconds since 1970.
pub(crate) fn wall_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
