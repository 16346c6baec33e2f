//! `dango serve`, and `dango` alone.

mod greeting;

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use clap::{Parser, value_parser};
use dango_gtp::EngineCommand;
use dango_server::{Config, Database, Limits, PublicUrl, Server, StartError};
use greeting::Others;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::flags::data_folder;
use crate::network::NetworkFlag;
use crate::network::download::MirrorFlag;

/// Serve the web app
#[derive(Parser)]
#[command(
    after_help = "Examples:\n  dango serve --share --database sqlite://club.db --engine 'GNU Go=gnugo --mode gtp'\n  dango serve --database postgres://dango@db/dango --public-url https://go.example.org --behind-proxy"
)]
pub(crate) struct Args {
    /// Where to listen; port 0 picks a free one
    #[arg(long, env = "DANGO_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8361")]
    listen: String,
    /// Let phones and computers on the local network join, on the port of --listen; shows the address and its QR code
    #[arg(long)]
    share: bool,
    #[command(flatten)]
    database: DatabaseFlag,
    #[command(flatten)]
    network: NetworkFlag,
    #[command(flatten)]
    mirror: MirrorFlag,
    /// Where players reach the server, if a proxy stands before it
    #[arg(long, env = "DANGO_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Take a client's address from the end of X-Forwarded-For; only if nobody can go round the proxy
    #[arg(long, env = "DANGO_BEHIND_PROXY")]
    behind_proxy: bool,
    /// Let everyone read /metrics, and not only programs on this machine
    #[arg(long, env = "DANGO_PUBLIC_METRICS")]
    public_metrics: bool,
    /// Never put this machine's own addresses into links, since they are a container's
    #[arg(long, env = "DANGO_IN_CONTAINER")]
    in_container: bool,
    /// Change a limit, such as sockets=20000; may be given several times
    #[arg(long = "limit", env = "DANGO_LIMITS", value_name = "NAME=N", value_delimiter = ',', value_parser = named_limit)]
    limits: Vec<(String, NonZeroU32)>,
    /// How long two people may leave a marking unchanged before the automatic count ends the game
    #[arg(long, value_name = "SECONDS", default_value_t = Config::COUNT_TIME.as_secs() as u16, value_parser = value_parser!(u16).range(1..))]
    count_time: u16,
    /// How long a player may be gone before the opponent can claim the game
    #[arg(long, value_name = "SECONDS", default_value_t = Config::CLAIM_TIME.as_secs() as u16, value_parser = value_parser!(u16).range(1..))]
    claim_time: u16,
    /// How much to log on standard error: off, error, warn, info, or debug for every request
    /// [default: warn in a terminal, else info]
    #[arg(long, env = "DANGO_LOG", value_name = "LEVEL")]
    log: Option<LevelFilter>,
    /// Log each event as one line of JSON
    #[arg(long, env = "DANGO_LOG_JSON")]
    log_json: bool,
    /// The least time between the computer's actions, so that its cards can be followed
    #[arg(long, value_name = "MILLISECONDS", default_value_t = Config::BOT_PAUSE.as_millis() as u16)]
    bot_pause: u16,
    /// Offer an outside GTP engine as a Go opponent; may be given several times
    #[arg(long = "engine", value_name = "NAME=COMMAND", value_parser = named_engine)]
    engines: Vec<(String, EngineCommand)>,
    /// How long an outside engine may take to start, or to move
    #[arg(long, value_name = "SECONDS", default_value_t = Config::ENGINE_TIMEOUT.as_secs() as u16, value_parser = value_parser!(u16).range(1..))]
    engine_timeout: u16,
}

/// The browser's files, inside the binary. A debug build reads them from disk.
#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Pages;

#[derive(clap::Args)]
pub(crate) struct DatabaseFlag {
    /// Where games are kept: sqlite://PATH or postgres://… [default: dango.db in your data folder]
    #[arg(long, env = "DANGO_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseFlag {
    /// Parsed here, since clap would repeat a faulty URL with its password.
    pub(crate) fn chosen(&self) -> anyhow::Result<Database> {
        self.database.as_ref().map_or_else(default_database, |url| Ok(url.parse()?))
    }
}

fn named_limit(text: &str) -> anyhow::Result<(String, NonZeroU32)> {
    let (name, value) = text.split_once('=').context("a limit is NAME=N")?;
    let value = value.parse().context("a limit is a whole number from 1")?;
    Limits::default().set(name, value)?;
    Ok((name.to_owned(), value))
}

fn named_engine(text: &str) -> anyhow::Result<(String, EngineCommand)> {
    let (name, command) = text
        .split_once('=')
        .filter(|(name, _)| !name.trim().is_empty())
        .context("an engine is NAME=COMMAND")?;
    Ok((name.trim().to_owned(), command.parse()?))
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    serve(args, false)
}

/// Serves with the defaults, and opens the browser if there is one.
pub(crate) fn run_and_open(share: bool, network: NetworkFlag) -> anyhow::Result<ExitCode> {
    serve(Args { share, network, ..Args::try_parse_from(["dango"])? }, true)
}

fn serve(args: Args, open_browser: bool) -> anyhow::Result<ExitCode> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(serve_until_stopped(args, open_browser));
    // A search that is still running has nothing to save.
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

impl Args {
    fn into_config(self) -> anyhow::Result<Config> {
        let seconds = |seconds: u16| Duration::from_secs(seconds.into());
        let listen = if self.share { on_all_networks(self.listen) } else { self.listen };
        let mut config = Config::new(listen, self.database.chosen()?);
        config.pages = Pages::get;
        config.network = self.network.load()?;
        let folder = data_folder().filter(|_| self.network.is_default());
        config.network_download = folder.map(|to| self.mirror.download_into(&to)).transpose()?;
        (config.public_metrics, config.in_container) = (self.public_metrics, self.in_container);
        (config.public_url, config.behind_proxy) = (self.public_url, self.behind_proxy);
        (config.count_time, config.claim_time) =
            (seconds(self.count_time), seconds(self.claim_time));
        config.bot_pause = Duration::from_millis(self.bot_pause.into());
        config.engine_timeout = seconds(self.engine_timeout);
        for (name, value) in self.limits {
            config.limits.set(&name, value)?;
        }
        for (name, command) in self.engines {
            ensure!(
                config.engines.insert(name.clone(), command).is_none(),
                "two engines are named {name}"
            );
        }
        Ok(config)
    }

    fn start_logging(&self) {
        let usual = if io::stderr().is_terminal() { LevelFilter::WARN } else { LevelFilter::INFO };
        let level = self.log.unwrap_or(usual);
        // Below warnings, the libraries would log what clients send, and so their tokens.
        let filter = Targets::new()
            .with_default(level.min(LevelFilter::WARN))
            .with_target("dango_server", level);
        let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr);
        let lines =
            if self.log_json { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
        tracing_subscriber::registry().with(lines).with(filter).init();
    }
}

async fn serve_until_stopped(args: Args, open_browser: bool) -> anyhow::Result<ExitCode> {
    args.start_logging();
    let config = args.into_config()?;
    let public_url = config.public_url.clone();
    let server = Server::bind(config).await.map_err(with_remedy)?;
    let stop = stop_signal()?;
    let address = server.address()?;
    let url = url_of(address);
    let others = match public_url {
        Some(url) => Others::Public(url.to_string()),
        None if address.ip().is_loopback() => Others::NotShared,
        None => Others::OnNetwork(server.network_urls()),
    };
    // The server is of use even if nobody reads this.
    let greeting = greeting::text(&url, &others, io::stdout().is_terminal());
    let _ = io::stdout().write_all(greeting.as_bytes());
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "Ctrl-C stops it. Your games are kept.");
    }
    if open_browser && has_screen() {
        std::thread::spawn(move || webbrowser::open(&url));
    }
    server.run(stop).await?;
    Ok(ExitCode::SUCCESS)
}

/// Keeps the port. An address that is already on a network stays as it is.
fn on_all_networks(listen: String) -> String {
    let is_loopback = listen.parse().is_ok_and(|address: SocketAddr| address.ip().is_loopback());
    match listen.rsplit_once(':') {
        Some((host, port)) if is_loopback || host.eq_ignore_ascii_case("localhost") => {
            format!("0.0.0.0:{port}")
        }
        _ => listen,
    }
}

fn default_database() -> anyhow::Result<Database> {
    let folder = data_folder().context("there is no home folder; give --database sqlite://PATH")?;
    Ok(Database::Sqlite(folder.join("dango.db")))
}

fn with_remedy(error: StartError) -> anyhow::Error {
    let remedy = match error {
        StartError::AddressInUse(_) => {
            "If Dango is running there, open it; else try: dango serve --listen 127.0.0.1:0"
        }
        StartError::Database { .. } => {
            "Mend that, or choose another place with: dango serve --database URL"
        }
        _ => "An address looks like this: dango serve --listen 127.0.0.1:8000",
    };
    anyhow!("{error}\n{remedy}")
}

fn url_of(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}

/// Without a screen, opening a browser would start a text one in this terminal.
fn has_screen() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"].into_iter().any(is_set)
}

/// Listens from now on, so that a signal straight after the start is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
