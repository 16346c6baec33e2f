//! The largest body that each kind of request may have.

use dango_lesson::Chapter;
use dango_rules::Deck;

/// Any request that carries no file.
pub const BODY_BYTES: usize = 16 * 1024;
/// A record's file. The command line opens larger ones.
pub const RECORD_FILE_BYTES: usize = 4 << 20;
/// A record as a JSON string may take twice the bytes of its file. Also for a saved game.
pub const RECORD_BODY_BYTES: usize = 2 * RECORD_FILE_BYTES;
/// A deck file, sent as it is.
pub const DECK_FILE_BYTES: usize = Deck::MAX_FILE_BYTES;
/// A deck file as a JSON string may take three times its bytes, if its Cyrillic is escaped.
pub const NEW_GAME_BYTES: usize = 3 * DECK_FILE_BYTES + BODY_BYTES;
/// Likewise for a lesson file, or for one problem, which may be as large.
pub const LESSON_BYTES: usize = 3 * Chapter::MAX_FILE_BYTES;
/// A file of problems, and so also a worksheet's.
pub const PROBLEM_FILE_BYTES: usize = 2 << 20;
/// The same as JSON strings.
pub const WORKSHEET_BYTES: usize = 2 * PROBLEM_FILE_BYTES;
/// Room for the largest deck file as a JSON string, and the longest game at a real board.
pub const PAPER_BYTES: usize = 384 * 1024;
