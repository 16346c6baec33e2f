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

#[derive(Default)]
pub(crate) struct Uptime(Mutex<LastBeat>);

#[derive(Clone, Copy, Default)]
enum LastBeat {
    /// There has been none yet, or it failed.
    #[default]
    Missing,
    /// It gave this server time, at this moment.
    Made(i64, Instant),
    /// The database can be read but not written, so nobody can move, and the clocks stand still.
    Paused,
}

impl Uptime {
    /// Asks the database only when the last beat is too old to go by.
    pub(crate) async fn now(&self, store: &Store) -> Result<i64, Problem> {
        let last = *locked(&self.0);
        match last {
            LastBeat::Made(time, at) if at.elapsed() < LONGEST_GAP => {
                Ok(time + at.elapsed().as_millis() as i64)
            }
            LastBeat::Paused => store.stored_time().await,
            _ => match self.beat(store).await {
                Err(_) if store.refuses_writes() => store.stored_time().await,
                time => time,
            },
        }
    }

    pub(crate) async fn beat(&self, store: &Store) -> Result<i64, Problem> {
        // A node that knows it was away counts not even a short gap.
        let was_running = matches!(*locked(&self.0), LastBeat::Made(..));
        let time = store.beat(if was_running { LONGEST_GAP.as_millis() as i64 } else { 0 }).await;
        *locked(&self.0) = match time {
            _ if store.refuses_writes() => LastBeat::Paused,
            Ok(time) => LastBeat::Made(time, Instant::now()),
            Err(_) => LastBeat::Missing,
        };
        time
    }
}

/// Milliseconds since 1970.
pub(crate) fn wall_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
