//! `dango gtp`

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use dango_bot::{Level, Options, Rank};
use dango_gtp::{Engine, EngineOptions};
use dango_rules::RuleSet;

use crate::flags;
use crate::network::NetworkFlag;

/// Speak the Go Text Protocol on standard input and output, for Go and Dango
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dango gtp --rules chinese --move-time 2
  dango gtp --rank 10k
  printf 'boardsize 9\\ngenmove b\\nshowboard\\n' | dango gtp --level 3")]
pub(crate) struct Args {
    /// The rule set for Go: simple, japanese, chinese, aga, new-zealand or tromp-taylor
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: RuleSet,
    /// Play without the network, at a level from 1 to 8 [default: 8 if there is no network]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Play with the network, at a rank: 20k to 1k, 1d to 3d, or top [default: top]
    #[arg(long, value_name = "RANK", conflicts_with = "level")]
    rank: Option<Rank>,
    #[command(flatten)]
    network: NetworkFlag,
    /// The most time for a decision; a clock set over GTP can lower it
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    move_time: Option<Duration>,
    /// The most playouts for a decision
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    playouts: Option<u64>,
    /// Search threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::count(Options::MAX_THREADS))]
    threads: Option<usize>,
    /// Decides the search and the random draws [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play every game to the end
    #[arg(long)]
    no_resign: bool,
    /// The reply to the command `name` [default: Dango]
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut options = EngineOptions::default();
    options.rules = args.rules;
    options.bot.network = args.network.load()?;
    options.bot.level = args.level.unwrap_or(Level::MAX);
    if options.bot.network.is_none() {
        anyhow::ensure!(
            args.rank.is_none(),
            "--rank needs a network: download it with `dango network`, or name one with --network"
        );
    } else if args.level.is_none() {
        options.bot.rank = args.rank.or(Some(Rank::TOP));
    }
    options.bot.threads = args.threads.unwrap_or(options.bot.threads);
    options.bot.seed = args.seed.unwrap_or_else(flags::fresh_seed);
    options.bot.may_resign = !args.no_resign;
    options.budget.time = args.move_time;
    options.budget.playouts = args.playouts;
    options.name = args.name;
    Engine::new(options).serve_streaming(io::stdin().lock(), io::stdout())?;
    Ok(ExitCode::SUCCESS)
}
