//! Opening a game and listing twenty, with 10,000 games stored and with 100,000.

use std::time::Instant;

use crate::script::{Script, copy_id};
use crate::{Bench, milliseconds};

const ACTIONS: usize = 20;
const SAMPLES: usize = 500;
const LISTED: usize = 20;

pub(crate) async fn measure(bench: &Bench) {
    let script = Script::play(bench, ACTIONS).await;
    println!("stored games   open: median, p99 ms   list {LISTED}: median, p99 ms");
    for copies in [0..10_000, 10_000..100_000] {
        let stored = copies.end;
        script.copy(bench, copies, |_| ACTIONS).await;
        let mut ids = (0..).map(|n| copy_id(n * 7919 % stored));
        let [open, open_99] = time(bench, || format!("/{}", ids.next().unwrap())).await;
        let list = || format!("?ids={}", ids.by_ref().take(LISTED).collect::<Vec<_>>().join(","));
        let [list, list_99] = time(bench, list).await;
        println!("{stored:12} {open:14.2} {open_99:7.2} {list:17.2} {list_99:7.2}");
    }
}

async fn time(bench: &Bench, mut path: impl FnMut() -> String) -> [f64; 2] {
    let mut times = Vec::new();
    for _ in 0..SAMPLES {
        let (url, began) = (format!("{}/api/games{}", bench.node.url, path()), Instant::now());
        let body = bench.client.get(url).send().await.unwrap().text().await.unwrap();
        times.push(began.elapsed());
        assert!(body.contains("\"board\""), "{body}");
    }
    milliseconds(times)
}
