//! Downloading the network that Dango recommends.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use serde::Deserialize;
use sha2::{Digest, Sha256};
use url::Url;

/// How long the other side may take to accept the connection, and to send each next piece.
const SILENCE: Duration = Duration::from_secs(30);
/// Enough for 50 kbit/s. It ends a download that only trickles.
const WHOLE_DOWNLOAD: Duration = Duration::from_secs(30 * 60);

/// The network that Dango recommends, as its makers publish it.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct PublishedNetwork {
    /// The name of its file.
    pub file: String,
    /// Its makers' address for it.
    pub url: String,
    /// The size of its file.
    pub bytes: u64,
    sha256: String,
}

impl PublishedNetwork {
    /// The facts are kept as JSON, because the site's build reads them too.
    pub fn get() -> &'static Self {
        static FACTS: LazyLock<PublishedNetwork> = LazyLock::new(|| {
            serde_json::from_str(include_str!("published.json")).expect("the JSON is valid")
        });
        &FACTS
    }

    /// Whether that file is an undamaged copy.
    pub fn is_at(&self, path: &Path) -> bool {
        fs::metadata(path).is_ok_and(|file| file.len() == self.bytes)
            && fs::read(path).is_ok_and(|bytes| self.has_checksum_of(&bytes))
    }

    fn has_checksum_of(&self, bytes: &[u8]) -> bool {
        hex::encode(Sha256::digest(bytes)) == self.sha256
    }
}

/// Where to get the [`PublishedNetwork`], and where to keep it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NetworkDownload {
    /// Its makers' address, or a mirror's. The checksum is the same for any address.
    pub url: Url,
    /// The file to write.
    pub path: PathBuf,
}

/// Why the download failed. Nothing was written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DownloadError {
    /// The host can't be reached, or the connection broke or fell silent.
    #[error("the connection failed: {0}")]
    Connection(String),
    /// The host answered with this HTTP status.
    #[error("the host answered {0}")]
    Refused(String),
    /// The host sent more or fewer bytes than the network has.
    #[error("the host's file is not the network, which has {} bytes", PublishedNetwork::get().bytes)]
    WrongSize,
    /// The host sent other bytes than the network's.
    #[error("the host's file is not the network: its checksum is wrong")]
    WrongChecksum,
    /// The file can't be written.
    #[error("can't write {}: {cause}", path.display())]
    NotSaved {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl From<reqwest::Error> for DownloadError {
    /// Only the innermost cause says what happened. The outer ones repeat the address, which may
    /// hold a mirror's password.
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        Self::Connection(causes.last().unwrap_or(&error).to_string())
    }
}

impl NetworkDownload {
    /// A download into that folder, under the network's own name.
    pub fn new(url: Url, folder: &Path) -> Self {
        Self { url, path: folder.join(&PublishedNetwork::get().file) }
    }

    /// Downloads and checks the network, and only then writes its file, whole or not at all.
    /// `progress` is told how many bytes have come.
    pub async fn run(&self, progress: impl Fn(u64)) -> Result<(), DownloadError> {
        let bytes = self.fetch(progress).await?;
        let path = self.path.clone();
        let saving = tokio::task::spawn_blocking(move || {
            if !PublishedNetwork::get().has_checksum_of(&bytes) {
                return Err(DownloadError::WrongChecksum);
            }
            write_atomically(&path, &bytes).map_err(|cause| DownloadError::NotSaved { path, cause })
        });
        let stopped = |cause| DownloadError::NotSaved { path: self.path.clone(), cause };
        saving.await.map_err(|cause| stopped(cause.into()))?
    }

    async fn fetch(&self, progress: impl Fn(u64)) -> Result<Vec<u8>, DownloadError> {
        let client = reqwest::Client::builder()
            .user_agent(concat!("dango/", env!("CARGO_PKG_VERSION")))
            .connect_timeout(SILENCE)
            .read_timeout(SILENCE)
            .timeout(WHOLE_DOWNLOAD)
            .build()?;
        let mut response = client.get(self.url.clone()).send().await?;
        if !response.status().is_success() {
            return Err(DownloadError::Refused(response.status().to_string()));
        }
        let size = PublishedNetwork::get().bytes as usize;
        let mut bytes = Vec::with_capacity(size);
        while let Some(piece) = response.chunk().await? {
            if bytes.len() + piece.len() > size {
                return Err(DownloadError::WrongSize);
            }
            bytes.extend_from_slice(&piece);
            progress(bytes.len() as u64);
        }
        if bytes.len() == size { Ok(bytes) } else { Err(DownloadError::WrongSize) }
    }
}

fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened as any new file is: by default only its owner could read a temporary one.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
