use crate::{Board, ByColor, Card, Color, Deck, Komi, Point, PointSet, RuleSet, Size};

/// All that is fixed before the first move. Start from [`Self::go`] or [`Self::dango`] and change
/// the fields; [`Game::new`](crate::Game::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The board before the first move, with any handicap and set-up stones.
    pub start: Board,
    /// Who moves first.
    pub first: Color,
    /// How many of Black's stones on `start` are a handicap, which some rule sets make up for.
    pub handicap: u32,
    /// What White adds.
    pub komi: Komi,
    /// Always [`RuleSet::Simple`] in Dango.
    pub rules: RuleSet,
    /// The cards, which make the game Dango.
    pub cards: Option<CardRules>,
    /// Lets either colour move at any time, also after two passes, as GTP and records need. Only
    /// for Go.
    pub free_order: bool,
}

/// The deck and the house rules of a Dango game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardRules {
    /// Each player has a copy, unless they have a deck of their own.
    pub deck: Deck,
    /// The deck that a side has in place of `deck`, as in a handicap game. Its shapes must be among
    /// those of `deck`.
    pub own_decks: ByColor<Option<Deck>>,
    /// The steps of Black's handicap. [`Self::with_handicap`] sets it, together with the decks.
    pub handicap_steps: u32,
    /// How many times each player goes through it, from 1 to [`Self::MAX_ROUNDS`].
    pub rounds: u32,
    /// Whether a shape may be reflected as well as turned.
    pub mirror: bool,
    /// Whether a card that gives the player stones may stop short or be passed.
    pub passing: bool,
}

impl CardRules {
    /// The most rounds.
    pub const MAX_ROUNDS: u32 = 100;

    /// The usual deck for the board, two rounds on 19×19 and one elsewhere, no house rules.
    pub fn usual_for(size: Size) -> Self {
        let rounds = if size.lines() == 19 { 2 } else { 1 };
        let (deck, own_decks) = (Deck::usual_for(size), ByColor::default());
        Self { deck, own_decks, handicap_steps: 0, rounds, mirror: true, passing: false }
    }

    /// The deck that a player draws from.
    pub fn deck_of(&self, color: Color) -> &Deck {
        self.own_decks[color].as_ref().unwrap_or(&self.deck)
    }

    /// Each distinct card of the game: those of `deck`, and then the actions that only a side's own
    /// deck has.
    pub fn kinds(&self) -> impl Iterator<Item = Card> {
        let is_added = |card: &Card| {
            self.deck.copies(card) == 0
                && Color::BOTH.into_iter().any(|color| self.deck_of(color).copies(card) > 0)
        };
        let added = Card::ACTIONS.into_iter().filter(is_added);
        self.deck.kinds().map(|(card, _)| card.clone()).chain(added)
    }

    /// The card of the game with that id.
    pub fn card(&self, id: &str) -> Option<Card> {
        self.deck.card(id).or_else(|| self.kinds().find(|card| card.id() == id))
    }

    pub(crate) fn check(&self) -> Result<(), SettingsError> {
        let own_cards = Color::BOTH.into_iter().flat_map(|color| &self.own_decks[color]);
        let is_foreign = |card| matches!(card, &Card::Shape(_)) && self.deck.copies(card) == 0;
        if !(1..=Self::MAX_ROUNDS).contains(&self.rounds) {
            Err(SettingsError::Rounds)
        } else if own_cards.flat_map(Deck::cards).any(is_foreign) {
            Err(SettingsError::ForeignShape)
        } else if self.handicap_steps > 0 && self.handicap_steps > self.deck.most_handicap_steps() {
            Err(SettingsError::HandicapSteps { most: self.deck.most_handicap_steps() })
        } else {
            Ok(())
        }
    }
}

/// Why no game can start from these settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The group at this point of the starting board has no liberty.
    #[error("the group at {0} has no liberty")]
    NoLiberty(Point),
    /// The board has no fixed places for that many handicap stones.
    #[error("{}", if *most < 2 { "this board takes no fixed handicap".into() } else { format!("this board takes a handicap of 2 to {most} stones") })]
    Handicap {
        /// The most handicap stones that the board takes.
        most: u8,
    },
    /// The deck has too few cards that a handicap can take.
    #[error(
        "this deck carries a handicap of at most {most} steps: a handicap takes only shapes and the six strongest actions, and fewer than half of the cards"
    )]
    HandicapSteps {
        /// The most steps that it carries.
        most: u32,
    },
    /// Go was given Dango's handicap.
    #[error("a handicap in steps is for Dango; in Go it is stones")]
    StepsNeedCards,
    /// There are no rounds, or too many.
    #[error("a game has 1 to {} rounds", CardRules::MAX_ROUNDS)]
    Rounds,
    /// A side's own deck has a shape that the game's deck lacks.
    #[error("a side's own deck may hold only the shapes of the game's deck")]
    ForeignShape,
    /// Cards were combined with another rule set than `simple`.
    #[error("Dango is always played under the rule set simple")]
    CardsNeedSimpleRules,
    /// Cards were combined with a free order of moves.
    #[error("Dango is always played in turn")]
    CardsNeedTurns,
}

impl Settings {
    /// Go on an empty board, under the rule set `simple`, with komi 6.5.
    pub fn go(size: Size) -> Self {
        Self {
            start: Board::new(size),
            first: Color::Black,
            handicap: 0,
            komi: Komi::GO,
            rules: RuleSet::Simple,
            cards: None,
            free_order: false,
        }
    }

    /// Dango with the usual cards and komi for the board.
    pub fn dango(size: Size) -> Self {
        let cards = Some(CardRules::usual_for(size));
        Self { komi: Komi::for_dango(size), cards, ..Self::go(size) }
    }

    /// The komi for these settings when the players name none. All interfaces take their default
    /// from here.
    pub fn default_komi(&self) -> Komi {
        let usual = match self.cards {
            _ if self.handicap > 0 => Komi::HANDICAP,
            Some(_) => Komi::for_dango(self.size()),
            None => Komi::for_go(self.rules),
        };
        usual.less(self.cards.as_ref().map_or(0, CardRules::points_off_komi))
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// Gives Black a handicap of so many steps in Dango, with the komi that belongs to it.
    pub fn with_handicap_steps(mut self, steps: u32) -> Result<Self, SettingsError> {
        self.cards = Some(self.cards.ok_or(SettingsError::StepsNeedCards)?.with_handicap(steps)?);
        Ok(Self { komi: self.default_komi(), ..self })
    }

    /// Gives Black handicap stones on the fixed points, and White the first move. Komi stays.
    pub fn with_fixed_handicap(self, stones: u8) -> Result<Self, SettingsError> {
        let size = self.size();
        let points = size
            .handicap_points(stones)
            .ok_or(SettingsError::Handicap { most: size.max_handicap() })?;
        Ok(self.with_handicap_at(points.into_iter().collect()))
    }

    /// Gives Black handicap stones on those of these points that the board has, and White the first
    /// move. Komi stays.
    pub fn with_handicap_at(mut self, points: PointSet) -> Self {
        self.start.set(points, Some(Color::Black));
        self.handicap = (points & self.size().points()).len() as u32;
        self.first = Color::White;
        self
    }

    pub(crate) fn check(&self) -> Result<(), SettingsError> {
        if let Some(point) =
            Color::BOTH.into_iter().find_map(|color| self.start.without_liberties(color).first())
        {
            return Err(SettingsError::NoLiberty(point));
        }
        self.cards.as_ref().map_or(Ok(()), CardRules::check)?;
        match &self.cards {
            Some(_) if self.rules != RuleSet::Simple => Err(SettingsError::CardsNeedSimpleRules),
            Some(_) if self.free_order => Err(SettingsError::CardsNeedTurns),
            _ => Ok(()),
        }
    }
}
