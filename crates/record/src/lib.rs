//! Records of Go and Dango games: reads SGF, GIB, NGF and UGF in any encoding, and writes SGF.
//!
//! [`read`] gives the games of a file, each a [`Record`]: a tree of [`Node`]s. [`Record::replay`]
//! checks the moves. What can be read is read, with a [`Warning`] where the record breaks a rule;
//! what can't is an [`Error`]. Both have a line, a stable code and typed parameters.
//!
//! ```
//! use dango_record::Record;
//!
//! let record = Record::read(b"(;SZ[5]KM[5,5];B[cc];W[bb]C[A good move])")?;
//! let replay = record.replay()?;
//! assert_eq!(replay.position.board.rows()[1], ".O...");
//! assert_eq!(replay.warnings[0].to_string(), "line 1: komi \"5,5\" is read as 5.5");
//! assert_eq!(record.last().comment().as_deref(), Some("A good move"));
//! # Ok::<(), dango_record::Error>(())
//! ```
//!
//! A game, Dango included, comes back from its SGF exactly:
//!
//! ```
//! use dango_record::{Info, Record};
//! use dango_rules::{Action, Color, Deck, Game, Settings, Size};
//!
//! let mut game = Game::new(Settings::dango(Size::new(13)?))?;
//! game.apply(Color::Black, Action::Draw(Deck::standard().card("keima").unwrap()))?;
//!
//! let mut info = Info::default();
//! info.players.black = Some("Аня".into());
//! let sgf = Record::from_game(&game, &info).to_sgf();
//! assert_eq!(Record::read(sgf.as_bytes())?.game()?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotation;
mod composing;
mod deal;
mod editing;
mod encoding;
mod formats;
mod games;
mod handicap;
mod header;
mod komi;
mod limits;
mod node;
mod private;
mod problem;
mod record;
mod rule_names;
mod sgf_syntax;
mod sgf_write;
mod tree;
mod value;

pub use annotation::{Annotation, MoveQuality};
pub use deal::{Deal, DealError};
pub use encoding::decode_text;
pub use formats::{Records, read};
pub use games::{Position, Replay};
pub use limits::{
    MAX_ACTIONS, MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NAME_LETTERS, MAX_NODE_VALUES, MAX_NODES,
    MAX_VALUES, MAX_WARNINGS,
};
pub use node::{Mark, Node, Setup, Stone};
pub use problem::{Error, Fault, Oddity, Warning};
pub use record::{Info, Record};
