//! When a search must stop. This is the only place that reads the clock or a cancel token.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// Stops searches from another thread. Clones share one flag, which stays set.
///
/// A cancelled search returns the best legal answer that it has found so far.
///
/// ```
/// use dango_bot::{Bot, Budget, Cancel, Options};
/// use dango_rules::{Color, Game, Settings, Size};
///
/// let (mut options, cancel) = (Options::default(), Cancel::new());
/// options.cancel = cancel.clone();
/// let game = Game::new(Settings::go(Size::new(9)?))?;
/// let endless = Budget::playouts(u64::MAX);
/// let search = std::thread::spawn(move || Bot::new(options).decide(&game, Color::Black, endless));
/// cancel.cancel();
/// assert!(search.join().is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    poll: Option<fn() -> bool>,
}

impl Cancel {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// A token that also counts as cancelled whenever `poll` says so. It is for a browser, whose
    /// threads share no memory in which one could set the flag for another.
    pub fn polling(poll: fn() -> bool) -> Self {
        Self { poll: Some(poll), ..Self::default() }
    }

    /// Stops every search that has this token or a clone of it, now and later.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether this token or a clone of it has been cancelled.
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Ordering::Relaxed) || self.poll.is_some_and(|poll| poll())
    }
}

/// Tokens compare by their state, so that [`Options`](crate::Options) that play alike are equal.
impl PartialEq for Cancel {
    fn eq(&self, other: &Self) -> bool {
        self.is_cancelled() == other.is_cancelled()
    }
}

impl Eq for Cancel {}

/// Runs out when its time has passed, or at once when its token is cancelled.
#[derive(Clone, Debug)]
pub(crate) struct Timer {
    start: Instant,
    limit: Option<Duration>,
    cancel: Cancel,
}

impl Timer {
    pub(crate) fn start(limit: Option<Duration>, cancel: &Cancel) -> Self {
        Self { start: Instant::now(), limit, cancel: cancel.clone() }
    }

    /// A timer that never runs out.
    pub(crate) fn unlimited() -> Self {
        Self::start(None, &Cancel::new())
    }

    /// A timer with the same token that starts now.
    pub(crate) fn restarted(&self, limit: Option<Duration>) -> Self {
        Self::start(limit, &self.cancel)
    }

    /// A timer with the same start that runs out after this share of the time.
    pub(crate) fn shortened(&self, share: f64) -> Self {
        // A time too long to represent is as good as no limit.
        let part = |time: Duration| Duration::try_from_secs_f64(time.as_secs_f64() * share).ok();
        Self { limit: self.limit.and_then(part), ..self.clone() }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// The time until it runs out, unless it has no limit and is not cancelled.
    pub(crate) fn left(&self) -> Option<Duration> {
        if self.cancel.is_cancelled() {
            return Some(Duration::ZERO);
        }
        self.limit.map(|limit| limit.saturating_sub(self.elapsed()))
    }

    pub(crate) fn is_up(&self) -> bool {
        self.left() == Some(Duration::ZERO)
    }
}
