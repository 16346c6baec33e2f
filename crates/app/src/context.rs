//! The time and the chance that one request may use.

use sha2::{Digest, Sha256};

/// All that an answer depends on besides its request and the stored games.
#[derive(Clone)]
pub struct Context {
    /// The time that games are kept in, in milliseconds. On a server it stands still during downtime.
    pub now: i64,
    /// Milliseconds since 1970.
    pub wall_ms: i64,
    seed: [u8; 32],
    draws: u64,
}

impl Context {
    /// The seed must be secret and new, since tokens and deals are made from it.
    pub fn new(now: i64, wall_ms: i64, seed: [u8; 32]) -> Self {
        Self { now, wall_ms, seed, draws: 0 }
    }

    /// Up to 32 bytes, which tell nothing of the seed or of any other draw.
    pub(crate) fn random<const N: usize>(&mut self) -> [u8; N] {
        const { assert!(N <= 32) };
        self.draws += 1;
        let hash = Sha256::new_with_prefix(self.seed).chain_update(self.draws.to_le_bytes());
        let hash = hash.finalize();
        std::array::from_fn(|index| hash[index])
    }
}
