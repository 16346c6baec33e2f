use crate::estimate::Estimate;
use crate::{Ending, Played, Seat};

/// A match's results so far, from the first player's side.
///
/// A game that an engine's fault cut short is neither a win nor a loss, and is left out of the win
/// rate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MatchScore {
    /// Games that the first player won.
    pub wins: u32,
    /// Games that the first player lost.
    pub losses: u32,
    /// Games with equal scores.
    pub ties: u32,
    /// How many of the wins and losses were by resignation.
    pub resigned: u32,
    /// How many of the games were counted at the move cap, before two passes.
    pub capped: u32,
    /// Games that the first player broke off by a crash, a time-out or an illegal move.
    pub first_forfeits: u32,
    /// The same for the second player.
    pub second_forfeits: u32,
    /// Games that the outside referee failed to count.
    pub unjudged: u32,
    /// The sum of the margins, in hundredths of a point so that the order of the games can't change
    /// it by rounding.
    margins: i64,
}

impl MatchScore {
    /// Adds a game's result.
    pub fn add(&mut self, played: &Played) {
        match &played.ending {
            Ending::Counted { margin, capped } => {
                let lead = margin.lead_of(played.color_of(Seat::First));
                self.margins += (lead * 100.0).round() as i64;
                self.capped += u32::from(*capped);
            }
            Ending::Resigned(_) => self.resigned += 1,
            Ending::Forfeited { by, .. } if played.seat_of(*by) == Seat::First => {
                return self.first_forfeits += 1;
            }
            Ending::Forfeited { .. } => return self.second_forfeits += 1,
            Ending::Unjudged { .. } => return self.unjudged += 1,
        }
        match played.winner() {
            Some(Seat::First) => self.wins += 1,
            Some(Seat::Second) => self.losses += 1,
            None => self.ties += 1,
        }
    }

    /// The games with a result.
    pub fn finished(&self) -> u32 {
        self.wins + self.losses + self.ties
    }

    /// The share of those that the first player won, with a tie as half a win.
    pub fn win_rate(&self) -> Option<f64> {
        let points = f64::from(self.wins) + f64::from(self.ties) / 2.0;
        (self.finished() > 0).then(|| points / f64::from(self.finished()))
    }

    /// Wilson's 95% interval for the win rate. It takes the games to be independent.
    pub fn interval(&self) -> Option<[f64; 2]> {
        Some(Estimate::rate(self.win_rate()?, self.finished() as usize).interval)
    }

    /// The first player's mean lead in the games that were counted.
    pub fn mean_margin(&self) -> Option<f64> {
        let counted = self.finished().saturating_sub(self.resigned);
        (counted > 0).then(|| self.margins as f64 / 100.0 / f64::from(counted))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(wins: u32, losses: u32, ties: u32) -> String {
        let [low, high] =
            MatchScore { wins, losses, ties, ..MatchScore::default() }.interval().unwrap();
        format!("{low:.4} {high:.4}")
    }

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(interval(50, 50, 0), "0.4038 0.5962");
        assert_eq!(interval(40, 40, 20), "0.4038 0.5962");
        assert_eq!(interval(90, 10, 0), "0.8256 0.9448");
        assert_eq!(interval(0, 10, 0), "0.0000 0.2775");
        assert_eq!(interval(10, 0, 0), "0.7225 1.0000");
    }

    #[test]
    fn no_games_give_no_figures() {
        let score = MatchScore::default();
        assert_eq!((score.win_rate(), score.interval(), score.mean_margin()), (None, None, None));
    }
}
