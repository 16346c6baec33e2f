//! Reading a network from its file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use dango_bot::{ModelError, Network};

/// Why a network's file can't be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkFileError {
    /// The system can't read it.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// It is past the limit on size.
    #[error("the file is too large: a network may have {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// It holds no network that Dango can run.
    #[error(transparent)]
    Model(#[from] ModelError),
}

const MAX_BYTES: u64 = Network::MAX_FILE_BYTES as u64;

/// Reads a KataGo model file. One that is too large is refused before it is read.
pub fn read_network(path: &Path) -> Result<Network, NetworkFileError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(NetworkFileError::TooLarge);
    }
    // A pipe has no length, and a file may grow.
    let mut bytes = Vec::new();
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(Network::from_bytes(&bytes)?)
}
