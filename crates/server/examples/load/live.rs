//! 2,000 games with both players connected, at rising rates.
//!
//! Actions fall due on a fixed schedule, and each is timed from then until the opponent's socket has
//! the new view. So a server that falls behind is charged for the whole wait.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Client;
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::script::{Script, copy_id};
use crate::{Bench, percentiles};

const GAMES: usize = 2000;
/// The games start evenly spread over this many actions.
const SPREAD: usize = 150;
/// Actions a second, and for how many seconds. It stops at the first that the server can't keep up.
const STAGES: [(u32, u32); 8] =
    [(500, 30), (750, 6), (1000, 6), (1250, 6), (1500, 6), (2000, 6), (2500, 6), (3000, 6)];

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(crate) async fn measure(bench: &Bench) {
    let each = STAGES
        .iter()
        .map(|(rate, seconds)| (rate * seconds) as usize)
        .sum::<usize>()
        .div_ceil(GAMES);
    let script = Arc::new(Script::play(bench, SPREAD + each).await);
    script.copy(bench, 0..GAMES, |copy| copy * 67 % SPREAD).await;

    let (timed, mut times) = unbounded_channel();
    let mut games = Vec::new();
    for copy in 0..GAMES {
        let url = format!("{}/api/games/{}", bench.node.url, copy_id(copy));
        let sockets = [seat(&url, &script.tokens[0]).await, seat(&url, &script.tokens[1]).await];
        let (due, dues) = unbounded_channel();
        let game = Game { url, sockets, script: script.clone(), client: bench.client.clone() };
        tokio::spawn(game.play(copy * 67 % SPREAD, dues, timed.clone()));
        games.push(due);
    }
    // The last arrivals are still being written down.
    sleep(Duration::from_secs(3)).await;

    println!("asked/s  done/s  median ms  p99 ms  peak MB  server's cores  sockets");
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
        let ([median, p99], megabytes, sockets) =
            (percentiles(all), peak_megabytes(bench), sockets(bench).await);
        println!(
            "{rate:7} {done:7.0} {median:10.1} {p99:7.1} {megabytes:8.0} {cores:15.2} {sockets:>8}"
        );
        if done < 0.95 * f64::from(rate) {
            break;
        }
    }
}

/// A socket of a seat, which has had its first view.
async fn seat(url: &str, token: &str) -> Socket {
    let (url, config) =
        (url.replace("http", "ws") + "/updates", WebSocketConfig::default().read_buffer_size(8192));
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await.unwrap();
    socket.send(format!(r#"{{"token":"{token}"}}"#).into()).await.unwrap();
    while next_seq(&mut socket).await.is_none() {}
    socket
}

/// The `seq` of the next message, if it is a view. Parsing it all would take the server's CPU.
async fn next_seq(socket: &mut Socket) -> Option<usize> {
    let Message::Text(text) = socket.next().await.expect("a socket closed").unwrap() else {
        return None;
    };
    text.split_once(r#""seq":"#)?.1.split_once(',')?.0.parse().ok()
}

struct Game {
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
        timed: UnboundedSender<Duration>,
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
            let request = self.client.post(format!("{}/actions", self.url)).body(body.clone());
            let request =
                request.bearer_auth(&self.script.tokens[*seat]).header("accept-encoding", "gzip");
            let acting = async { request.send().await?.error_for_status()?.bytes().await };
            let hearing = async {
                while next_seq(&mut self.sockets[1 - seat]).await != Some(seq) {}
                Ok(due.elapsed())
            };
            let (_, time) = tokio::try_join!(acting, hearing).unwrap();
            let _ = timed.send(time);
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
