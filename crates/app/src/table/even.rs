//! Even games: colours and handicap from the players' ratings, and their change in a rematch.

use dango_bot::{Level, Rank};
use dango_club::{Kind, Ladder, Rating};
use dango_rules::{ByColor, Color, Komi};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::setup::{GameKind, conflict};
use super::{Opponent, Setup};
use crate::computer::Purpose;
use crate::{Context, Error};

/// The top rank has the top level's search for cards, and the network's for Go.
const TOP_RANK_IN_GO: u8 = 28;

/// Asks for the colours and the handicap that give both players even chances.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct EvenWish {
    /// Your rating for this game.
    pub(super) you: Rating,
    /// That of the other person. The bot's is known.
    pub(super) friend: Option<Rating>,
    /// Instead of an `opponent`: the bot chooses its own level.
    #[serde(default)]
    pub(super) keep_up: bool,
}

/// What the handicap of an even game was made from.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct Even {
    #[schema(inline)]
    pub(crate) ratings: ByColor<Rating>,
    /// In Go, these come to the stones and the komi.
    steps: u32,
    /// Whether the ratings called for more steps than the deck or the board carries.
    falls_short: bool,
    /// Whether the bot chose its own level.
    keep_up: bool,
}

impl EvenWish {
    /// The bot at the level that suits the player.
    pub(super) fn computer(&self, setup: &Setup) -> Opponent {
        Opponent::Bot { level: setup.game.rated_as().level_for(self.you.value()) }
    }

    /// Sets the handicap of a game that has its opponent, and gives its maker's colour.
    pub(super) fn apply(&self, setup: &mut Setup, context: &mut Context) -> Result<Color, Error> {
        let other = match (setup.computer, self.friend) {
            (None, friend) => friend.ok_or_else(|| conflict("give your friend's rating too"))?,
            (Some(_), Some(_)) => return Err(conflict("only a person has a rating as a friend")),
            (Some(_), None) => setup
                .computers_rating()
                .ok_or_else(|| conflict("the strength of an outside engine is not known"))?,
        };
        let maker = match self.you.value() - other.value() {
            0.0 => setup.makers_color(None, context),
            ..0.0 => Color::Black,
            _ => Color::White,
        };
        let ratings = ByColor::from_fn(|color| if color == maker { self.you } else { other });
        let steps = setup.ladder().even_steps(ratings.black.value(), ratings.white.value());
        setup.computer = setup.computer.map(|_| maker.opponent());
        let given = setup.set_steps(steps)?;
        let (falls_short, keep_up) = (given < steps, self.keep_up);
        setup.even = Some(Even { ratings, steps: given, falls_short, keep_up });
        Ok(maker)
    }
}

impl GameKind {
    pub(crate) fn rated_as(self) -> Kind {
        if self == Self::Dango { Kind::Dango } else { Kind::Go }
    }
}

impl Setup {
    /// Whose ratings the game counts for.
    pub fn rated_as(&self) -> Kind {
        self.game.rated_as()
    }

    pub(crate) fn ladder(&self) -> Ladder {
        Ladder::new(self.game.rated_as(), self.size)
    }

    /// The rating of the built-in bot, if it is the opponent.
    pub(crate) fn computers_rating(&self) -> Option<Rating> {
        let kind = self.game.rated_as();
        Some(Rating::measured(match self.bot_turn()? {
            Purpose::Turn(level) => kind.level(level.get()),
            Purpose::RankedTurn(_) if kind == Kind::Dango => kind.level(Level::MAX.get()),
            Purpose::RankedTurn(Rank::TOP) => kind.rank(TOP_RANK_IN_GO),
            Purpose::RankedTurn(rank) => kind.rank(rank.steps()),
            Purpose::Hint => return None,
        }))
    }

    /// Gives Black this handicap, or the largest that the deck or the board carries, and returns it.
    /// In Dango, a komi that the players chose moves with it.
    pub(super) fn set_steps(&mut self, mut steps: u32) -> Result<u32, Error> {
        let (before, ladder) = (self.start()?.settings().clone(), self.ladder());
        if let Some((chosen, cards)) = self.cards.as_mut().zip(before.cards.as_ref()) {
            steps = steps.min(cards.deck.most_handicap_steps());
            chosen.steps = steps;
            let after = before.clone().with_handicap_steps(steps).map_err(Error::internal)?;
            self.komi += after.komi.points() - before.default_komi().points();
        } else {
            let most_stones = before.size().max_handicap();
            steps = steps.min(ladder.most_go_steps(most_stones));
            let (stones, points) = ladder.stones_and_points(steps, most_stones);
            (self.handicap, self.komi) = (stones, Komi::for_go(self.rules).points() - points);
        }
        self.even.iter_mut().for_each(|even| even.steps = steps);
        Ok(steps)
    }

    /// Moves the handicap of an even game, or one in steps, a step towards the loser. Says whether
    /// the players change colours, or gives `None` for any other game.
    pub(super) fn favour(&mut self, loser: Option<Color>) -> Result<Option<bool>, Error> {
        let of_cards = self.cards.as_ref().map(|cards| cards.steps);
        let of_cards = of_cards.filter(|&steps| steps > 0 || self.private.had_steps);
        let Some(steps) = self.even.as_ref().map(|even| even.steps).or(of_cards) else {
            return Ok(None);
        };
        // The handicap of a game that goes on from a record is part of its opening.
        let Some(loser) = loser.filter(|_| self.private.opening.is_none()) else {
            return Ok(Some(false));
        };
        let (is_black, steps) = self.ladder().after_a_loss(loser == Color::Black, steps);
        self.set_steps(steps)?;
        self.private.had_steps = true;
        let swaps = is_black != (loser == Color::Black);
        if let Some(Even { ratings, .. }) = self.even.as_mut().filter(|_| swaps) {
            std::mem::swap(&mut ratings.black, &mut ratings.white);
        }
        Ok(Some(swaps))
    }
}
