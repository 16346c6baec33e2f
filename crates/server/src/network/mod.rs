//! The neural network of one node, which may arrive while the node runs.

mod download;
mod file;

use std::sync::{Arc, Mutex, OnceLock};
use std::time::SystemTime;

use dango_bot::Network;
pub use download::{DownloadError, NetworkDownload, PublishedNetwork};
pub use file::{NetworkFileError, read_network};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Config, locked};

/// Holds the network, or gets it.
pub(crate) struct NodeNetwork {
    network: OnceLock<Network>,
    download: Option<NetworkDownload>,
    progress: Mutex<Progress>,
    /// When the file that could not be read was written, so that it is not read again and again.
    unusable_file: Mutex<Option<SystemTime>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    NotStarted,
    Received(u64),
    Failed(NetworkFailure),
}

/// Whether the neural network is in use.
#[derive(Serialize, ToSchema)]
pub(crate) struct NetworkStatus {
    state: NetworkState,
    /// The name of the network in use.
    name: Option<String>,
    /// The size of the download.
    bytes: u64,
    /// How much of it has come.
    received: u64,
    /// Whether you may start the download.
    can_download: bool,
    /// Why the last download failed. The server's log says more.
    failure: Option<NetworkFailure>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum NetworkState {
    Absent,
    Downloading,
    Failed,
    Ready,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum NetworkFailure {
    Unreachable,
    WrongFile,
    NotSaved,
}

impl NodeNetwork {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            network: config.network.clone().map_or_else(OnceLock::new, OnceLock::from),
            download: config.network_download.clone(),
            progress: Mutex::new(Progress::NotStarted),
            unusable_file: Mutex::default(),
        }
    }

    /// The network as of now. All clones share one copy of the weights.
    pub(crate) fn get(&self) -> Option<Network> {
        self.network.get().cloned()
    }

    /// Whether the operator lets this node get a network that it lacks.
    pub(crate) fn allows_download(&self) -> bool {
        self.download.is_some()
    }

    pub(crate) fn status(&self, may_download: bool) -> NetworkStatus {
        let network = self.network.get();
        let (state, received, failure) = match *locked(&self.progress) {
            _ if network.is_some() => (NetworkState::Ready, 0, None),
            Progress::NotStarted => (NetworkState::Absent, 0, None),
            Progress::Received(bytes) => (NetworkState::Downloading, bytes, None),
            Progress::Failed(failure) => (NetworkState::Failed, 0, Some(failure)),
        };
        NetworkStatus {
            state,
            name: network.map(|network| network.name().to_owned()),
            bytes: PublishedNetwork::get().bytes,
            received,
            can_download: may_download && self.allows_download() && network.is_none(),
            failure,
        }
    }

    /// Does nothing if the network is here or on its way. The download goes on if its starter leaves.
    pub(crate) fn start_download(self: &Arc<Self>) {
        let Some(download) = self.download.clone() else { return };
        let mut progress = locked(&self.progress);
        if self.network.get().is_some() || matches!(*progress, Progress::Received(_)) {
            return;
        }
        *progress = Progress::Received(0);
        let node = self.clone();
        tokio::spawn(async move {
            let note = |bytes| *locked(&node.progress) = Progress::Received(bytes);
            let failure = match download.run(note).await {
                Ok(()) if node.load(&download).await => return,
                Ok(()) => NetworkFailure::NotSaved,
                Err(error) => {
                    tracing::warn!("the network was not downloaded: {error}");
                    NetworkFailure::from(&error)
                }
            };
            *locked(&node.progress) = Progress::Failed(failure);
        });
    }

    /// Takes up a file that `dango network`, or another node with the same folder, has written.
    pub(crate) async fn look_for_file(&self) {
        let is_downloading = matches!(*locked(&self.progress), Progress::Received(_));
        let is_wanted = self.network.get().is_none() && !is_downloading;
        let Some(download) = self.download.as_ref().filter(|_| is_wanted) else { return };
        let file = tokio::fs::metadata(&download.path).await;
        let Ok(written) = file.and_then(|file| file.modified()) else { return };
        if *locked(&self.unusable_file) != Some(written) && !self.load(download).await {
            *locked(&self.unusable_file) = Some(written);
        }
    }

    /// Says whether the file's network is now in use.
    async fn load(&self, download: &NetworkDownload) -> bool {
        let path = download.path.clone();
        match tokio::task::spawn_blocking(move || read_network(&path)).await {
            Ok(Ok(network)) => {
                tracing::info!(name = network.name(), "using the network");
                self.network.get_or_init(|| network);
            }
            Ok(Err(error)) => tracing::warn!("{}: {error}", download.path.display()),
            Err(error) => tracing::error!("reading the network failed: {error}"),
        }
        self.network.get().is_some()
    }
}

impl From<&DownloadError> for NetworkFailure {
    fn from(error: &DownloadError) -> Self {
        match error {
            DownloadError::Connection(_) | DownloadError::Refused(_) => Self::Unreachable,
            DownloadError::WrongSize | DownloadError::WrongChecksum => Self::WrongFile,
            DownloadError::NotSaved { .. } => Self::NotSaved,
        }
    }
}
