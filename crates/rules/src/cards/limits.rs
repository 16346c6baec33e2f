//! The limits on a deck, which `Deck` makes public.

pub(super) const MAX_CARDS: usize = 200;
pub(super) const MAX_NAME_CHARS: usize = 40;
pub(super) const MAX_FILE_BYTES: usize = 64 * 1024;
