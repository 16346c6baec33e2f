//! The settings of a game, as they are stored. Old rows must keep reading: only add to these types.

use dango_bot::Level;
use dango_record::{Info, Record};
use dango_rules::{ByColor, CardRules, Color, Deck, Game, Komi, RuleSet, Settings, Size};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::TimeControl;
use crate::error::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameKind {
    Dango,
    Go,
}

/// Who sits across the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Opponent {
    /// Another person, with a token of their own.
    #[default]
    Person,
    /// A friend at the same screen: either may undo, and one acceptance ends the count.
    SameScreen,
    /// The built-in bot.
    Bot {
        /// From 1 to `levels` of `/api/catalog`.
        level: u8,
    },
    /// An outside Go engine.
    Engine {
        /// One of `engines` of `/api/catalog`.
        name: String,
    },
}

/// Who deals the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Dealer {
    /// From a seed, whose hash shows from the start.
    #[default]
    Server,
    /// The players draw real cards, and name each. Only at one screen.
    Hand,
}

/// A game's settings with every default filled in, as they are stored.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct Setup {
    pub(crate) game: GameKind,
    pub(crate) size: u8,
    pub(crate) komi: f64,
    pub(crate) handicap: u8,
    pub(crate) rules: RuleSet,
    pub(crate) cards: Option<CardSetup>,
    pub(crate) opponent: Opponent,
    /// The colour that the computer plays.
    pub(crate) computer: Option<Color>,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) dealer: Dealer,
    /// Whether the lobby lists the game.
    pub(crate) public: bool,
    /// Stored in a column of its own.
    #[serde(skip)]
    pub(crate) private: Private,
}

/// The settings that a view leaves out, because they are long or it shows what came of them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Private {
    /// The moves that the game started from, as SGF.
    pub(super) opening: Option<String>,
    pub(super) deck_file: Option<String>,
    pub(super) names: ByColor<Option<String>>,
    /// The seat that was left to the first who joins.
    pub(crate) invited: Option<Color>,
    pub(crate) patience: Patience,
}

/// How long one person is waited for by another, in milliseconds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Patience {
    /// From the last change of marks to the automatic count.
    pub(crate) count_ms: i64,
    /// From a player's leaving to the opponent's right to claim the game.
    pub(crate) claim_ms: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct CardSetup {
    pub(super) deck: String,
    pub(super) rounds: u32,
    pub(super) mirror: bool,
    pub(super) passing: bool,
}

impl Setup {
    pub(super) fn continuing(game: &Game) -> Self {
        let settings = game.settings();
        let cards = settings.cards.as_ref().map(|cards| CardSetup {
            deck: cards.deck.name().to_owned(),
            rounds: cards.rounds,
            mirror: cards.mirror,
            passing: cards.passing,
        });
        Self {
            game: if cards.is_some() { GameKind::Dango } else { GameKind::Go },
            size: settings.size().lines(),
            komi: settings.komi.points(),
            handicap: settings.handicap.try_into().unwrap_or(u8::MAX),
            rules: settings.rules,
            cards,
            opponent: Opponent::default(),
            computer: None,
            clock: None,
            dealer: Dealer::Server,
            public: false,
            private: Private {
                opening: Some(Record::from_game(game, &Info::default()).to_sgf()),
                ..Private::default()
            },
        }
    }

    pub(super) fn against(self, opponent: Opponent, maker: Color) -> Result<Self, Problem> {
        match opponent {
            Opponent::Person | Opponent::SameScreen => return Ok(Self { opponent, ..self }),
            Opponent::Engine { .. } if self.cards.is_some() => {
                return Err(conflict("an outside engine plays only Go"));
            }
            Opponent::Engine { .. } => {}
            Opponent::Bot { level } => drop(checked_level(level)?),
        }
        Ok(Self { opponent, computer: Some(maker.opponent()), ..self })
    }

    pub(crate) fn start(&self) -> Result<Game, Problem> {
        if let Some(sgf) = &self.private.opening {
            return Ok(Record::read(sgf.as_bytes())?.game()?);
        }
        let size = Size::new(self.size).map_err(invalid("bad-size"))?;
        let mut settings = Settings::go(size);
        settings.komi = Komi::new(self.komi).map_err(invalid("bad-komi"))?;
        settings.rules = self.rules;
        if self.handicap > 0 {
            settings =
                settings.with_fixed_handicap(self.handicap).map_err(invalid("bad-handicap"))?;
        }
        if let Some(chosen) = &self.cards {
            let cards = settings.cards.insert(CardRules::usual_for(size));
            cards.deck = match &self.private.deck_file {
                Some(file) => Deck::from_toml(file).map_err(invalid("bad-deck"))?,
                None => chosen.deck.parse().map_err(invalid("bad-deck"))?,
            };
            (cards.rounds, cards.mirror, cards.passing) =
                (chosen.rounds, chosen.mirror, chosen.passing);
        }
        Game::new(settings).map_err(invalid("bad-settings"))
    }

    /// Whether no other person's consent is needed for an undo, a hint or a count.
    pub(crate) fn is_casual(&self) -> bool {
        self.opponent != Opponent::Person
    }
}

pub(crate) fn checked_level(level: u8) -> Result<Level, Problem> {
    Level::new(level).map_err(invalid("bad-level"))
}

pub(super) fn conflict(cause: &str) -> Problem {
    Problem::illegal("bad-settings", cause)
}

pub(super) fn invalid<E: std::fmt::Display>(code: &'static str) -> impl Fn(E) -> Problem {
    move |cause| Problem::illegal(code, cause)
}
