//! Clocks. Nothing here reads the time: how much has passed is an argument.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Error;

pub(super) const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// How much time each player has. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum TimeControl {
    /// Each move adds the increment.
    Fischer {
        #[schema(minimum = 1, maximum = 21600)]
        main: u32,
        #[schema(maximum = 600)]
        increment: u32,
    },
    /// After the main time, a move must be made within a period, or that period is lost.
    Byoyomi {
        #[schema(maximum = 21600)]
        main: u32,
        #[schema(minimum = 1, maximum = 30)]
        periods: u32,
        #[schema(minimum = 1, maximum = 600)]
        period: u32,
    },
    /// Each move may take this many days.
    Days {
        #[schema(minimum = 1, maximum = 30)]
        days: u32,
    },
}

/// What one player has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct Reading {
    pub(super) main_ms: i64,
    /// Byo-yomi periods, the present one included.
    pub(super) periods: i64,
    /// What is left of the present period.
    pub(super) period_ms: i64,
}

fn millis(seconds: u32) -> i64 {
    i64::from(seconds) * 1000
}

impl TimeControl {
    pub(super) fn checked(self) -> Result<Self, Error> {
        let ranges: &[_] = match self {
            Self::Fischer { main, increment } => {
                &[("main", main, 1, 21_600), ("increment", increment, 0, 600)]
            }
            Self::Byoyomi { main, periods, period } => &[
                ("main", main, 0, 21_600),
                ("periods", periods, 1, 30),
                ("period", period, 1, 600),
            ],
            Self::Days { days } => &[("days", days, 1, 30)],
        };
        match ranges.iter().find(|(_, value, least, most)| value < least || value > most) {
            Some((name, _, least, most)) => Err(Error::illegal(
                "bad-clock",
                format_args!("this clock's {name} is from {least} to {most}"),
            )),
            None => Ok(self),
        }
    }

    pub(super) fn start(self) -> Reading {
        let (main_ms, periods) = match self {
            Self::Fischer { main, .. } => (millis(main), 0),
            Self::Byoyomi { main, periods, .. } => (millis(main), periods.into()),
            Self::Days { days } => (i64::from(days) * DAY_MS, 0),
        };
        Reading { main_ms, periods, period_ms: self.period_ms() }
    }

    /// Whether a clock of this kind could ever show the reading.
    pub(super) fn can_show(self, reading: Reading) -> bool {
        let start = self.start();
        (0..=365 * DAY_MS).contains(&reading.main_ms)
            && (0..=start.periods).contains(&reading.periods)
            && (0..=start.period_ms).contains(&reading.period_ms)
    }

    /// How long until the flag falls.
    pub(super) fn left_ms(self, reading: Reading) -> i64 {
        reading.main_ms + reading.period_ms + (reading.periods - 1).max(0) * self.period_ms()
    }

    pub(super) fn after_thinking(self, reading: Reading, spent_ms: i64) -> Reading {
        let left = self.left_ms(reading) - spent_ms;
        if left <= 0 {
            return Reading::default();
        } else if spent_ms <= reading.main_ms {
            return Reading { main_ms: reading.main_ms - spent_ms, ..reading };
        }
        let whole = (left - 1) / self.period_ms();
        Reading { main_ms: 0, periods: whole + 1, period_ms: left - whole * self.period_ms() }
    }

    pub(super) fn after_move(self, reading: Reading) -> Reading {
        let earned = if let Self::Fischer { increment, .. } = self { millis(increment) } else { 0 };
        self.for_new_position(Reading { main_ms: reading.main_ms + earned, ..reading })
    }

    /// A period, or the days, are for one move, and so start afresh with each position.
    pub(super) fn for_new_position(self, reading: Reading) -> Reading {
        match self {
            Self::Fischer { .. } => reading,
            Self::Byoyomi { .. } => Reading { period_ms: self.period_ms(), ..reading },
            Self::Days { .. } => self.start(),
        }
    }

    fn period_ms(self) -> i64 {
        if let Self::Byoyomi { period, .. } = self { millis(period) } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BYOYOMI: TimeControl = TimeControl::Byoyomi { main: 60, periods: 3, period: 10 };

    /// The reading after moves that took these many milliseconds.
    fn after(control: TimeControl, moves: &[i64]) -> (i64, i64, i64) {
        let last = moves.iter().fold(control.start(), |reading, &spent| {
            control.after_move(control.after_thinking(reading, spent))
        });
        (last.main_ms, last.periods, last.period_ms)
    }

    #[test]
    fn fischer_adds_its_increment_to_what_is_left() {
        let control = TimeControl::Fischer { main: 60, increment: 5 };
        assert_eq!(after(control, &[10_000, 1_000]), (59_000, 0, 0));
    }

    #[test]
    fn a_period_is_lost_only_when_it_is_used_up() {
        assert_eq!(after(BYOYOMI, &[60_000]), (0, 3, 10_000));
        assert_eq!(after(BYOYOMI, &[69_999, 9_999, 9_999]), (0, 3, 10_000));
        assert_eq!(after(BYOYOMI, &[70_000]), (0, 2, 10_000));
        assert_eq!(after(BYOYOMI, &[89_999]), (0, 1, 10_000));
        assert_eq!(BYOYOMI.left_ms(BYOYOMI.start()), 90_000);
    }

    #[test]
    fn thinking_in_two_parts_costs_as_much_as_in_one() {
        for (first, second) in [(1, 2), (59_000, 4_000), (65_000, 5_000), (61_000, 40_000)] {
            let halfway = BYOYOMI.after_thinking(BYOYOMI.start(), first);
            assert_eq!(
                BYOYOMI.after_thinking(halfway, second),
                BYOYOMI.after_thinking(BYOYOMI.start(), first + second)
            );
        }
    }

    #[test]
    fn days_start_afresh_with_each_move() {
        assert_eq!(after(TimeControl::Days { days: 2 }, &[DAY_MS]), (2 * DAY_MS, 0, 0));
    }
}
