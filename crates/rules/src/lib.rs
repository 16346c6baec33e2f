//! The rules of Go and of Dango, which is Go with cards.
//!
//! A [`Game`] is its [`Settings`] plus a list of [`Action`]s. [`Game::apply`] takes the next action
//! or gives a typed [`Refusal`] and changes nothing. The crate has no I/O, clock or randomness:
//! a pile is a multiset and a draw names its card, so the dealer is yours and replay is exact.
//!
//! Go is Dango with no cards:
//!
//! ```
//! use dango_rules::{Action, Color, Game, Refusal, Settings, Size};
//!
//! let mut game = Game::new(Settings::go(Size::new(9)?))?;
//! let centre = "E5".parse()?;
//! game.apply(Color::Black, Action::stone(centre))?;
//! assert_eq!(game.apply(Color::White, Action::stone(centre)).err(), Some(Refusal::Occupied(centre)));
//!
//! game.apply(Color::White, Action::pass())?;
//! game.apply(Color::Black, Action::pass())?;
//! assert!(game.is_over());
//! assert_eq!(game.count(&Default::default()).margin().to_string(), "B+73.5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! In Dango a move is a draw and then what the card asks for:
//!
//! ```
//! use dango_rules::{Action, Color, Deck, Game, Refusal, Settings, Size};
//!
//! let mut game = Game::new(Settings::dango(Size::new(13)?))?;
//! let keima = Deck::standard().card("keima").unwrap();
//! game.apply(Color::Black, Action::Draw(keima))?;
//!
//! let in_a_row = Action::Play(vec!["C3".parse()?, "D3".parse()?]);
//! assert_eq!(game.apply(Color::Black, in_a_row).err(), Some(Refusal::NotThisShape));
//!
//! let placement = game.placements()[0];
//! game.apply(Color::Black, Action::Play(placement.iter().collect()))?;
//! assert_eq!(game.board().stones(Color::Black), placement);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cards;
mod count;
mod go;
mod names;
mod play;

pub use cards::card::Card;
pub use cards::deck::Deck;
pub use cards::deck_error::{DeckError, DeckFault};
pub use cards::language::Language;
pub use cards::shape::Shape;
pub use count::{Count, Margin, Tally, Terms};
pub use go::board::{Board, Change, DiagramError, Landing, Verb};
pub use go::color::{ByColor, Color, ParseColorError};
pub use go::komi::{Komi, KomiError};
pub use go::point::{ParsePointError, Point};
pub use go::point_set::PointSet;
pub use go::rule_set::{Repetition, RuleSet, UnknownRuleSet};
pub use go::size::{Size, SizeError};
pub use names::{clean_name, printable};
pub use play::action::{Action, Blocked};
pub use play::dealing::{Dealing, Dealt};
pub use play::decision::Decision;
pub use play::game::{Game, Preview};
pub use play::refusal::Refusal;
pub use play::settings::{CardRules, Settings, SettingsError};
pub use play::snapshot::Snapshot;
pub use play::step::{Doubling, Effect, Idle, Move, Step};
pub use play::task::Task;
