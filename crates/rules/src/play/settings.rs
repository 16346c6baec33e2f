use crate::{Board, Color, Deck, Komi, Point, PointSet, RuleSet, Size};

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
    /// Each player has a copy.
    pub deck: Deck,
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
        Self { deck: Deck::usual_for(size), rounds, mirror: true, passing: false }
    }

    pub(crate) fn check(&self) -> Result<(), SettingsError> {
        let is_in_range = (1..=Self::MAX_ROUNDS).contains(&self.rounds);
        if is_in_range { Ok(()) } else { Err(SettingsError::Rounds) }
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
    /// There are no rounds, or too many.
    #[error("a game has 1 to {} rounds", CardRules::MAX_ROUNDS)]
    Rounds,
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
        match self.cards {
            _ if self.handicap > 0 => Komi::HANDICAP,
            Some(_) => Komi::for_dango(self.size()),
            None => Komi::for_go(self.rules),
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.start.size()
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
