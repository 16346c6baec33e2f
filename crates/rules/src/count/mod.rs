//! Counting a finished game.

mod benson;
mod japanese;
#[cfg(test)]
mod tests;

use std::fmt;

use japanese::Finished;

use crate::{Board, ByColor, Color, Komi, PointSet, RuleSet};

/// What a count depends on besides the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// How to count.
    pub rules: RuleSet,
    /// What White adds.
    pub komi: Komi,
    /// Black's handicap stones.
    pub handicap: u32,
    /// What each side captured during play.
    pub prisoners: ByColor<u32>,
}

/// One side's score, part by part. A part that the rule set does not count is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The points surrounded by this side alone, those under dead stones included.
    pub territory: u32,
    /// Its living stones, under area rules.
    pub stones: u32,
    /// Its captures and the opponent's dead stones, under territory rules.
    pub prisoners: u32,
    /// What White gets for Black's handicap.
    pub compensation: u32,
    /// White's komi.
    pub komi: Komi,
}

impl Tally {
    /// The sum of the parts.
    pub fn total(&self) -> f64 {
        self.hundredths() as f64 / 100.0
    }

    fn hundredths(&self) -> i64 {
        let whole: i64 = [self.territory, self.stones, self.prisoners, self.compensation]
            .map(i64::from)
            .iter()
            .sum();
        100 * whole + self.komi.hundredths()
    }
}

/// A counted board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The stones that were taken off as dead.
    pub dead: PointSet,
    /// The points that score as each side's territory.
    pub territory: ByColor<PointSet>,
    /// Each side's score.
    pub tally: ByColor<Tally>,
}

impl Count {
    /// Counts a board. The whole groups at the points of `dead` are taken off first, if the rule
    /// set removes dead stones.
    pub fn new(board: &Board, dead: &PointSet, terms: &Terms) -> Self {
        let rules = terms.rules;
        let dead =
            if rules.removes_dead_stones() { board.groups_at(*dead) } else { PointSet::new() };
        let finished = Finished {
            all: board.size().points(),
            living: ByColor::from_fn(|color| board.stones(color) - dead),
            dead: ByColor::from_fn(|color| board.stones(color) & dead),
        };
        let territory = ByColor::from_fn(|color| match rules {
            RuleSet::Japanese => finished.surrounded(color) - japanese::uncounted(&finished, color),
            _ => finished.surrounded(color),
        });

        let mut tally = ByColor::from_fn(|color| {
            let mut tally = Tally { territory: territory[color].len() as u32, ..Tally::default() };
            if rules.counts_area() {
                tally.stones = finished.living[color].len() as u32;
            } else {
                tally.prisoners = terms.prisoners[color]
                    .saturating_add((dead & board.stones(color.opponent())).len() as u32);
            }
            tally
        });
        tally.white.komi = terms.komi;
        tally.white.compensation = rules.handicap_compensation(terms.handicap);
        Self { dead, territory, tally }
    }

    /// Who wins, and by how much.
    pub fn margin(&self) -> Margin {
        Margin { hundredths: self.tally.black.hundredths() - self.tally.white.hundredths() }
    }
}

/// The difference of the two scores. It prints as `B+3.5`, `W+10` or `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Margin {
    hundredths: i64,
}

impl Margin {
    /// The side with the higher score, unless they tie.
    pub fn winner(self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.lead_of(color) > 0.0)
    }

    /// How many points this side is ahead; negative when it is behind.
    pub fn lead_of(self, color: Color) -> f64 {
        (if color == Color::Black { self.hundredths } else { -self.hundredths }) as f64 / 100.0
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(winner) => write!(f, "{}+{}", &winner.name()[..1], self.lead_of(winner)),
            None => f.write_str("0"),
        }
    }
}
