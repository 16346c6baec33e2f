//! Finding the neural network, and `dango network`, which downloads it.

pub(crate) mod download;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use dango_bot::Network;
use dango_server::{PublishedNetwork, read_network};

use crate::flags::data_folder;

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct NetworkFlag {
    /// A KataGo network's file, or none [default: the one from `dango network`, if it is there]
    #[arg(long, env = "DANGO_NETWORK", value_name = "FILE")]
    network: Option<OsString>,
}

impl NetworkFlag {
    /// The network in [`Self::file`], if there is one.
    pub(crate) fn load(&self) -> anyhow::Result<Option<Network>> {
        let Some(path) = self.file() else { return Ok(None) };
        let network = read_network(&path)
            .with_context(|| format!("can't use the network {}", path.display()));
        match network {
            Err(error) if self.is_default() => {
                bail!("{error:#}\nDownload it again with: dango network")
            }
            network => network.map(Some),
        }
    }

    /// The file that the flag names, or else the one in the data folder, or else the one beside the
    /// program.
    pub(crate) fn file(&self) -> Option<PathBuf> {
        match self.named() {
            Some(name) => (name != "none").then(|| name.into()),
            None => installed_file(),
        }
    }

    /// Whether the user has left the choice of network to the program.
    pub(crate) fn is_default(&self) -> bool {
        self.named().is_none()
    }

    /// An empty variable counts as unset.
    fn named(&self) -> Option<&OsString> {
        self.network.as_ref().filter(|name| !name.is_empty())
    }
}

/// The published network's file, in the data folder or beside the program, as a release has it.
fn installed_file() -> Option<PathBuf> {
    // The program may have been started through a link.
    let program = std::env::current_exe().and_then(std::fs::canonicalize).ok();
    let folders = [data_folder(), program.and_then(|path| path.parent().map(Path::to_owned))];
    let name = &PublishedNetwork::get().file;
    folders.into_iter().flatten().map(|folder| folder.join(name)).find(|path| path.exists())
}
