//! `dango network`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow, ensure};
use dango_server::{NetworkDownload, PublishedNetwork};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use url::Url;

use super::installed_file;
use crate::flags::data_folder;

/// Download the neural network (11 MB) for reviews, hints and opponents by rank; prints its path
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  dango network\n  dango network --folder /srv/dango")]
pub(crate) struct Args {
    /// Where to put it [default: your data folder, where every command finds it]
    #[arg(long, value_name = "DIR")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    mirror: MirrorFlag,
}

#[derive(clap::Args)]
pub(crate) struct MirrorFlag {
    /// Download the network from this address and not from its makers; the file must be the same
    #[arg(long, env = "DANGO_NETWORK_URL", value_name = "URL", hide_env_values = true)]
    network_url: Option<String>,
}

impl MirrorFlag {
    /// The address is parsed here, since clap would repeat a faulty one with its password.
    pub(crate) fn download_into(&self, folder: &Path) -> anyhow::Result<NetworkDownload> {
        let url = self.network_url.as_ref().unwrap_or(&PublishedNetwork::get().url);
        let url = Url::parse(url).context("--network-url is not an address")?;
        ensure!(["https", "http"].contains(&url.scheme()), "--network-url must be https or http");
        Ok(NetworkDownload::new(url, folder))
    }
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let folder = args.folder.clone().or_else(data_folder);
    let folder = folder.context("there is no home folder; give --folder DIR")?;
    let download = args.mirror.download_into(&folder)?;
    let found = if args.folder.is_some() { Some(download.path.clone()) } else { installed_file() };
    let path = match found.filter(|path| PublishedNetwork::get().is_at(path)) {
        Some(path) => {
            let _ = writeln!(io::stderr(), "The network is already there.");
            path
        }
        None => {
            fetch(&download)?;
            download.path
        }
    };
    writeln!(io::stdout(), "{}", path.display())?;
    Ok(ExitCode::SUCCESS)
}

fn fetch(download: &NetworkDownload) -> anyhow::Result<()> {
    let PublishedNetwork { file, bytes, url, .. } = PublishedNetwork::get();
    let (host, megabytes) = (download.url.host_str().unwrap_or_default(), *bytes as f64 / 1e6);
    let _ = writeln!(io::stderr(), "Downloading {file} ({megabytes:.0} MB) from {host}");
    let style = "{bar:30} {decimal_bytes}/{decimal_total_bytes}  {eta} left";
    let bar = ProgressBar::new(*bytes)
        .with_style(ProgressStyle::with_template(style).expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(download.run(|received| bar.set_position(received)));
    // A search for the host's name that has timed out may still be running.
    runtime.shutdown_background();
    outcome.map_err(|error| {
        let path = download.path.display();
        anyhow!("the network was not downloaded: {error}\nTry again, or save {url} as {path}")
    })
}
