//! Ids, seat tokens and seeds.

use sha2::{Digest, Sha256};

use crate::error::Problem;

const ID_BYTES: usize = 8;
const TOKEN_BYTES: usize = 24;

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

pub(crate) fn new_id() -> Result<String, Problem> {
    random_hex::<ID_BYTES>()
}

pub(crate) fn new_token() -> Result<String, Problem> {
    random_hex::<TOKEN_BYTES>()
}

/// The token that an owner's token hands to other devices. The owner's can't be found from it.
pub(crate) fn link_token(owners: &str) -> String {
    hash(&format!("link/{owners}"))[..2 * TOKEN_BYTES].to_owned()
}

/// A client may make its own token, so that it still has it when the answer is lost.
pub(crate) fn given_or_new_token(given: Option<String>) -> Result<String, Problem> {
    match given {
        Some(token) if is_hex(&token, TOKEN_BYTES) => Ok(token),
        Some(_) => {
            Err(Problem::illegal("bad-request", "a token is 48 random hex digits in lower case"))
        }
        None => new_token(),
    }
}

pub(crate) fn is_id(text: &str) -> bool {
    is_hex(text, ID_BYTES)
}

fn is_hex(text: &str, bytes: usize) -> bool {
    text.len() == 2 * bytes && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}
