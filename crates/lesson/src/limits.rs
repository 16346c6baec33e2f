//! The limits on a lesson file, which its reader enforces and its errors name.

pub(crate) const MAX_FILE_BYTES: usize = 64 * 1024;
pub(crate) const MAX_EXERCISES: usize = 20;
pub(crate) const MAX_ID_CHARS: usize = 40;
pub(crate) const MAX_TURNS: usize = 30;
pub(crate) const MAX_CARDS: usize = 10;
pub(crate) const MAX_SCRIPT_WORDS: usize = 60;
/// The most moves in one problem's variations.
pub(crate) const MAX_PROBLEM_NODES: usize = 2_000;
