//! Finding the neural network, and `dango network`, which downloads it.

pub(crate) mod download;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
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
    /// The network that the flag names, or else the one in the data folder, or else the one beside
    /// the program.
    pub(crate) fn load(&self) -> anyhow::Result<Option<Network>> {
        let read = |path: &Path| {
            read_network(path).with_context(|| format!("can't use the network {}", path.display()))
        };
        match self.named() {
            Some(name) if name == "none" => Ok(None),
            Some(name) => read(Path::new(name)).map(Some),
            None => installed_file()
                .map(|path| read(&path))
                .transpose()
                .map_err(|error| anyhow!("{error:#}\nDownload it again with: dango network")),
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
