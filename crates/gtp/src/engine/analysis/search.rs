//! A search that is reported while it runs.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use dango_bot::{Analysis, Bot, Budget, has_cards_to_play};
use dango_rules::Game;

use super::query::Query;
use super::report;

/// The bot is asked in steps of half the interval, so that each report has a fresh result. A step
/// is long enough to be worth starting threads for.
const SHORTEST_STEP: Duration = Duration::from_millis(50);
const LONGEST_STEP: Duration = Duration::from_millis(500);
const LONGEST_DANGO_STEP: Duration = Duration::from_secs(600);
/// The pause after a step that found nothing more to search.
const IDLE: Duration = Duration::from_millis(20);

/// Searches until `limit` is reached or the bot is cancelled, and writes a report at each interval.
/// A limit that sets nothing is never reached. Returns the result at the limit, unreported.
pub(super) fn report_progress(
    bot: &mut Bot,
    game: &Game,
    query: &Query,
    limit: Budget,
    output: &mut impl Write,
) -> io::Result<Option<Analysis>> {
    thread::scope(|scope| {
        // If the controller stops reading, the search waits here and results don't pile up.
        let (sender, results) = mpsc::sync_channel(1);
        let search = thread::Builder::new()
            .spawn_scoped(scope, move || search_in_steps(bot, game, query, limit, &sender))?;
        let (mut latest, mut due) = (None, Instant::now() + query.interval);
        loop {
            let wait = due.saturating_duration_since(Instant::now());
            match results.recv_timeout(if latest.is_some() { wait } else { Duration::MAX }) {
                Ok(analysis) => latest = Some(analysis),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if let Some(analysis) = latest.as_ref().filter(|_| Instant::now() >= due) {
                report::write(query, analysis, output)?;
                due = Instant::now() + query.interval;
            }
        }
        Ok(search.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

fn search_in_steps(
    bot: &mut Bot,
    game: &Game,
    query: &Query,
    limit: Budget,
    results: &SyncSender<Analysis>,
) -> Option<Analysis> {
    let started = Instant::now();
    let mut step = (query.interval / 2).clamp(SHORTEST_STEP, LONGEST_STEP);
    // The Dango search starts afresh each time, so only a longer one can know more.
    let restarts = has_cards_to_play(game);
    if restarts && let Some(time) = limit.time {
        step = time;
    }
    // A result of Go counts every playout in the tree, also those from before this search.
    let inherited = match limit.playouts {
        Some(_) if !restarts => {
            bot.analyze(game, query.color, Budget::playouts(1)).playouts.saturating_sub(1)
        }
        _ => 0,
    };
    let mut spent = 0;
    loop {
        let time_left = limit.time.map(|time| time.saturating_sub(started.elapsed()));
        let time = time_left.map_or(step, |left| left.min(step));
        let playouts = limit.playouts.map(|most| most - spent);
        let step_started = Instant::now();
        let analysis = bot.analyze(game, query.color, Budget { time: Some(time), playouts });
        let is_exhausted = step_started.elapsed() < time / 2;
        spent = analysis.playouts.saturating_sub(inherited);
        let is_at_limit = time_left.is_some_and(|left| left <= step)
            || limit.time.is_some_and(|time| started.elapsed() >= time)
            || limit.playouts.is_some_and(|most| spent >= most);
        if is_at_limit || (is_exhausted && limit != Budget::default()) {
            return Some(analysis);
        }
        if bot.options().cancel.is_cancelled() {
            return None;
        }
        results.send(analysis).ok()?;
        if is_exhausted {
            thread::sleep(IDLE);
        }
        if restarts {
            step = LONGEST_DANGO_STEP.min(step * 2);
        }
    }
}
