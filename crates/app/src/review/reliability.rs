//! Where the classical search is good enough to give advice.

use dango_rules::Size;

/// Whether the search without a network may name mistakes and best moves of Go on this board.
/// docs/review.md has the measurement that this follows.
pub fn classical_search_is_reliable(size: Size) -> bool {
    size.lines() <= 7
}
