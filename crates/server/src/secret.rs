//! Ids, seat tokens and seeds.

use sha2::{Digest, Sha256};

use crate::error::Problem;

/// Bytes from the operating system's generator.
pub(crate) fn random<const N: usize>() -> Result<[u8; N], Problem> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Problem::internal)?;
    Ok(bytes)
}

pub(crate) fn random_hex<const N: usize>() -> Result<String, Problem> {
    random::<N>().map(hex::encode)
}

/// SHA-256 in hex. Tokens are long and random, so they need neither salt nor a slow hash.
pub(crate) fn hash(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}
