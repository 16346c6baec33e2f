//! From what a player asks for to the settings of a game.

use dango_rules::{CardRules, Color, Deck, Komi, RuleSet, Settings, Size};
use serde::Deserialize;
use utoipa::ToSchema;

use super::setup::{CardSetup, Dealer, GameKind, Private, conflict, invalid};
use super::{Opponent, Setup, TimeControl, opening};
use crate::error::Problem;
use crate::review::Place;
use crate::{secret, words};

/// A game to make. What is left out gets the usual value for the game and the board.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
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

/// A game to make from a place in a record, which gives the board, komi, rules and cards.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayOn {
    place: Place,
    opponent: Option<Opponent>,
    /// The person's colour against the computer. If left out, as in a new game.
    color: Option<Color>,
}

impl NewGame {
    /// Fills in the defaults. [`Setup::start`] checks what they add up to.
    pub(crate) fn settle(self) -> Result<Setup, Problem> {
        let is_dango = self.game == GameKind::Dango;
        let has_deck = self.deck.is_some() || self.deck_file.is_some();
        let has_card_wishes =
            has_deck || self.rounds.is_some() || self.mirror.or(self.passing).is_some();
        if has_card_wishes && !is_dango {
            return Err(conflict("Go has no deck, rounds or house rules"));
        }
        self.check_company()?;
        let size = Size::new(self.size.unwrap_or(if is_dango { 13 } else { 9 }))
            .map_err(invalid("bad-size"))?;
        let handicap = self.handicap.unwrap_or(0);
        let rules = self.rules.unwrap_or_default();
        let mut plain = if is_dango { Settings::dango(size) } else { Settings::go(size) };
        (plain.rules, plain.handicap) = (rules, handicap.into());
        let komi = self.komi.map_or(Ok(plain.default_komi()), Komi::new);

        let usual = CardRules::usual_for(size);
        let own_deck = self.own_deck()?;
        let named = self.deck.as_deref().or(own_deck.as_ref().map(Deck::name));
        let cards = is_dango.then(|| CardSetup {
            deck: named.unwrap_or(usual.deck.name()).to_owned(),
            rounds: self.rounds.unwrap_or(usual.rounds),
            mirror: self.mirror.unwrap_or(usual.mirror),
            passing: self.passing.unwrap_or(usual.passing),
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
            private: Private {
                deck_file: own_deck.map(|deck| deck.to_toml()),
                ..Private::default()
            },
        };
        let maker = makers_color(self.color, &setup)?;
        let mut setup = setup.against(self.opponent.unwrap_or_default(), maker)?;
        let name = words::nickname(self.name.as_deref())?;
        setup.private.invited = (self.invite == Some(true)).then_some(maker.opponent());
        if setup.private.invited.or(setup.computer).is_some() {
            setup.private.names[maker] = name;
        }
        Ok(setup)
    }

    fn own_deck(&self) -> Result<Option<Deck>, Problem> {
        if self.deck.is_some() && self.deck_file.is_some() {
            return Err(conflict("give a deck or a deck_file, not both"));
        }
        let deck = self.deck_file.as_deref().map(Deck::from_toml).transpose();
        deck.map_err(|error| Problem::illegal("bad-deck", &error).with_detail(&error))
    }

    /// Refuses what makes no sense with this opponent.
    fn check_company(&self) -> Result<(), Problem> {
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

impl PlayOn {
    pub(crate) fn settle(self) -> Result<Setup, Problem> {
        let setup = Setup::continuing(&opening::game_at(&self.place)?);
        let maker = makers_color(self.color, &setup)?;
        setup.against(self.opponent.unwrap_or_default(), maker)
    }
}

/// Whoever asks for a handicap means to get it, so nigiri is only for even games.
fn makers_color(chosen: Option<Color>, setup: &Setup) -> Result<Color, Problem> {
    Ok(match chosen {
        Some(color) => color,
        None if setup.handicap > 0 => Color::Black,
        None => Color::BOTH[usize::from(secret::random::<1>()?[0] % 2)],
    })
}
