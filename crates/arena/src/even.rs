//! The handicap that is advised for the two players of a match.

use dango_bot::{Budget, Level, Options, Rank};
use dango_club::{Kind, Ladder};
use dango_rules::{Komi, Size};

use crate::{Entrant, Match, MatchError, Seat};

/// The levels that play as well as these players do. `docs/findings.md` has the matches.
const GREEDY_IN_DANGO: f64 = 2.0;
const GREEDY_IN_SMALL_DANGO: f64 = 1.7;
const GREEDY_IN_GO: f64 = 1.6;
const LOOKAHEAD_IN_DANGO: f64 = 3.7;

/// The level that the top one equals with so many playouts for a decision.
const DANGO_PLAYOUTS: [(f64, f64); 4] = [(3.0, 5.0), (16.0, 6.0), (500.0, 7.0), (20_000.0, 8.0)];
const GO_PLAYOUTS: [(f64, f64); 5] =
    [(28.0, 4.0), (170.0, 5.0), (750.0, 6.0), (3200.0, 7.0), (40_000.0, 8.0)];
/// The points of the board times the playouts that one thread makes in a second.
const POINTS_A_SECOND: f64 = 2_700_000.0;

/// The steps of an even match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EvenSteps {
    /// What the players' strengths call for.
    pub advised: u32,
    /// What Black gets, which is less where the deck or the board carries no more.
    pub given: u32,
}

impl Match {
    /// Makes the weaker player Black in every game, with the handicap that should give even chances,
    /// or the largest that the deck or the board carries. It replaces the game's komi.
    pub fn make_even(&mut self) -> Result<EvenSteps, MatchError> {
        let rating = |entrant: &Entrant| {
            let unknown = || MatchError::UnknownStrength(entrant.to_string());
            rating(entrant, self.kind(), self.settings.size()).ok_or_else(unknown)
        };
        self.make_even_for(rating(&self.first)?, rating(&self.second)?)
    }

    fn kind(&self) -> Kind {
        if self.settings.cards.is_some() { Kind::Dango } else { Kind::Go }
    }

    /// Like [`Self::make_even`], for a first and a second player of these ratings.
    pub fn make_even_for(&mut self, first: f64, second: f64) -> Result<EvenSteps, MatchError> {
        let (size, kind) = (self.settings.size(), self.kind());
        self.black = Some(if first <= second { Seat::First } else { Seat::Second });
        let ladder = Ladder::new(kind, size.lines());
        let advised = ladder.even_steps(first.min(second), first.max(second));
        let given = advised.min(match &self.settings.cards {
            Some(cards) => cards.deck.most_handicap_steps(),
            None => ladder.most_go_steps(size.max_handicap()),
        });
        if kind == Kind::Dango {
            self.settings = self.settings.clone().with_handicap_steps(given)?;
        } else {
            let (stones, points) = ladder.stones_and_points(given, size.max_handicap());
            if stones > 0 {
                self.settings = self.settings.clone().with_fixed_handicap(stones)?;
            }
            self.settings.komi = Komi::for_go(self.settings.rules).less(points as u32);
        }
        Ok(EvenSteps { advised, given })
    }
}

fn rating(entrant: &Entrant, kind: Kind, size: Size) -> Option<f64> {
    let level = match (entrant, kind) {
        (Entrant::Bot(Options { rank: Some(rank), .. }, _), Kind::Go) => {
            return Some(kind.rank(rank.steps())).filter(|_| *rank != Rank::TOP);
        }
        (Entrant::Bot(options, budget), _) => bot_level(options, *budget, kind, size),
        (Entrant::Random, _) => 0.0,
        (Entrant::Greedy, Kind::Dango) if size.lines() <= 9 => GREEDY_IN_SMALL_DANGO,
        (Entrant::Greedy, Kind::Dango) => GREEDY_IN_DANGO,
        (Entrant::Greedy, Kind::Go) => GREEDY_IN_GO,
        (Entrant::Lookahead(_), Kind::Dango) => LOOKAHEAD_IN_DANGO,
        (Entrant::Lookahead(_) | Entrant::Engine(_), _) => return None,
    };
    Some(kind.level(level))
}

/// The bot's level, or the lower one that a small budget makes of it.
fn bot_level(options: &Options, budget: Budget, kind: Kind, size: Size) -> f64 {
    let level = options.rank.map_or(options.level, Rank::nearest_level);
    let threads = if level == Level::MAX { options.threads as f64 } else { 1.0 };
    let a_second = threads * POINTS_A_SECOND / size.points().len() as f64;
    let limits =
        [budget.playouts.map(|it| it as f64), budget.time.map(|it| it.as_secs_f64() * a_second)];
    let playouts = limits.into_iter().flatten().fold(f64::INFINITY, f64::min);
    let table = if kind == Kind::Dango { &DANGO_PLAYOUTS[..] } else { &GO_PLAYOUTS };
    let gained = table
        .windows(2)
        .map(|pair| ((playouts / pair[0].0).ln() / (pair[1].0 / pair[0].0).ln()).clamp(0.0, 1.0));
    (table[0].1 + gained.sum::<f64>()).min(level.get().into())
}

#[cfg(test)]
mod tests {
    use dango_rules::Settings;

    use super::*;

    fn even(first: &str, second: &str) -> Result<(Option<Seat>, u32), MatchError> {
        let settings = Settings::dango(Size::new(13).unwrap());
        let mut contest = Match::new(first.parse().unwrap(), second.parse().unwrap(), settings);
        let steps = contest.make_even()?.given;
        assert_eq!(contest.settings.cards.unwrap().handicap_steps, steps);
        Ok((contest.black, steps))
    }

    #[test]
    fn the_weaker_player_is_black_whichever_is_named_first() {
        let (black, steps) = even("bot:level=6", "bot:level=1").unwrap();
        assert_eq!(black, Some(Seat::Second));
        assert_eq!(even("bot:level=1", "bot:level=6").unwrap(), (Some(Seat::First), steps));
    }

    #[test]
    fn a_small_budget_lowers_the_handicap_that_the_top_level_gives() {
        let steps = |white| even("bot:level=4", white).unwrap().1;
        assert_eq!(steps("bot:playouts=500"), steps("bot:level=7"));
        assert!(steps("bot:time=0.001") < steps("bot:level=7"));
        assert!(steps("bot:level=7") < steps("bot"));
    }

    #[test]
    fn a_gap_beyond_the_deck_gets_all_that_it_carries_and_an_engine_gets_no_advice() {
        assert_eq!(even("random", "bot").unwrap().1, 53);
        assert!(matches!(even("gtp:engine", "bot"), Err(MatchError::UnknownStrength(_))));
    }
}
