//! Ids, seat tokens and seeds.

use sha2::{Digest, Sha256};

use crate::{Context, Error};

const ID_BYTES: usize = 8;
const TOKEN_BYTES: usize = 24;
const SEED_BYTES: usize = 32;

/// SHA-256 in hex. Tokens are long and random, so they need neither salt nor a slow hash.
pub fn hash(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

pub(crate) fn new_id(context: &mut Context) -> String {
    hex::encode(context.random::<ID_BYTES>())
}

/// An id that is always the same for the same text.
pub(crate) fn id_from(text: &str) -> String {
    hash(text)[..2 * ID_BYTES].to_owned()
}

pub(crate) fn new_token(context: &mut Context) -> String {
    hex::encode(context.random::<TOKEN_BYTES>())
}

pub(crate) fn new_seed(context: &mut Context) -> String {
    hex::encode(context.random::<SEED_BYTES>())
}

/// The token that an owner's token hands to other devices. The owner's can't be found from it.
pub fn link_token(owners: &str) -> String {
    hash(&format!("link/{owners}"))[..2 * TOKEN_BYTES].to_owned()
}

/// The token of a member's seat in each of a club's games. It is no secret: the server takes it
/// only from that member's devices.
pub fn member_token(member: &str) -> String {
    hash(&format!("member/{member}"))[..2 * TOKEN_BYTES].to_owned()
}

/// A client may make its own token, so that it still has it when the answer is lost.
pub fn given_or_new_token(given: Option<String>, context: &mut Context) -> Result<String, Error> {
    match given {
        Some(token) if is_hex(&token, TOKEN_BYTES) => Ok(token),
        Some(_) => {
            Err(Error::illegal("bad-request", "a token is 48 random hex digits in lower case"))
        }
        None => Ok(new_token(context)),
    }
}

/// Whether the text has the form of a game's id.
pub fn is_id(text: &str) -> bool {
    is_hex(text, ID_BYTES)
}

pub(crate) fn is_seed(text: &str) -> bool {
    is_hex(text, SEED_BYTES)
}

fn is_hex(text: &str, bytes: usize) -> bool {
    text.len() == 2 * bytes && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}
