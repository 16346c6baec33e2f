//! Thousands of games with both players connected, at rising rates.
//!
//! Actions fall due on a fixed schedule, and each is timed from then until the opponent's socket has
//! the new view. So a server that falls behind is charged for the whole wait.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Client;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::script::{Script, copy_id};
use crate::{Bench, milliseconds, percentiles};

/// The games start evenly spread over this many actions.
const SPREAD: usize = 150;
/// Actions a second, and for how many seconds. It stops at the first that the server can't keep up.
const STAGES: [(u32, u32); 6] =
    [(1000, 10), (2000, 10), (2500, 10), (3000, 10), (4000, 10), (5000, 10)];

/// Each request under way takes an open file. The wait for one counts as the server's.
static REQUESTS: Semaphore = Semaphore::const_new(128);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// `query` asks for whole views or for changes.
pub(crate) async fn measure(bench: &Bench, query: &'static str, count: usize) {
    let each = STAGES
        .iter()
        .map(|(rate, seconds)| (rate * seconds) as usize)
        .sum::<usize>()
        .div_ceil(count);
    let script = Arc::new(Script::play(bench, SPREAD + each).await);
    script.copy(bench, 0..count, |copy| copy * 67 % SPREAD).await;

    let (timed, mut times) = unbounded_channel();
    let mut games = Vec::new();
    for copy in 0..count {
        let url = format!("{}/api/games/{}", bench.node.url, copy_id(copy));
        let updates = format!("{}/updates{query}", url.replace("http", "ws"));
        let sockets =
            tokio::join!(seat(&updates, &script.tokens[0]), seat(&updates, &script.tokens[1]));
        let (url, sockets) = (format!("{url}/actions{query}"), sockets.into());
        let (due, dues) = unbounded_channel();
        let game = Game { url, sockets, script: script.clone(), client: bench.client.clone() };
        tokio::spawn(game.play(copy * 67 % SPREAD, dues, timed.clone()));
        games.push(due);
    }
    settle(bench).await;

    println!(
        "asked/s  done/s  median ms  p99 ms  median B  p99 B  peak MB  server's cores  sockets"
    );
    let mut games = games.iter().cycle();
    for (rate, seconds) in STAGES {
        let (began, cpu, actions) = (Instant::now(), cpu_seconds(bench), rate * seconds);
        for (action, game) in (0..actions).zip(games.by_ref()) {
            let due = began + Duration::from_secs(1) * action / rate;
            sleep_until(due).await;
            game.send(due).expect("a game has failed");
        }
        let mut all = Vec::new();
        while all.len() < actions as usize {
            all.extend(
                timeout(Duration::from_secs(60), times.recv()).await.expect("an update is lost"),
            );
        }
        let took = began.elapsed().as_secs_f64();
        let (done, cores) = (f64::from(actions) / took, (cpu_seconds(bench) - cpu) / took);
        let (times, bytes): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        let ([median, p99], [median_bytes, p99_bytes]) = (milliseconds(times), percentiles(bytes));
        let (megabytes, sockets) = (peak_megabytes(bench), sockets(bench).await);
        println!(
            "{rate:7} {done:7.0} {median:10.1} {p99:7.1} {median_bytes:9} {p99_bytes:6} {megabytes:8.0} {cores:15.2} {sockets:>8}"
        );
        if done < 0.95 * f64::from(rate) {
            break;
        }
    }
}

/// Waits until the server has written down who has arrived.
async fn settle(bench: &Bench) {
    for _ in 0..60 {
        let before = cpu_seconds(bench);
        sleep(Duration::from_secs(1)).await;
        if cpu_seconds(bench) - before < 0.3 {
            return;
        }
    }
}

/// A socket of a seat, which has had its first view.
async fn seat(url: &str, token: &str) -> Socket {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await.unwrap();
    socket.send(format!(r#"{{"token":"{token}"}}"#).into()).await.unwrap();
    while next_seq(&mut socket).await.is_none() {}
    socket
}

/// The `seq` and the bytes of the next message, if it is a view or a change. Parsing it all would take
/// the server's CPU.
async fn next_seq(socket: &mut Socket) -> Option<(usize, usize)> {
    let Message::Text(text) = socket.next().await.expect("a socket closed").unwrap() else {
        return None;
    };
    let seq = text.split_once(r#""seq":"#)?.1.split([',', '}']).next()?.parse().ok()?;
    Some((seq, text.len()))
}

struct Game {
    /// Of its actions.
    url: String,
    sockets: [Socket; 2],
    script: Arc<Script>,
    client: Client,
}

impl Game {
    async fn play(
        mut self,
        mut seq: usize,
        mut dues: UnboundedReceiver<Instant>,
        timed: UnboundedSender<(Duration, usize)>,
    ) {
        loop {
            let [black, white] = &mut self.sockets;
            // Reading is what answers the server's pings.
            let due = tokio::select! {
                due = dues.recv() => due,
                _ = next_seq(black) => continue,
                _ = next_seq(white) => continue,
            };
            let (Some(due), (seat, body)) = (due, &self.script.actions[seq]) else { return };
            seq += 1;
            let _request = REQUESTS.acquire().await;
            let request = self.client.post(&self.url).body(body.clone());
            let request =
                request.bearer_auth(&self.script.tokens[*seat]).header("accept-encoding", "gzip");
            let acting = async { request.send().await?.error_for_status()?.bytes().await };
            let hearing = async {
                loop {
                    match next_seq(&mut self.sockets[1 - seat]).await {
                        Some((heard, bytes)) if heard == seq => return Ok((due.elapsed(), bytes)),
                        _ => {}
                    }
                }
            };
            let (_, update) = tokio::try_join!(acting, hearing).unwrap();
            let _ = timed.send(update);
        }
    }
}

async fn sockets(bench: &Bench) -> String {
    let metrics = bench.client.get(format!("{}/metrics", bench.node.url)).send().await.unwrap();
    let metrics = metrics.text().await.unwrap();
    metrics.lines().find_map(|line| line.strip_prefix("dango_sockets ")).unwrap().to_owned()
}

/// What Linux says of the server. Elsewhere the figures from it are not numbers.
fn about(bench: &Bench, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", bench.node.process.id())).unwrap_or_default()
}

fn peak_megabytes(bench: &Bench) -> f64 {
    let status = about(bench, "status");
    let kib = status
        .split_once("VmHWM:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    kib.unwrap_or(f64::NAN) * 1024.0 / 1e6
}

fn cpu_seconds(bench: &Bench) -> f64 {
    let stat = about(bench, "stat");
    let ticks =
        |field| stat.split(' ').nth(field).and_then(|ticks| ticks.parse().ok()).unwrap_or(f64::NAN);
    (ticks(13) + ticks(14)) / 100.0
}
