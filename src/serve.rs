//! `dango serve`, and `dango` alone.

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, anyhow};
use clap::Parser;
use dango_server::{Config, Database, Server, StartError};
use directories::ProjectDirs;

/// Serve the web app
#[derive(Parser)]
#[command(
    after_help = "Example:\n  dango serve --listen 127.0.0.1:8000 --database sqlite://club.db"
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
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    serve(args, false)
}

/// Serves with the defaults, and opens the browser if there is one.
pub(crate) fn run_and_open() -> anyhow::Result<ExitCode> {
    serve(Args::try_parse_from(["dango"])?, true)
}

#[tokio::main]
async fn serve(args: Args, open_browser: bool) -> anyhow::Result<ExitCode> {
    tracing_subscriber::fmt().with_writer(io::stderr).init();
    let database = args.database.map_or_else(default_database, |url| Ok(url.parse()?))?;
    let mut config = Config::new(args.listen, database);
    config.bot_pause = Duration::from_millis(args.bot_pause.into());

    let server = Server::bind(config).await.map_err(with_remedy)?;
    let url = url_of(server.address()?);
    // The server is of use even if nobody reads this.
    let _ = writeln!(io::stdout(), "Dango is at {url}");
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "Ctrl-C stops it. Your games are kept.");
    }
    if open_browser && has_screen() {
        std::thread::spawn(move || webbrowser::open(&url));
    }
    server.run(stop_signal()).await?;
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

async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        return tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        };
    }
    let _ = tokio::signal::ctrl_c().await;
}
