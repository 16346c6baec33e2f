//! The limits on a file and on its games.

/// The most bytes in a file.
pub const MAX_BYTES: usize = 64 << 20;
/// The most games in a file.
pub const MAX_GAMES: usize = 250_000;
/// The most nodes in one game, with all its variations.
pub const MAX_NODES: usize = 4_000_000;
/// The most nodes in one line of play, however its variations nest.
pub const MAX_DEPTH: usize = 100_000;
/// The most values of properties in one game.
pub const MAX_VALUES: usize = 8_000_000;
/// The most values of properties in one node.
pub const MAX_NODE_VALUES: usize = 100_000;
/// The most actions in one line of a Dango game.
pub const MAX_ACTIONS: usize = 200_000;
/// The most letters in the name of a property.
pub const MAX_NAME_LETTERS: usize = 32;
/// The most warnings that are listed for one game.
pub const MAX_WARNINGS: usize = 100;
