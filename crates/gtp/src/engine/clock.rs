//! One player's clock, and how much of it to spend on a move. Times are passed in: nothing here
//! reads the system clock.

use std::time::Duration;

use dango_rules::{Color, Game};

/// The time set aside on each move for the round trip to the controller, and for a search that
/// stops late.
const LAG: Duration = Duration::from_millis(150);
/// Without overtime, the lag is at most the main time divided by this. Very fast games are only
/// played over fast connections.
const MAIN_TIME_PER_LAG: u32 = 800;
/// The part of an overtime period that is used, so that a busy machine can't overrun it.
const PERIOD_SHARE: f64 = 0.8;
/// However full the board, captures can make room for this many more moves.
const FEWEST_MOVES_LEFT: u32 = 30;

/// What follows the main time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overtime {
    /// No overtime: the game is lost when the main time ends.
    None,
    /// Each period is for so many stones.
    Canadian { period: Duration, stones: u32 },
    /// Each move has a period, and one that overruns it uses it up.
    Japanese { period: Duration, periods: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    overtime: Overtime,
    /// What is left of the main time or, in overtime, of this period.
    left: Duration,
    /// In overtime, the stones to play in this period, or the periods left. Zero in the main time.
    count: u32,
    lag: Duration,
}

impl Clock {
    pub(super) fn new(main: Duration, overtime: Overtime) -> Self {
        let lag = LAG.min(match overtime {
            Overtime::None => main / MAIN_TIME_PER_LAG,
            Overtime::Canadian { period, stones } => period / stones.max(1) / 2,
            Overtime::Japanese { period, .. } => period / 2,
        });
        let mut clock = Self { overtime, left: main, count: 0, lag };
        clock.set(main, 0);
        clock
    }

    /// Sets the clock to what the controller reports in `time_left`.
    pub(super) fn set(&mut self, left: Duration, count: u32) {
        (self.left, self.count) = match self.overtime {
            Overtime::Canadian { period, stones: full }
            | Overtime::Japanese { period, periods: full }
                if left.is_zero() && count == 0 =>
            {
                (period, full)
            }
            _ => (left, count),
        };
    }

    /// How long to think about the next of about `moves_left` moves.
    pub(super) fn allowance(&self, moves_left: u32) -> Duration {
        // Keep at least a quarter of the time, since a short search is much better than none.
        let less_lag = |time: Duration| time.saturating_sub(self.lag).max(time / 4);
        let share =
            |time: Duration, moves: u32| less_lag(time.mul_f64(PERIOD_SHARE) / moves.max(1));
        let of_main_time = self.left / moves_left.max(FEWEST_MOVES_LEFT);
        match (self.overtime, self.count) {
            (Overtime::None, 0) => less_lag(of_main_time),
            (Overtime::Canadian { period, stones }, 0) => of_main_time + share(period, stones),
            (Overtime::Japanese { period, .. }, 0) => of_main_time + share(period, 1),
            (Overtime::Japanese { period, .. }, _) => share(self.left.min(period), 1),
            (_, stones) => share(self.left, stones),
        }
    }

    /// Deducts one decision's time, for controllers that don't send `time_left`. In Dango a move
    /// can take several decisions.
    pub(super) fn spend(&mut self, thinking: Duration, ends_move: bool) {
        let mut used = thinking + self.lag;
        if self.count == 0 {
            let main = self.left;
            self.set(main.saturating_sub(used), 0);
            if used <= main || self.count == 0 {
                return;
            }
            used -= main;
        }
        match self.overtime {
            _ if !ends_move => self.left = self.left.saturating_sub(used),
            // The count of periods makes no difference: the last is treated like the others.
            Overtime::Japanese { period, .. } => self.left = period,
            _ if self.count == 1 => self.set(Duration::ZERO, 0),
            _ => self.set(self.left.saturating_sub(used), self.count - 1),
        }
    }
}

/// A generous guess at the decisions that a player has still to make.
pub(super) fn moves_left(game: &Game, color: Color) -> u32 {
    let cards = game.settings().cards.as_ref().map_or(0, |cards| {
        let rounds_to_come = cards.rounds.saturating_sub(game.round(color));
        game.pile(color).len() as u32 + rounds_to_come * cards.deck_of(color).cards().len() as u32
    });
    cards + game.board().empty_points().len() as u32 * 2 / 5
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    /// The controller's clock, implemented independently of the code under test.
    struct Timekeeper {
        overtime: Overtime,
        main: Duration,
        in_period: Duration,
        stones_played: u32,
    }

    impl Timekeeper {
        /// Says whether the move was in time. Losing a Japanese period counts as late.
        fn charge(&mut self, used: Duration) -> bool {
            let over = used.saturating_sub(self.main);
            self.main = self.main.saturating_sub(used);
            match self.overtime {
                _ if over.is_zero() => true,
                Overtime::None => false,
                Overtime::Japanese { period, .. } => over < period,
                Overtime::Canadian { period, stones } => {
                    self.in_period += over;
                    let in_time = self.in_period < period;
                    self.stones_played = (self.stones_played + 1) % stones;
                    if self.stones_played == 0 {
                        self.in_period = Duration::ZERO;
                    }
                    in_time
                }
            }
        }

        /// As `time_left` says it, in whole seconds.
        fn report(&self) -> (Duration, u32) {
            let (left, count) = match self.overtime {
                Overtime::Canadian { period, stones } if self.main.is_zero() => {
                    (period - self.in_period, stones - self.stones_played)
                }
                Overtime::Japanese { period, periods } if self.main.is_zero() => (period, periods),
                _ => (self.main, 0),
            };
            (seconds(left.as_secs()), count)
        }
    }

    /// Plays a game that lasts far longer than foreseen, and returns the time spent thinking.
    fn long_game(main: Duration, overtime: Overtime, is_told: bool) -> Duration {
        let is_blitz = overtime == Overtime::None && main < seconds(120);
        let lag = Duration::from_millis(if is_blitz { 5 } else { 100 });
        let mut keeper = Timekeeper { overtime, main, in_period: Duration::ZERO, stones_played: 0 };
        let mut clock = Clock::new(main, overtime);
        let mut total = Duration::ZERO;
        for number in 0..200 {
            if is_told {
                let (left, count) = keeper.report();
                clock.set(left, count);
            }
            let thinking = clock.allowance(144_u32.saturating_sub(number));
            assert!(keeper.charge(thinking + lag), "late at move {number}: {main:?}, {overtime:?}");
            clock.spend(thinking, true);
            total += thinking;
        }
        total
    }

    #[test]
    fn no_game_is_lost_on_time_with_or_without_time_left() {
        let overtimes = [
            Overtime::Canadian { period: seconds(1), stones: 1 },
            Overtime::Canadian { period: seconds(10), stones: 25 },
            Overtime::Canadian { period: seconds(300), stones: 25 },
            Overtime::Japanese { period: seconds(1), periods: 1 },
            Overtime::Japanese { period: seconds(30), periods: 5 },
        ];
        for is_told in [false, true] {
            for main in [5, 30, 120, 600, 7200] {
                long_game(seconds(main), Overtime::None, is_told);
            }
            for (main, overtime) in
                [0, 1, 60, 1800].into_iter().flat_map(|m| overtimes.map(|o| (m, o)))
            {
                long_game(seconds(main), overtime, is_told);
            }
        }
    }

    #[test]
    fn most_of_the_time_is_put_to_use() {
        assert!(long_game(seconds(600), Overtime::None, true) > seconds(500));
        assert!(long_game(seconds(15), Overtime::None, false) > seconds(10));
        let byo_yomi = Overtime::Japanese { period: seconds(10), periods: 3 };
        assert!(long_game(seconds(0), byo_yomi, true) > seconds(200 * 7));
    }

    #[test]
    fn an_empty_clock_allows_no_thought() {
        assert_eq!(Clock::new(Duration::ZERO, Overtime::None).allowance(50), Duration::ZERO);
        let mut clock =
            Clock::new(seconds(60), Overtime::Canadian { period: seconds(60), stones: 5 });
        clock.set(Duration::ZERO, 3);
        assert_eq!(clock.allowance(50), Duration::ZERO);
    }
}
