//! Making a game: from the request to its settings, and to its seats.

use dango_club::{Kind, Rating};
use dango_rules::{ByColor, CardRules, Color, Deck, Komi, RuleSet, Settings, SettingsError, Size};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::even::EvenWish;
use super::setup::{CardSetup, Dealer, GameKind, Private, conflict, invalid};
use super::{Odds, Opponent, Setup, Table, TimeControl, Timeouts};
use crate::{Context, Error, secret, text};

/// A game to make. What is left out gets the usual value for the game and the board.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    game: GameKind,
    /// 13 for Dango and 9 for Go by default.
    #[schema(minimum = 5, maximum = 25)]
    size: Option<i64>,
    opponent: Option<Opponent>,
    /// Your colour in an invitation or against the computer. If left out, it is Black with a
    /// handicap, and else by nigiri.
    color: Option<Color>,
    /// By default 10.5 in Dango, or 1.5 up to 9×9; the rule set's in Go; 0.5 with a handicap.
    komi: Option<f64>,
    /// Black's stones on the fixed points: 0, or from 2.
    handicap: Option<u8>,
    /// Black's handicap in Dango. Every third step turns one of White's cards into Miss a turn, and
    /// each step left over takes 3 points off the default komi.
    steps: Option<u32>,
    /// Instead of `color`, `komi`, `handicap` and `steps`.
    even: Option<EvenWish>,
    /// For Go; Dango is always `simple`.
    rules: Option<RuleSet>,
    /// `standard`, `gataulin`, `short`, `light`, or card ids between commas.
    deck: Option<String>,
    /// The text of a deck file, instead of `deck`.
    deck_file: Option<String>,
    rounds: Option<u32>,
    mirror: Option<bool>,
    passing: Option<bool>,
    dealer: Option<Dealer>,
    clock: Option<TimeControl>,
    /// Take one seat, and leave the other to the first who joins.
    invite: Option<bool>,
    /// Your nickname, in an invitation or against the computer.
    name: Option<String>,
    /// List the game in the lobby.
    public: Option<bool>,
}

/// A game that has been made or joined.
#[derive(Serialize, ToSchema)]
pub struct Created {
    /// The game's id.
    pub id: String,
    /// The token of each seat that is yours.
    pub seats: Seats,
}

/// Tokens by seat. Only their hashes are stored.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Seats {
    #[serde(skip_serializing_if = "Option::is_none")]
    b: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    w: Option<String>,
}

impl Seats {
    /// The token of one seat.
    pub fn one(color: Color, token: String) -> Self {
        match color {
            Color::Black => Self { b: Some(token), w: None },
            Color::White => Self { b: None, w: Some(token) },
        }
    }

    /// The hash of each token.
    pub fn hashes(&self) -> ByColor<Option<String>> {
        let hash = |token: &Option<String>| token.as_deref().map(secret::hash);
        ByColor { black: hash(&self.b), white: hash(&self.w) }
    }
}

impl Table {
    /// Makes a game, and gives the tokens of the seats that its maker gets.
    pub fn create(
        mut setup: Setup,
        timeouts: Timeouts,
        context: &mut Context,
    ) -> Result<(Self, Created), Error> {
        setup.private.timeouts = timeouts;
        let not_the_makers = setup.computer.or(setup.private.invited);
        let [b, w] = Color::BOTH
            .map(|color| (not_the_makers != Some(color)).then(|| secret::new_token(context)));
        let created = Created { id: secret::new_id(context), seats: Seats { b, w } };
        Ok((Self::new(created.id.clone(), setup, created.seats.hashes(), context)?, created))
    }
}

impl NewGame {
    /// Fills in the defaults. [`Setup::start`] checks what they add up to.
    pub fn into_setup(self, context: &mut Context) -> Result<Setup, Error> {
        Ok(self.into_setup_and_color(context)?.0)
    }

    /// Whose ratings the game counts for.
    pub fn rated_as(&self) -> Kind {
        self.game.rated_as()
    }

    /// The same game with its colours, handicap and komi from two ratings. Without a friend's, the
    /// bot keeps up with the maker.
    pub fn evened(self, you: Rating, friend: Option<Rating>) -> Self {
        let even = Some(EvenWish { you, friend, keep_up: friend.is_none() });
        Self { even, color: None, komi: None, handicap: None, steps: None, ..self }
    }

    /// The same game with its maker as Black, who gets a handicap of so many steps, or the largest that
    /// the deck or the board carries. It must be one that two people can play in a club.
    pub fn handicapped(self, steps: u32) -> Result<(Self, Odds), Error> {
        let even =
            Self { even: None, color: Some(Color::Black), handicap: None, steps: None, ..self };
        // With the colours given, nothing is left to chance.
        let setup = even.clone().into_setup(&mut Context::new(0, 0, [0; 32]))?;
        let odds = Odds::of(setup, steps)?;
        let steps = (even.game == GameKind::Dango).then_some(odds.steps);
        Ok((Self { komi: Some(odds.komi), handicap: Some(odds.stones), steps, ..even }, odds))
    }

    /// The settings, and the maker's colour.
    pub(crate) fn into_setup_and_color(
        self,
        context: &mut Context,
    ) -> Result<(Setup, Color), Error> {
        let is_dango = self.game == GameKind::Dango;
        let has_deck = self.deck.is_some() || self.deck_file.is_some();
        let has_card_settings =
            has_deck || self.rounds.is_some() || self.mirror.or(self.passing).is_some();
        if has_card_settings && !is_dango {
            return Err(conflict("Go has no deck, rounds or house rules"));
        }
        self.check_opponent()?;
        self.check_handicap()?;
        let size = Size::new(self.size.unwrap_or(if is_dango { 13 } else { 9 }))
            .map_err(invalid("bad-size"))?;
        let handicap = self.handicap.unwrap_or(0);
        let rules = self.rules.unwrap_or_default();
        let mut plain = if is_dango { Settings::dango(size) } else { Settings::go(size) };
        (plain.rules, plain.handicap) = (rules, handicap.into());
        let steps = self.steps.unwrap_or(0);
        plain.cards.iter_mut().for_each(|cards| cards.handicap_steps = steps);
        let komi = self.komi.map_or(Ok(plain.default_komi()), Komi::new);

        let usual = CardRules::usual_for(size);
        let own_deck = self.own_deck()?;
        let named = self.deck.as_deref().or(own_deck.as_ref().map(Deck::name));
        let cards = is_dango.then(|| CardSetup {
            deck: named.unwrap_or(usual.deck.name()).to_owned(),
            rounds: self.rounds.unwrap_or(usual.rounds),
            mirror: self.mirror.unwrap_or(usual.mirror),
            passing: self.passing.unwrap_or(usual.passing),
            steps,
        });
        let setup = Setup {
            game: self.game,
            size: size.lines(),
            komi: komi.map_err(invalid("bad-komi"))?.points(),
            handicap,
            rules,
            cards,
            opponent: Opponent::default(),
            computer: None,
            clock: self.clock.map(TimeControl::checked).transpose()?,
            dealer: self.dealer.unwrap_or_default(),
            public: self.public == Some(true),
            even: None,
            private: Private {
                deck_file: own_deck.map(|deck| deck.to_toml()),
                ..Private::default()
            },
        };
        let mut maker = setup.makers_color(self.color, context);
        let keeping_up = self.even.as_ref().filter(|even| even.keep_up);
        let opponent = keeping_up.map(|even| even.computer(&setup)).or(self.opponent);
        let mut setup = setup.against(opponent.unwrap_or_default(), maker)?;
        if let Some(even) = &self.even {
            maker = even.apply(&mut setup, context)?;
        }
        let name = text::nickname(self.name.as_deref())?;
        setup.private.invited = (self.invite == Some(true)).then_some(maker.opponent());
        if setup.private.invited.or(setup.computer).is_some() {
            setup.private.names[maker] = name;
        }
        Ok((setup, maker))
    }

    fn check_handicap(&self) -> Result<(), Error> {
        let has_terms = self.color.is_some() || self.komi.is_some() || self.handicap.is_some();
        let has_opponent =
            self.opponent.is_some() || [self.invite, self.public].contains(&Some(true));
        match &self.even {
            None if self.game == GameKind::Go && self.steps.is_some_and(|steps| steps > 0) => {
                Err(invalid("bad-settings")(SettingsError::StepsNeedCards))
            }
            Some(_) if has_terms || self.steps.is_some() => {
                Err(conflict("an even game sets its own colours, handicap and komi"))
            }
            Some(even) if even.keep_up && has_opponent => {
                Err(conflict("with keep_up the bot is the opponent"))
            }
            _ => Ok(()),
        }
    }

    fn own_deck(&self) -> Result<Option<Deck>, Error> {
        if self.deck.is_some() && self.deck_file.is_some() {
            return Err(conflict("give a deck or a deck_file, not both"));
        }
        let deck = self.deck_file.as_deref().map(Deck::from_toml).transpose();
        deck.map_err(|error| Error::illegal("bad-deck", &error).with_detail(&error))
    }

    /// Refuses what makes no sense with this opponent.
    fn check_opponent(&self) -> Result<(), Error> {
        let opponent = self.opponent.clone().unwrap_or_default();
        let takes_real_cards = self.game == GameKind::Dango && opponent == Opponent::SameScreen;
        if self.dealer == Some(Dealer::Hand) && !takes_real_cards {
            Err(conflict("cards are dealt by hand only in Dango at one screen"))
        } else if [self.invite, self.public].contains(&Some(true)) && opponent != Opponent::Person {
            Err(conflict("only a game between two people has an invitation or is public"))
        } else {
            Ok(())
        }
    }
}
