//! A loaded network, which any number of threads can share.

use std::fmt;
use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;

use dango_rules::Size;
use flate2::bufread::GzDecoder;
use pulp::Arch;

use crate::ModelError;
use crate::model::Model;

const GZIP_FIRST_BYTE: u8 = 0x1f;
/// The most weights, as text.
const MOST_UNPACKED_BYTES: u64 = 400_000_000;
const LARGEST_BOARD: u8 = 19;

/// One of KataGo's networks. Clones share the weights, and are equal to each other only.
#[derive(Clone)]
pub struct Network(pub(crate) Arc<Model>);

impl Network {
    /// No network that fits the limit on weights has a larger file, once it is compressed.
    pub const MAX_FILE_BYTES: usize = 128_000_000;

    /// Reads a model file of version 8, binary or text, compressed with gzip or not.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        Self::read(bytes)
    }

    /// Like [`Self::from_bytes`], without holding the file in memory. A file that is too large or
    /// of another version is refused before the rest of it is read.
    pub fn read(mut file: impl BufRead) -> Result<Self, ModelError> {
        let arch = Arch::new();
        let model = if file.fill_buf()?.first() == Some(&GZIP_FIRST_BYTE) {
            Model::read(arch, &mut BufReader::new(GzDecoder::new(file).take(MOST_UNPACKED_BYTES)))
        } else {
            Model::read(arch, &mut file)
        };
        Ok(Self(Arc::new(model?)))
    }

    /// The name in the file, such as `g170-b10c128-s1141046784-d204142634`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether networks can judge this board. They were trained on boards up to 19×19.
    pub const fn supports(size: Size) -> bool {
        size.lines() <= LARGEST_BOARD
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Network {}

impl fmt::Debug for Network {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Network").field(&self.name()).finish()
    }
}
