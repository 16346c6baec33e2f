//! Sharing out games among threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

/// Plays the games with these numbers, `jobs` at a time, and passes each result to `report` as it
/// comes. If `report` breaks, `stopped` is set, and `play` should then give up.
pub(crate) fn run<T: Send>(
    jobs: usize,
    numbers: impl Iterator<Item = u32> + Send,
    stopped: &AtomicBool,
    play: impl Fn(u32) -> Option<T> + Sync,
    report: impl FnMut(T) -> ControlFlow<()>,
) {
    let jobs = jobs.min(numbers.size_hint().1.unwrap_or(usize::MAX)).max(1);
    let numbers = Mutex::new(numbers);
    let take_number = || numbers.lock().ok()?.next();
    thread::scope(|scope| {
        let (finished, results) = mpsc::sync_channel(0);
        for _ in 0..jobs {
            let (finished, play, take_number) = (finished.clone(), &play, &take_number);
            scope.spawn(move || {
                while let Some(result) = take_number().and_then(play)
                    && finished.send(result).is_ok()
                {}
            });
        }
        drop(finished);
        if results.into_iter().try_for_each(report).is_break() {
            stopped.store(true, Ordering::Relaxed);
        }
    });
}
