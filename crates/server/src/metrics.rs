//! What the server tells Prometheus. No label holds anything that a client chose.

use std::time::Duration;

use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labels = Vec<(&'static str, String)>;

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    durations: Family<Labels, Histogram>,
    jobs: Family<Labels, Gauge>,
    pub(crate) games: Counter,
    pub(crate) entries: Counter,
    pub(crate) sockets: Gauge,
    pub(crate) work: Gauge,
    pub(crate) bot_turns: Gauge,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("dango"),
            requests: Family::default(),
            durations: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.001, 2.0, 14))
            }),
            jobs: Family::default(),
            games: Counter::default(),
            entries: Counter::default(),
            sockets: Gauge::default(),
            work: Gauge::default(),
            bot_turns: Gauge::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("requests", "Answers by route and status", metrics.requests.clone());
        registry.register("request_seconds", "Time to answer, by route", metrics.durations.clone());
        registry.register("games", "Games made, without rematches", metrics.games.clone());
        registry.register("entries", "Actions and endings stored", metrics.entries.clone());
        registry.register("sockets", "Open WebSockets", metrics.sockets.clone());
        registry.register("work", "Work under way or waiting", metrics.work.clone());
        registry.register("bot_turns", "The computer's turns in hand", metrics.bot_turns.clone());
        registry.register("jobs", "Jobs by queue, waiting and running", metrics.jobs.clone());
        metrics
    }

    pub(crate) fn jobs(&self, queue: &str, state: &str) -> Gauge {
        let labels = vec![("queue", queue.to_owned()), ("state", state.to_owned())];
        self.jobs.get_or_create(&labels).clone()
    }

    pub(crate) fn note_answer(&self, route: &str, status: u16, took: Duration) {
        let mut labels = vec![("route", route.to_owned())];
        self.durations.get_or_create(&labels).observe(took.as_secs_f64());
        labels.push(("status", status.to_string()));
        self.requests.get_or_create(&labels).inc();
    }

    pub(crate) fn to_text(&self) -> String {
        let mut out = String::new();
        text::encode(&mut out, &self.registry).expect("a string takes any text");
        out
    }
}
