//! Secret chance, from the operating system.

use crate::error::Problem;

pub(crate) fn bytes<const N: usize>() -> Result<[u8; N], Problem> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Problem::internal)?;
    Ok(bytes)
}

/// It has the form of a game's.
pub(crate) fn id() -> Result<String, Problem> {
    bytes::<8>().map(hex::encode)
}
