//! The root of the search tree, and the count of its memory.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::node::Node;
use super::position::Position;
use super::totals::Utility;

/// The part of a search that all its threads share.
pub(super) struct Tree {
    pub(super) position: Position,
    pub(super) utility: Utility,
    pub(super) root: Node,
    /// The root's most visited move, as of the last run.
    pub(super) favourite: AtomicUsize,
    pub(super) bytes: Padded<AtomicUsize>,
    pub(super) most_bytes: usize,
}

/// Keeps an often written value off the cache lines of values that are only read.
#[repr(align(128))]
pub(super) struct Padded<T>(pub(super) T);

impl Tree {
    pub(super) fn reserve(&self, bytes: usize) -> Option<()> {
        let add = |used: usize| Some(used + bytes).filter(|&total| total <= self.most_bytes);
        self.bytes.0.fetch_update(Relaxed, Relaxed, add).ok().map(drop)
    }

    pub(super) fn release(&self, bytes: usize) {
        self.bytes.0.fetch_sub(bytes, Relaxed);
    }
}
