use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use dango_bot::{Budget, Network, Options, Rank};
use dango_gtp::{EngineCommand, ParseCommandError};

/// One side of a match. It reads from and prints as `random`, `greedy`, `gtp:COMMAND`,
/// `lookahead:COMMAND`, or `bot` with any of
/// `:level=N,rank=RANK,time=SECONDS,playouts=N,threads=N,resign=yes|no`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entrant {
    /// Our bot. Each game gives it a new seed.
    Bot(Options, Budget),
    /// Plays any legal move that fills no eye of its own.
    Random,
    /// Plays the move that looks best at once, by stones, captures and influence.
    Greedy,
    /// An outside engine, started anew for each game. `{seed}` in an argument becomes that game's
    /// seed.
    Engine(EngineCommand),
    /// Plays the move that looks best at once to the network of KataGo, which this command starts.
    Lookahead(EngineCommand),
}

/// Why a text names no [`Entrant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseEntrantError {
    /// There is no such kind of player.
    #[error("a player is bot, bot:OPTIONS, random, greedy, gtp:COMMAND or lookahead:COMMAND")]
    Kind,
    /// This option of the bot is unknown, or its value is out of range.
    #[error(
        "bad option {0:?}: the bot takes level={min}..{max}, rank=20k..3d|top, time=SECONDS, playouts=N, threads=N and resign=yes|no",
        min = dango_bot::Level::MIN, max = dango_bot::Level::MAX
    )]
    Option(String),
    /// The bot was given a rank, which it can't play without a network.
    #[error("a bot with a rank needs a network: run `dango network`, or name one with --network")]
    NoNetwork,
    /// The engine's command can't be read.
    #[error(transparent)]
    Command(#[from] ParseCommandError),
}

/// The bot's default options in a match: one thread, so that games can run side by side, and no
/// resigning, so that every game has a margin.
pub(crate) fn usual_bot() -> Options {
    let mut options = Options::default();
    options.threads = 1;
    options.may_resign = false;
    options
}

fn set_option(options: &mut Options, budget: &mut Budget, option: &str) -> Option<()> {
    match option.split_once('=')? {
        ("level", level) => (options.level, options.rank) = (level.parse().ok()?, None),
        ("rank", rank) => options.rank = Some(rank.parse().ok()?),
        ("time", seconds) => {
            let time = Duration::try_from_secs_f64(seconds.parse().ok()?).ok();
            budget.time = Some(time.filter(|time| !time.is_zero() && time.as_secs() <= 86_400)?);
        }
        ("playouts", count) => budget.playouts = Some(count.parse().ok().filter(|&n| n > 0)?),
        ("threads", count) => {
            options.threads =
                count.parse().ok().filter(|n| (1..=Options::MAX_THREADS).contains(n))?;
        }
        ("resign", answer @ ("yes" | "no")) => options.may_resign = answer == "yes",
        _ => return None,
    }
    Some(())
}

impl FromStr for Entrant {
    type Err = ParseEntrantError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text, None)
    }
}

impl Entrant {
    /// Reads an entrant that may use this network. With one, a bot that names no level or rank plays
    /// at the top rank.
    pub fn read(text: &str, network: Option<&Network>) -> Result<Self, ParseEntrantError> {
        match text.split_once(':').unwrap_or((text, "")) {
            ("random", "") => Ok(Self::Random),
            ("greedy", "") => Ok(Self::Greedy),
            ("gtp", command) => Ok(Self::Engine(command.parse()?)),
            ("lookahead", command) => Ok(Self::Lookahead(command.parse()?)),
            ("bot", listed) => {
                let (mut options, mut budget) = (usual_bot(), Budget::default());
                (options.network, options.rank) = (network.cloned(), network.map(|_| Rank::TOP));
                for option in listed.split_terminator(',') {
                    set_option(&mut options, &mut budget, option)
                        .ok_or_else(|| ParseEntrantError::Option(option.into()))?;
                }
                if options.rank.is_some() && network.is_none() {
                    return Err(ParseEntrantError::NoNetwork);
                }
                Ok(Self::Bot(options, budget))
            }
            _ => Err(ParseEntrantError::Kind),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Engine(command) => write!(f, "gtp:{command}"),
            Self::Lookahead(command) => write!(f, "lookahead:{command}"),
            Self::Bot(options, budget) => {
                let listed = [
                    Some(
                        options
                            .rank
                            .map_or(format!("level={}", options.level), |it| format!("rank={it}")),
                    ),
                    budget.time.map(|time| format!("time={}", time.as_secs_f64())),
                    budget.playouts.map(|count| format!("playouts={count}")),
                    (options.threads != 1).then(|| format!("threads={}", options.threads)),
                    options.may_resign.then(|| "resign=yes".into()),
                ];
                write!(f, "bot:{}", listed.into_iter().flatten().collect::<Vec<_>>().join(","))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entrant_prints_as_it_reads() {
        let bot = "bot:level=3,time=0.25,playouts=100,threads=2,resign=yes";
        for text in ["random", "greedy", "gtp:'my engine' --mode gtp", "lookahead:katago gtp", bot]
        {
            assert_eq!(text.parse::<Entrant>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_rank_needs_a_network() {
        assert_eq!("bot:rank=top".parse::<Entrant>(), Err(ParseEntrantError::NoNetwork));
    }

    #[test]
    fn nonsense_is_no_entrant() {
        let options =
            "level=0 level=99 rank=9p time=0 time=-1 time=nan time=1e30 playouts=0 threads=0 fast";
        for option in options.split(' ') {
            let error = format!("bot:{option}").parse::<Entrant>().unwrap_err();
            assert_eq!(error, ParseEntrantError::Option(option.into()));
        }
        for text in ["", "clever", "random:level=1", "gtp", "lookahead", "gtp:'open"] {
            assert!(text.parse::<Entrant>().is_err(), "{text}");
        }
    }
}
