//! Which seats have a socket on this node. One task writes that to the database, for all nodes to see.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::time::Duration;

use dango_rules::Color;
use futures_util::{StreamExt, stream};
use tokio::sync::Notify;
use tokio::time::sleep;

use super::Games;
use crate::error::Problem;
use crate::locked;

/// Few enough that a crowd's arrival leaves the database to the moves too.
const WRITES_AT_ONCE: usize = 8;
const RETRY_AFTER: Duration = Duration::from_secs(1);

type Seat = (String, Color);

#[derive(Default)]
pub(super) struct Connections {
    seats: Mutex<Seats>,
    changed: Notify,
}

#[derive(Default)]
struct Seats {
    sockets: HashMap<Seat, usize>,
    /// Those whose rows in the database may be out of date.
    unwritten: HashSet<Seat>,
}

/// Counts a socket as connected to its seat, until it is dropped.
pub(crate) struct SeatConnection<'a> {
    connections: &'a Connections,
    seat: Seat,
}

impl Connections {
    fn count(&self, seat: &Seat, change: isize) {
        let mut seats = locked(&self.seats);
        let before = seats.sockets.remove(seat).unwrap_or(0);
        let after = before.saturating_add_signed(change);
        if after > 0 {
            seats.sockets.insert(seat.clone(), after);
        }
        if before == 0 || after == 0 {
            seats.unwritten.insert(seat.clone());
            self.changed.notify_one();
        }
    }

    /// For when the other nodes had given this one up.
    pub(super) fn write_all_again(&self) {
        let seats = &mut *locked(&self.seats);
        seats.unwritten.extend(seats.sockets.keys().cloned());
        self.changed.notify_one();
    }
}

impl Drop for SeatConnection<'_> {
    fn drop(&mut self) {
        self.connections.count(&self.seat, -1);
    }
}

impl Games {
    pub(crate) fn connect(&self, id: &str, color: Color) -> SeatConnection<'_> {
        let seat = (id.to_owned(), color);
        self.connections.count(&seat, 1);
        SeatConnection { connections: &self.connections, seat }
    }

    pub(super) async fn keep_presence(&self) {
        loop {
            self.connections.changed.notified().await;
            let unwritten = std::mem::take(&mut locked(&self.connections.seats).unwritten);
            let mut writes = stream::iter(unwritten.clone())
                .map(|seat| self.write_presence(seat))
                .buffer_unordered(WRITES_AT_ONCE);
            let mut failed = false;
            while let (false, Some(outcome)) = (failed, writes.next().await) {
                failed = outcome.is_err();
            }
            drop(writes);
            if failed {
                locked(&self.connections.seats).unwritten.extend(unwritten);
                self.connections.changed.notify_one();
                sleep(RETRY_AFTER).await;
            }
        }
    }

    async fn write_presence(&self, seat: Seat) -> Result<(), Problem> {
        let is_here = locked(&self.connections.seats).sockets.contains_key(&seat);
        self.store.note_presence((&seat.0, seat.1), is_here, self.now().await?).await?;
        self.refresh(&seat.0).await;
        Ok(())
    }
}
