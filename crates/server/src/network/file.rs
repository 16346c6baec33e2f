//! Reading a network from its file.

use std::fs::File;
use std::io::{self, BufReader, Read};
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
    #[error("the file is too large: a network may have {} MB", MAX_BYTES / 1_000_000)]
    TooLarge,
    /// It holds no network that Dango can run.
    #[error(transparent)]
    Model(#[from] ModelError),
}

const MAX_BYTES: u64 = Network::MAX_FILE_BYTES as u64;
/// Enough for the name and the version, also when they are compressed.
const HEADER_BYTES: u64 = 4096;

/// Reads a KataGo model file. One that is too large is refused once its header is read.
pub fn read_network(path: &Path) -> Result<Network, NetworkFileError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        // KataGo's newer networks are large too, and their version is the more useful cause.
        return Err(match Network::read(BufReader::new(file.take(HEADER_BYTES))) {
            Err(newer @ ModelError::Version { .. }) => newer.into(),
            _ => NetworkFileError::TooLarge,
        });
    }
    // A pipe has no length, and a file may grow.
    Ok(Network::read(BufReader::new(file.take(MAX_BYTES)))?)
}
