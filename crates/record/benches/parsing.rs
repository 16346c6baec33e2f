//! Parsing speed beside the crate sgf-parse, and how time and memory grow with the file.
//!
//! `cargo bench -p dango-record --bench parsing -- ../shared/data`
#![expect(unsafe_code, reason = "memory is measured by a counting allocator")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use dango_record::Record;

const RUNS: usize = 5;

struct Counting;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // There is one thread, so plain loads and stores do, and they cost neither parser much.
        let held = HELD.load(Relaxed) + layout.size();
        HELD.store(held, Relaxed);
        PEAK.store(PEAK.load(Relaxed).max(held), Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.store(HELD.load(Relaxed) - layout.size(), Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The best time of several runs, and the most bytes held at once.
fn measure<T>(work: impl Fn() -> T) -> (Duration, usize) {
    let before = HELD.load(Relaxed);
    PEAK.store(before, Relaxed);
    let once = |_| {
        let start = Instant::now();
        drop(black_box(work()));
        start.elapsed()
    };
    ((0..RUNS).map(once).min().unwrap_or_default(), PEAK.load(Relaxed) - before)
}

fn ours(text: &str) -> Vec<Record> {
    dango_record::read(text.as_bytes()).and_then(Iterator::collect).expect("the input is sound")
}

fn main() -> Result<(), Box<dyn Error>> {
    let Some(data) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) else {
        eprintln!("usage: parsing DATA_FOLDER");
        return Ok(());
    };
    // Cargo runs a benchmark in its crate, but the path is given from the repository's root.
    let games = games(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data))?;
    let collection =
        |megabytes: usize| games.repeat((2_000_000 / games.len()).max(1) * megabytes / 2);

    let text = collection(2);
    let (ours_time, _) = measure(|| ours(&text));
    let (theirs_time, _) = measure(|| sgf_parse::go::parse(&text).expect("the input is sound"));
    let speed = |time: Duration| text.len() as f64 / 1e6 / time.as_secs_f64();
    println!(
        "dango-record {:.0} MB/s, sgf-parse {:.0} MB/s: {:.1} times as fast",
        speed(ours_time),
        speed(theirs_time),
        theirs_time.div_duration_f64(ours_time)
    );

    let tree = |lines: usize| {
        format!("(;{})", "(;B[pd];W[dp]C[a variation](;B[dd])(;B[pp]))".repeat(lines))
    };
    let nest =
        |pairs: usize| format!("(;{}{}", "(;B[](;W[]".repeat(pairs), ")".repeat(2 * pairs + 1));
    growth("a collection", &collection(2), &collection(20));
    growth("one wide tree", &tree(45_000), &tree(450_000));
    growth("one deep tree", &nest(4_900), &nest(49_000));
    Ok(())
}

fn growth(name: &str, small: &str, large: &str) {
    // Ten small runs last as long as a large one, so a busy machine slows both alike.
    let (ten_times, memory) = measure(|| (0..10).for_each(|_| drop(black_box(ours(small)))));
    let (more_time, more_memory) = measure(|| ours(large));
    println!(
        "{name}, {:.2} MB in {more_time:.0?} and {} MB: {:.1} times the time and {:.1} times the memory of a tenth",
        large.len() as f64 / 1e6,
        more_memory / 1_000_000,
        10.0 * more_time.div_duration_f64(ten_times),
        more_memory as f64 / memory as f64
    );
}

/// The real games that both parsers read, one after another.
fn games(data: &Path) -> Result<String, Box<dyn Error>> {
    let mut texts = Vec::new();
    for folder in ["cwi-pro/19x19", "cwi-pro/13x13", "cwi-pro/9x9", "gnugo-games/counted"] {
        for entry in data.join(folder).read_dir()? {
            let text = String::from_utf8(std::fs::read(entry?.path())?).ok();
            texts.extend(text.filter(|text| sgf_parse::go::parse(text).is_ok()));
        }
    }
    texts.sort();
    Ok(texts.concat())
}
