//! The commands that set the clocks.

use dango_rules::{ByColor, Color};

use super::clock::{Clock, Overtime};
use super::failure::{Failure, Reply};
use super::{Engine, args};

impl Engine {
    pub(super) fn time_settings(&mut self, args: &[&str]) -> Reply {
        self.set_time(canadian(args)?)
    }

    pub(super) fn kgs_time_settings(&mut self, args: &[&str]) -> Reply {
        let (system, args): (String, _) = args::leading(args)?;
        let clock = match (system.to_ascii_lowercase().as_str(), args) {
            ("none", []) => None,
            ("absolute", [main]) => Some(Clock::new(args::seconds(main)?, Overtime::None)),
            ("canadian", _) => canadian(args)?,
            ("byoyomi", [main, period, periods]) => {
                let (period, periods) = (args::seconds(period)?, args::whole(periods)?);
                let overtime = if period.is_zero() || periods == 0 {
                    Overtime::None
                } else {
                    Overtime::Japanese { period, periods }
                };
                Some(Clock::new(args::seconds(main)?, overtime))
            }
            _ => {
                return Err(Failure::syntax(
                    "expected none, absolute MAIN, byoyomi MAIN PERIOD PERIODS or canadian MAIN PERIOD STONES",
                ));
            }
        };
        self.set_time(clock)
    }

    pub(super) fn time_left(&mut self, args: &[&str]) -> Reply {
        let [color, left, count] = args::exactly(args)?;
        let color: Color = args::value(color)?;
        let (left, count) = (args::seconds(left)?, args::whole(count)?);
        // Controllers send zeros when there is no limit; any other time is believed.
        if self.clocks[color].is_some() || !left.is_zero() {
            self.clocks[color].get_or_insert(Clock::new(left, Overtime::None)).set(left, count);
        }
        Ok(String::new())
    }

    fn set_time(&mut self, clock: Option<Clock>) -> Reply {
        self.full_clock = clock;
        self.clocks = ByColor::from_fn(|_| clock);
        Ok(String::new())
    }
}

/// Reads the arguments of `time_settings`. In GTP a period of 0 means absolute time, and a period
/// for 0 stones means no limit. Controllers also send three zeros for no limit.
fn canadian(args: &[&str]) -> Result<Option<Clock>, Failure> {
    let [main, period, stones] = args::exactly(args)?;
    let (main, period, stones) =
        (args::seconds(main)?, args::seconds(period)?, args::whole(stones)?);
    Ok(if period.is_zero() {
        (!main.is_zero()).then(|| Clock::new(main, Overtime::None))
    } else {
        (stones > 0).then(|| Clock::new(main, Overtime::Canadian { period, stones }))
    })
}
