//! `dango serve`, and `dango` alone.

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use clap::{Parser, value_parser};
use dango_gtp::EngineCommand;
use dango_server::{Config, Database, Server, StartError};
use directories::ProjectDirs;

/// Serve the web app
#[derive(Parser)]
#[command(
    after_help = "Example:\n  dango serve --listen 127.0.0.1:8000 --database sqlite://club.db --engine 'GNU Go=gnugo --mode gtp'"
)]
pub(crate) struct Args {
    /// Where to listen; port 0 picks a free one
    #[arg(long, env = "DANGO_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8361")]
    listen: String,
    /// Where to keep games, as sqlite://PATH [default: dango.db in your data folder]
    #[arg(long, env = "DANGO_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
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
pub(crate) fn run_and_open() -> anyhow::Result<ExitCode> {
    serve(Args::try_parse_from(["dango"])?, true)
}

fn serve(args: Args, open_browser: bool) -> anyhow::Result<ExitCode> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(serve_until_stopped(args, open_browser));
    // A search that is still running has nothing to save.
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

async fn serve_until_stopped(args: Args, open_browser: bool) -> anyhow::Result<ExitCode> {
    tracing_subscriber::fmt().with_writer(io::stderr).init();
    let database = args.database.map_or_else(default_database, |url| Ok(url.parse()?))?;
    let mut config = Config::new(args.listen, database);
    config.bot_pause = Duration::from_millis(args.bot_pause.into());

    config.engine_timeout = Duration::from_secs(args.engine_timeout.into());
    for (name, command) in args.engines {
        ensure!(
            config.engines.insert(name.clone(), command).is_none(),
            "two engines are named {name}"
        );
    }

    let server = Server::bind(config).await.map_err(with_remedy)?;
    let stop = stop_signal()?;
    let url = url_of(server.address()?);
    // The server is of use even if nobody reads this.
    let _ = writeln!(io::stdout(), "Dango is at {url}");
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "Ctrl-C stops it. Your games are kept.");
    }
    if open_browser && has_screen() {
        std::thread::spawn(move || webbrowser::open(&url));
    }
    server.run(stop).await?;
    Ok(ExitCode::SUCCESS)
}

fn default_database() -> anyhow::Result<Database> {
    let folders = ProjectDirs::from("", "", "Dango")
        .context("there is no home folder; give --database sqlite://PATH")?;
    Ok(Database::Sqlite(folders.data_local_dir().join("dango.db")))
}

fn with_remedy(error: StartError) -> anyhow::Error {
    let remedy = match error {
        StartError::AddressInUse(_) => {
            "If Dango is running there, open it; else try: dango serve --listen 127.0.0.1:0"
        }
        StartError::Database { .. } => {
            "Choose another place with: dango serve --database sqlite://PATH"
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
