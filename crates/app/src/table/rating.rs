//! What a finished game does to a player's rating.

use dango_club::{Handicapped, Outcome, Rating};
use dango_rules::{CardRules, Color, Komi};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Event, Opponent, Table};
use crate::Error;

/// A komi further than this from the usual one is outside what was measured.
const MOST_POINTS_OFF: f64 = 15.0;

/// A player's rating before a game. Whoever asks keeps it, so nothing is stored.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RatingBefore {
    color: Color,
    rating: Rating,
}

/// The rating after the game.
#[derive(Debug, Serialize, ToSchema)]
pub struct RatingAfter {
    rating: Rating,
    /// Why it has stayed as it was; null if the game is rated.
    unrated: Option<Unrated>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Unrated {
    /// It ended before both had moved.
    NotPlayed,
    /// It was played at one screen, or against a person or engine of unknown strength.
    UnknownOpponent,
    /// It began from a record, or had an unusual deck or komi.
    Unusual,
    /// A move was taken back.
    Undo,
}

impl RatingBefore {
    /// Rates a game that has ended.
    pub fn rate(self, table: &Table) -> Result<RatingAfter, Error> {
        if !table.is_over() {
            return Err(Error::illegal("game-not-over", "a game is rated once it has ended"));
        }
        let rated = table.rating_after(self.color, self.rating, None);
        Ok(RatingAfter { rating: rated.unwrap_or(self.rating), unrated: rated.err() })
    }
}

impl Table {
    /// `other` is the other person's rating, where it is known apart from the game.
    pub(super) fn rating_after(
        &self,
        color: Color,
        rating: Rating,
        other: Option<Rating>,
    ) -> Result<Rating, Unrated> {
        let setup = &self.header.setup;
        let opponent = match setup.opponent {
            _ if self.started_at.is_none() => return Err(Unrated::NotPlayed),
            Opponent::Person => {
                other.or(setup.even.as_ref().map(|even| even.ratings[color.opponent()]))
            }
            _ => setup.computers_rating().filter(|_| setup.computer != Some(color)),
        };
        let opponent = opponent.ok_or(Unrated::UnknownOpponent)?;
        let steps = self.handicap_in_steps().ok_or(Unrated::Unusual)?;
        if self.has_undo() {
            return Err(Unrated::Undo);
        }
        let (winner, margin) = self.winner_and_margin();
        let outcome = match winner {
            Some(winner) if winner == color => Outcome::Win,
            Some(_) => Outcome::Loss,
            None => Outcome::Tie,
        };
        let side = Handicapped { is_black: color == Color::Black, steps };
        let margin = margin.map(|margin| margin.lead_of(color));
        Ok(setup.ladder().rate(rating, opponent, side, (outcome, margin)))
    }

    /// Whether the game may still change a rating, as far as it is known here.
    pub(crate) fn is_rated(&self) -> bool {
        let setup = &self.header.setup;
        match setup.opponent {
            Opponent::Person => setup.even.is_some() || self.club().is_some(),
            _ => {
                setup.computers_rating().is_some()
                    && self.handicap_in_steps().is_some()
                    && !self.has_undo()
            }
        }
    }

    fn has_undo(&self) -> bool {
        self.history.iter().any(|(_, entry)| matches!(entry.event, Event::Undo { .. }))
    }

    /// All that Black was given, komi included, unless the game is too unusual to tell.
    fn handicap_in_steps(&self) -> Option<f64> {
        let (setup, settings) = (&self.header.setup, self.game.settings());
        let ladder = setup.private.opening.is_none().then(|| setup.ladder())?;
        let Some(cards) = &settings.cards else {
            let points_off = Komi::for_go(setup.rules).points() - setup.komi;
            let is_usual = setup.even.is_some() || points_off.abs() <= MOST_POINTS_OFF;
            return is_usual.then(|| ladder.steps_of(setup.handicap, points_off));
        };
        let usual = CardRules::usual_for(settings.size());
        let points_off = settings.default_komi().points() - setup.komi;
        let is_usual = (&cards.deck, cards.rounds, setup.handicap)
            == (&usual.deck, usual.rounds, 0)
            && points_off.abs() <= MOST_POINTS_OFF;
        is_usual.then(|| f64::from(cards.handicap_steps) + points_off / ladder.points_for_a_step())
    }
}
