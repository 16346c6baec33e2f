//! The settings of a game, as they are stored. Old rows must keep reading: only add to these types.

use dango_bot::{Level, Network, Rank};
use dango_record::{Info, Record};
use dango_rules::{
    ByColor, CardRules, Color, Deck, Game, Komi, RuleSet, Settings, SettingsError, Size,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::even::Even;
use super::{ClubTie, TimeControl};
use crate::computer::Purpose;
use crate::{Context, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameKind {
    Dango,
    Go,
}

/// Who sits across the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Opponent {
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
    /// The built-in bot with the neural network. Ranks are estimates.
    Rank {
        /// From `20k` to `3d`, or `top`; in Dango only `top`. `/api/catalog` has a short list.
        rank: String,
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
pub struct Setup {
    pub(crate) game: GameKind,
    pub(crate) size: u8,
    pub(crate) komi: f64,
    pub(crate) handicap: u8,
    pub(crate) rules: RuleSet,
    pub(crate) cards: Option<CardSetup>,
    /// Who sits across the board.
    pub opponent: Opponent,
    /// The colour that the computer plays.
    pub computer: Option<Color>,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) dealer: Dealer,
    /// Whether the lobby lists the game.
    pub(crate) public: bool,
    /// Only in an even game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) even: Option<Even>,
    /// Stored apart, since no view shows it.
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
    /// Whether this is a rematch of a game with a handicap in steps, which may have come down to 0.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) had_steps: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) club: Option<ClubTie>,
    #[serde(rename = "patience")]
    pub(crate) timeouts: Timeouts,
}

/// How long one person is waited for by another, in milliseconds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timeouts {
    /// From the last change of marks to the automatic count.
    pub count_ms: i64,
    /// From a player's leaving to the opponent's right to claim the game.
    pub claim_ms: i64,
}

impl Timeouts {
    /// Three minutes for a count, and two for an absence.
    pub const USUAL: Self = Self { count_ms: 180_000, claim_ms: 120_000 };
}

impl Default for Timeouts {
    fn default() -> Self {
        Self::USUAL
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct CardSetup {
    pub(crate) deck: String,
    pub(super) rounds: u32,
    pub(super) mirror: bool,
    pub(super) passing: bool,
    /// Black's handicap; left out when there is none.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) steps: u32,
}

fn is_zero(steps: &u32) -> bool {
    *steps == 0
}

impl Setup {
    pub(crate) fn continuing(game: &Game) -> Self {
        let settings = game.settings();
        let cards = settings.cards.as_ref().map(|cards| CardSetup {
            deck: cards.deck.name().to_owned(),
            rounds: cards.rounds,
            mirror: cards.mirror,
            passing: cards.passing,
            steps: cards.handicap_steps,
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
            even: None,
            private: Private {
                opening: Some(Record::from_game(game, &Info::default()).to_sgf()),
                ..Private::default()
            },
        }
    }

    /// Reads the two JSON texts that [`Self::to_stored`] gave.
    pub fn from_stored(public: &str, private: &str) -> serde_json::Result<Self> {
        Ok(Self { private: serde_json::from_str(private)?, ..serde_json::from_str(public)? })
    }

    /// The settings that a view shows, and the rest, each as JSON.
    pub fn to_stored(&self) -> serde_json::Result<[String; 2]> {
        Ok([serde_json::to_string(self)?, serde_json::to_string(&self.private)?])
    }

    /// The colour of whoever makes the game. One who asks for a handicap means to get it, so nigiri is
    /// only for even games.
    pub(crate) fn makers_color(&self, chosen: Option<Color>, context: &mut Context) -> Color {
        match chosen {
            Some(color) => color,
            None if self.handicap > 0 || self.cards.as_ref().is_some_and(|it| it.steps > 0) => {
                Color::Black
            }
            None => Color::BOTH[usize::from(context.random::<1>()[0] % 2)],
        }
    }

    /// How the built-in bot takes its turns, if it is the opponent.
    pub fn bot_turn(&self) -> Option<Purpose> {
        match &self.opponent {
            Opponent::Bot { level } => Level::new(*level).ok().map(Purpose::Turn),
            Opponent::Rank { rank } => self.checked_rank(rank).ok().map(Purpose::RankedTurn),
            _ => None,
        }
    }

    /// Refuses a new game against a rank that there is no network to play. A game that has begun
    /// goes on without one, at the nearest level.
    pub fn check_network(&self, has_network: bool) -> Result<(), Error> {
        match self.opponent {
            Opponent::Rank { .. } if !has_network => {
                Err(Error::needs_network("an opponent by rank"))
            }
            _ => Ok(()),
        }
    }

    fn checked_rank(&self, rank: &str) -> Result<Rank, Error> {
        let rank: Rank = rank.parse().map_err(invalid("bad-rank"))?;
        if !Size::new(self.size).is_ok_and(Network::supports) {
            Err(conflict("an opponent by rank plays on boards up to 19×19"))
        } else if self.cards.is_some() && rank != Rank::TOP {
            Err(conflict("in Dango the only rank is top"))
        } else {
            Ok(rank)
        }
    }

    /// Whether the game is made for people on other devices to find.
    pub fn needs_server(&self) -> bool {
        self.public || self.private.invited.is_some()
    }

    pub(crate) fn against(self, mut opponent: Opponent, maker: Color) -> Result<Self, Error> {
        match &mut opponent {
            Opponent::Person | Opponent::SameScreen => return Ok(Self { opponent, ..self }),
            Opponent::Engine { .. } if self.cards.is_some() => {
                return Err(conflict("an outside engine plays only Go"));
            }
            Opponent::Engine { .. } => {}
            Opponent::Bot { level } => drop(Level::new(*level).map_err(invalid("bad-level"))?),
            Opponent::Rank { rank } => *rank = self.checked_rank(rank)?.to_string(),
        }
        Ok(Self { opponent, computer: Some(maker.opponent()), ..self })
    }

    /// The game before its first entry.
    pub fn start(&self) -> Result<Game, Error> {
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
            *cards = with_handicap(cards.clone(), chosen.steps)?;
        }
        Game::new(settings).map_err(invalid("bad-settings"))
    }

    /// Whether no other person's consent is needed for an undo, a hint or a count.
    pub fn is_casual(&self) -> bool {
        self.opponent != Opponent::Person
    }
}

/// The refusal's `detail` has the `most` steps that the deck carries.
pub(crate) fn with_handicap(cards: CardRules, steps: u32) -> Result<CardRules, Error> {
    cards.with_handicap(steps).map_err(|cause| match cause {
        SettingsError::HandicapSteps { most } => {
            Error::illegal("bad-steps", cause).with_detail(&serde_json::json!({ "most": most }))
        }
        _ => Error::illegal("bad-settings", cause),
    })
}

pub(super) fn conflict(cause: &str) -> Error {
    Error::illegal("bad-settings", cause)
}

pub(super) fn invalid<E: std::fmt::Display>(code: &'static str) -> impl Fn(E) -> Error {
    move |cause| Error::illegal(code, cause)
}
