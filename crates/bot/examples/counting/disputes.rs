//! Measures what a dispute changes: every group of every position is disputed.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use dango_rules::{Board, Color, PointSet, RuleSet};

use crate::corpus::{self, Outcome};
use crate::{FINISHED, PROFESSIONAL, games, timed};

/// A professional record stops early, and the moves that it leaves out are worth up to this many
/// points.
const UNPLAYED: f64 = 3.0;
/// Some records of finished games break a tie by half a point.
const TIE_BREAK: f64 = 0.5;

pub(crate) fn measure(data: &Path) -> Outcome<()> {
    let positions = corpus::marked_positions(&data.join("goban-autoscore"))?;
    let trials = on_every_core(&positions, |position| {
        let error = |dead| position.mistakes_with(dead).len() as f64;
        Trial::run(&position.name, &position.board, Color::Black, position.rules, error)
    });
    report("marked positions", &trials, 0.0);
    for (title, folders, tolerance) in [
        ("professional games", &PROFESSIONAL[..], UNPLAYED),
        ("finished games", &FINISHED[..], TIE_BREAK),
    ] {
        let trials = on_every_core(&games(data, folders)?, |game| {
            let error = |dead| game.error(&dead).abs();
            Trial::run(&game.name, &game.board, game.turn, game.terms.rules, error)
        });
        report(title, &trials, tolerance);
    }
    Ok(())
}

/// By how much the count of one position misses the known answer, before and after the dispute.
struct Trial {
    before: f64,
    after: f64,
    groups: usize,
    time: Duration,
}

impl Trial {
    fn run(
        name: &str,
        board: &Board,
        turn: Color,
        rules: RuleSet,
        error: impl Fn(PointSet) -> f64,
    ) -> Self {
        let (first, mut time) = (dango_bot::dead_stones_on(board, turn, rules), Duration::ZERO);
        let everything = board.size().points();
        let second =
            timed(&mut time, || dango_bot::settle_dispute_on(board, turn, rules, everything));
        let (before, after) = (error(first), error(second));
        if first != second {
            let changed = (first - second) | (second - first);
            eprintln!("{name}: off by {before}, and by {after} after changing {changed:?}");
        }
        Self { before, after, groups: board.groups().count(), time }
    }
}

/// A count that misses by no more than `tolerance` is right.
fn report(title: &str, trials: &[Trial], tolerance: f64) {
    let (right, wrong): (Vec<_>, Vec<_>) =
        trials.iter().partition(|trial| trial.before <= tolerance);
    let groups: usize = right.iter().map(|trial| trial.groups).sum();
    let worse =
        |trials: &[&Trial]| trials.iter().filter(|trial| trial.after > trial.before).count();
    let better = wrong.iter().filter(|trial| trial.after < trial.before).count();
    let righted = wrong.iter().filter(|trial| trial.after <= tolerance).count();
    let slowest = trials.iter().map(|trial| trial.time).max().unwrap_or_default();
    println!("{} {title}", trials.len());
    println!("  {} counted right, with {groups} groups: {} spoiled", right.len(), worse(&right));
    println!(
        "  {} counted wrong: {righted} righted, {} closer, {} further off",
        wrong.len(),
        better - righted,
        worse(&wrong)
    );
    println!("  slowest dispute {slowest:.2?}");
}

/// Runs the trials in parallel, and returns them in no particular order.
fn on_every_core<T: Sync>(items: &[T], trial: impl Fn(&T) -> Trial + Sync) -> Vec<Trial> {
    let next = AtomicUsize::new(0);
    let take = || items.get(next.fetch_add(1, Ordering::Relaxed));
    let work = || std::iter::from_fn(take).map(&trial).collect::<Vec<_>>();
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("no trial panics")).collect()
    })
}
