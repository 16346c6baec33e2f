//! How much one address, one seat and one node may ask for.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dango_rules::Color;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::error::Problem;
use crate::locked;

/// The limits of one node. A rate may be used up all at once, and then comes back evenly.
///
/// *Work* is a request for a hint, a record, a lesson or something to print. One counts once more
/// for each 256 KiB of its body.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// New games from one address.
    pub games_per_hour: NonZeroU32,
    /// New players, cards and clubs from one address.
    pub players_per_hour: NonZeroU32,
    /// Tries of a player's key or a club's invitation from one address, right or wrong.
    pub keys_per_hour: NonZeroU32,
    /// Open sockets in all.
    pub sockets: NonZeroU32,
    /// Open sockets from one address.
    pub sockets_per_address: NonZeroU32,
    /// Lines of chat from one seat.
    pub chat_per_minute: NonZeroU32,
    /// Work from one address.
    pub work_per_minute: NonZeroU32,
    /// Work under way or waiting, in all.
    pub work: NonZeroU32,
    /// Work under way or waiting, from one address.
    pub work_per_address: NonZeroU32,
    /// Turns of the computer under way or waiting. At this many, no new game against it is made.
    pub bot_turns: NonZeroU32,
}

impl Default for Limits {
    fn default() -> Self {
        let most = |number| NonZeroU32::new(number).expect("no default is zero");
        Self {
            games_per_hour: most(6000),
            players_per_hour: most(2000),
            keys_per_hour: most(600),
            sockets: most(30_000),
            sockets_per_address: most(1000),
            chat_per_minute: most(20),
            work_per_minute: most(6000),
            work: most(512),
            work_per_address: most(128),
            bot_turns: most(256),
        }
    }
}

/// No limit has that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the limits are {}", Limits::default().by_name().map(|(name, _)| name).join(", "))]
#[non_exhaustive]
pub struct UnknownLimit;

impl Limits {
    /// Changes a limit by its field's name, written with hyphens.
    pub fn set(&mut self, name: &str, value: NonZeroU32) -> Result<(), UnknownLimit> {
        let found = self.by_name().into_iter().find(|(known, _)| *known == name);
        *found.ok_or(UnknownLimit)?.1 = value;
        Ok(())
    }

    fn by_name(&mut self) -> [(&'static str, &mut NonZeroU32); 10] {
        [
            ("games-per-hour", &mut self.games_per_hour),
            ("players-per-hour", &mut self.players_per_hour),
            ("keys-per-hour", &mut self.keys_per_hour),
            ("sockets", &mut self.sockets),
            ("sockets-per-address", &mut self.sockets_per_address),
            ("chat-per-minute", &mut self.chat_per_minute),
            ("work-per-minute", &mut self.work_per_minute),
            ("work", &mut self.work),
            ("work-per-address", &mut self.work_per_address),
            ("bot-turns", &mut self.bot_turns),
        ]
    }
}

const WORK_UNIT_BYTES: u64 = 256 * 1024;

pub(crate) struct Limiter {
    games: DefaultKeyedRateLimiter<IpAddr>,
    players: DefaultKeyedRateLimiter<IpAddr>,
    keys: DefaultKeyedRateLimiter<IpAddr>,
    chat: DefaultKeyedRateLimiter<(String, Color)>,
    work_rate: DefaultKeyedRateLimiter<IpAddr>,
    pub(crate) sockets: Arc<Room>,
    pub(crate) work: Arc<Room>,
}

impl Limiter {
    pub(crate) fn new(limits: &Limits) -> Self {
        Self {
            games: RateLimiter::keyed(Quota::per_hour(limits.games_per_hour)),
            players: RateLimiter::keyed(Quota::per_hour(limits.players_per_hour)),
            keys: RateLimiter::keyed(Quota::per_hour(limits.keys_per_hour)),
            chat: RateLimiter::keyed(Quota::per_minute(limits.chat_per_minute)),
            work_rate: RateLimiter::keyed(Quota::per_minute(limits.work_per_minute)),
            sockets: Room::new(limits.sockets, limits.sockets_per_address),
            work: Room::new(limits.work, limits.work_per_address),
        }
    }

    pub(crate) fn new_game(&self, client: IpAddr) -> Result<(), Problem> {
        take(&self.games, &client, "too-many-new-games", "your address has made too many games")
    }

    pub(crate) fn new_players(&self, client: IpAddr, count: usize) -> Result<(), Problem> {
        let cause = "your address has made too many players";
        (0..count).try_for_each(|_| take(&self.players, &client, "too-many-players", cause))
    }

    pub(crate) fn try_key(&self, client: IpAddr) -> Result<(), Problem> {
        take(&self.keys, &client, "too-many-tries", "your address has tried too many codes")
    }

    pub(crate) fn chat(&self, id: &str, seat: Color) -> Result<(), Problem> {
        take(&self.chat, &(id.to_owned(), seat), "too-much-chat", "you are writing too fast")
    }

    pub(crate) fn socket(&self, client: IpAddr) -> Result<Place, Problem> {
        self.sockets.enter(client, 1).map_err(|full| {
            let whose = if full == Full::Share { "your address" } else { "the server" };
            let cause = format_args!("{whose} has too many open connections");
            Problem::too_many("too-many-sockets", cause, Duration::from_secs(10))
        })
    }

    pub(crate) fn work(&self, client: IpAddr, body_bytes: u64) -> Result<Place, Problem> {
        let too_much = "your address has asked for too much";
        take(&self.work_rate, &client, "too-much-work", too_much)?;
        let weight = u32::try_from(1 + body_bytes / WORK_UNIT_BYTES).unwrap_or(u32::MAX);
        self.work.enter(client, weight).map_err(|full| {
            let (code, cause) = match full {
                Full::Share => ("too-much-work", too_much),
                Full::Room => ("server-busy", "the server has too much to think about"),
            };
            Problem::too_many(code, format_args!("{cause} at once"), Duration::from_secs(1))
        })
    }

    /// Forgets those who are back at their full allowance.
    pub(crate) fn tidy(&self) {
        self.games.retain_recent();
        self.players.retain_recent();
        self.keys.retain_recent();
        self.chat.retain_recent();
        self.work_rate.retain_recent();
    }
}

fn take<K: Clone + Eq + Hash>(
    rate: &DefaultKeyedRateLimiter<K>,
    key: &K,
    code: &'static str,
    cause: &str,
) -> Result<(), Problem> {
    rate.check_key(key).map_err(|until| {
        let wait = until.wait_time_from(rate.clock().now());
        Problem::too_many(code, format_args!("{cause}: wait a little"), wait)
    })
}

/// Counts what is held at once, in all and by each address.
pub(crate) struct Room {
    most: u32,
    share: u32,
    held: Mutex<(u32, HashMap<IpAddr, u32>)>,
}

#[derive(PartialEq)]
enum Full {
    Room,
    Share,
}

/// A place in a [`Room`], which is given back when it is dropped.
pub(crate) struct Place {
    room: Arc<Room>,
    client: IpAddr,
    weight: u32,
}

impl Room {
    fn new(most: NonZeroU32, share: NonZeroU32) -> Arc<Self> {
        Arc::new(Self { most: most.get(), share: share.min(most).get(), held: Mutex::default() })
    }

    pub(crate) fn taken(&self) -> u32 {
        locked(&self.held).0
    }

    fn enter(self: &Arc<Self>, client: IpAddr, weight: u32) -> Result<Place, Full> {
        let weight = weight.min(self.share);
        let (total, by_client) = &mut *locked(&self.held);
        if weight > self.most - *total {
            return Err(Full::Room);
        } else if weight > self.share - by_client.get(&client).unwrap_or(&0) {
            return Err(Full::Share);
        }
        *total += weight;
        *by_client.entry(client).or_default() += weight;
        Ok(Place { room: self.clone(), client, weight })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let (total, by_client) = &mut *locked(&self.room.held);
        *total -= self.weight;
        let left = by_client.remove(&self.client).unwrap_or(0).saturating_sub(self.weight);
        if left > 0 {
            by_client.insert(self.client, left);
        }
    }
}
