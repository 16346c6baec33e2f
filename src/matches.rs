//! `dango match`

mod report;
mod save;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::ValueEnum;
use dango_arena::{Entrant, EvenSteps, Match, Seat};
use dango_gtp::EngineCommand;
use dango_rules::{RuleSet, Settings, SettingsError};

use crate::network::NetworkFlag;
use crate::set_up::SetUp;
use crate::{exit, flags};
use report::Report;

/// Play a match between two bots or GTP engines, and show the first one's win rate
#[derive(clap::Args)]
#[command(after_help = "Players:
  bot[:OPTION,...]  our bot, with level=N or rank=20k..3d|top, time=SECONDS, playouts=N,
                    threads=N, resign=yes; by default the top level, or with a network
                    the top rank, on one thread, playing every game out
  random            any legal move that fills no eye of its own
  greedy            the move that looks best at once
  gtp:COMMAND       an outside engine; {seed} in the command becomes each game's seed
  lookahead:COMMAND the move that looks best at once to the network of KataGo, which COMMAND starts

Examples:
  dango match bot:time=0.2 greedy --games 100
  dango match bot:level=6 bot:level=2 --even
  dango match bot:playouts=5000 'gtp:gnugo --mode gtp --level 10' --game go --size 9")]
pub(crate) struct Args {
    /// The player whose win rate is shown
    first: String,
    /// The opponent
    second: String,
    /// How many games; colours alternate, and each pair of games has one deal. With --steps the first
    /// player is always Black
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Decides the deals and the players' choices [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make the weaker player Black in every game, with the handicap that is advised for the two
    #[arg(long, conflicts_with_all = ["komi", "handicap", "steps"])]
    even: bool,
    /// How many games run at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::count(flags::MAX_JOBS))]
    jobs: usize,
    /// Count a game as it stands after this many moves [default: 3 for each point, 1 for each card]
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// A GTP engine that names the dead stones [default: our own counter]
    #[arg(long, value_name = "COMMAND")]
    referee: Option<EngineCommand>,
    /// The longest that an outside engine may take over a command
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = flags::seconds)]
    timeout: Duration,
    /// Write each game to this folder as SGF
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Print a line of JSON for each game, and one with the result
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    network: NetworkFlag,
    /// What is played
    #[arg(long, value_enum, default_value_t = Kind::Dango, help_heading = "The game")]
    game: Kind,
    /// The rule set for Go: simple, japanese, chinese, aga, new-zealand or tromp-taylor
    #[arg(long, value_name = "NAME", default_value_t, help_heading = "The game")]
    rules: RuleSet,
    #[command(flatten)]
    set_up: SetUp,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Dango,
    Go,
}

impl Args {
    fn settings(&self) -> anyhow::Result<Settings> {
        match self.game {
            Kind::Go => self.set_up.go(self.rules),
            Kind::Dango if self.rules == RuleSet::Simple => self.set_up.dango(),
            Kind::Dango => Err(exit::usage(SettingsError::CardsNeedSimpleRules)),
        }
    }
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let settings = args.settings()?;
    let network = args.network.load()?;
    let entrant = |text: &str| {
        let entrant = Entrant::read(text, network.as_ref());
        entrant.map_err(|error| exit::usage(format!("invalid player {text:?}: {error}")))
    };
    let mut contest = Match::new(entrant(&args.first)?, entrant(&args.second)?, settings);
    contest.games = args.games;
    contest.seed = args.seed.unwrap_or_else(flags::fresh_seed);
    contest.jobs = args.jobs;
    contest.max_moves = args.max_moves;
    contest.referee = args.referee;
    contest.timeout = args.timeout;
    if args.even {
        let EvenSteps { advised, given } = contest.make_even().map_err(exit::usage)?;
        if given < advised {
            let cause =
                format!("these players need {advised} steps, and this game carries {given}");
            // A closed standard error is no reason to stop the match.
            let _ = writeln!(io::stderr(), "warning: the match is not even: {cause}");
        }
    } else if args.set_up.steps.is_some() {
        contest.black = Some(Seat::First);
    }

    args.save.as_deref().map_or(Ok(()), save::prepare)?;
    let mut report = Report::new(&contest, args.json);
    let mut outcome: anyhow::Result<()> = Ok(());
    let score = contest.run(|played| {
        let saved =
            args.save.as_ref().map_or(Ok(()), |folder| save::game(folder, &contest, played));
        outcome = saved.and_then(|()| Ok(report.game(played)?));
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    outcome?;
    report.finish()?;
    anyhow::ensure!(score.finished() > 0, "no game had a result");
    Ok(ExitCode::SUCCESS)
}
