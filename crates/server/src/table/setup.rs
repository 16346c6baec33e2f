//! From what a player asks for to the settings of a game.

use dango_bot::Level;
use dango_record::{Info, Record};
use dango_rules::{CardRules, Color, Game, Komi, RuleSet, Settings, Size};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::opening;
use crate::error::Problem;
use crate::review::Place;
use crate::secret;

/// The komi of a game that names none.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct UsualKomi {
    dango: f64,
    go: f64,
    /// Only enough to rule out a tie.
    handicap: f64,
}

impl Default for UsualKomi {
    fn default() -> Self {
        Self { dango: Komi::DANGO.points(), go: Komi::GO.points(), handicap: 0.5 }
    }
}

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

/// A game to make. What is left out gets the usual value for the game and the board.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
    game: GameKind,
    /// 13 for Dango and 9 for Go by default.
    #[schema(minimum = 5, maximum = 25)]
    size: Option<i64>,
    opponent: Option<Opponent>,
    /// The person's colour against the computer; by nigiri if left out.
    color: Option<Color>,
    /// 10.5 in Dango, 6.5 in Go, 0.5 with a handicap.
    komi: Option<f64>,
    /// Black's stones on the fixed points: 0, or from 2.
    handicap: Option<u8>,
    /// For Go; Dango is always `simple`.
    rules: Option<RuleSet>,
    /// `standard`, `gataulin`, `short`, or card ids between commas.
    deck: Option<String>,
    rounds: Option<u32>,
    mirror: Option<bool>,
    passing: Option<bool>,
}

/// A game to make from a place in a record, which gives the board, komi, rules and cards.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayOn {
    place: Place,
    opponent: Option<Opponent>,
    /// The person's colour against the computer; by nigiri if left out.
    color: Option<Color>,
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
    /// The moves that the game started from, as SGF.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct CardSetup {
    deck: String,
    rounds: u32,
    mirror: bool,
    passing: bool,
}

impl NewGame {
    /// Fills in the defaults. [`Setup::start`] checks what they add up to.
    pub(crate) fn settle(self) -> Result<Setup, Problem> {
        let is_dango = self.game == GameKind::Dango;
        let has_card_wishes =
            self.deck.is_some() || self.rounds.is_some() || self.mirror.or(self.passing).is_some();
        if has_card_wishes && !is_dango {
            return Err(conflict("Go has no deck, rounds or house rules"));
        }
        let size = Size::new(self.size.unwrap_or(if is_dango { 13 } else { 9 }))
            .map_err(invalid("bad-size"))?;
        let handicap = self.handicap.unwrap_or(0);
        let usual = UsualKomi::default();
        let even_komi = if is_dango { usual.dango } else { usual.go };
        let komi = self.komi.unwrap_or(if handicap > 0 { usual.handicap } else { even_komi });

        let usual = CardRules::usual_for(size);
        let cards = is_dango.then(|| CardSetup {
            deck: self.deck.as_deref().unwrap_or(usual.deck.name()).to_owned(),
            rounds: self.rounds.unwrap_or(usual.rounds),
            mirror: self.mirror.unwrap_or(usual.mirror),
            passing: self.passing.unwrap_or(usual.passing),
        });
        let setup = Setup {
            game: self.game,
            size: size.lines(),
            komi: Komi::new(komi).map_err(invalid("bad-komi"))?.points(),
            handicap,
            rules: self.rules.unwrap_or_default(),
            cards,
            opponent: Opponent::default(),
            computer: None,
            opening: None,
        };
        setup.seated(self.opponent, self.color)
    }
}

impl PlayOn {
    pub(crate) fn settle(self) -> Result<Setup, Problem> {
        Setup::continuing(&opening::game_at(&self.place)?).seated(self.opponent, self.color)
    }
}

impl Setup {
    fn continuing(game: &Game) -> Self {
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
            opening: Some(Record::from_game(game, &Info::default()).to_sgf()),
        }
    }

    fn seated(self, opponent: Option<Opponent>, color: Option<Color>) -> Result<Self, Problem> {
        let opponent = opponent.unwrap_or_default();
        match opponent {
            Opponent::Person | Opponent::SameScreen => return Ok(Self { opponent, ..self }),
            Opponent::Engine { .. } if self.cards.is_some() => {
                return Err(conflict("an outside engine plays only Go"));
            }
            Opponent::Engine { .. } => {}
            Opponent::Bot { level } => drop(checked_level(level)?),
        }
        let nigiri = Color::BOTH[usize::from(secret::random::<1>()?[0] % 2)];
        Ok(Self { opponent, computer: Some(color.unwrap_or(nigiri).opponent()), ..self })
    }

    pub(crate) fn start(&self) -> Result<Game, Problem> {
        if let Some(sgf) = &self.opening {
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
            cards.deck = chosen.deck.parse().map_err(invalid("bad-deck"))?;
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

fn conflict(cause: &str) -> Problem {
    Problem::illegal("bad-settings", cause)
}

fn invalid<E: std::fmt::Display>(code: &'static str) -> impl Fn(E) -> Problem {
    move |cause| Problem::illegal(code, cause)
}
