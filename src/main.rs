//! The `dango` command.

mod backup;
mod bench;
mod cards;
mod club;
mod completions;
mod convert;
mod exit;
mod flags;
mod gtp;
mod lab;
mod licenses;
mod matches;
mod mine;
mod network;
mod progress;
mod puzzles;
mod records;
mod replay;
mod review;
mod score;
mod serve;
mod set_up;
mod solve;
mod tournament;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// With thousands of games in memory, the system's allocator took over a quarter of a server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Learn Go and play Dango, which is Go with cards.
#[derive(Parser)]
#[command(name = "dango", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  dango                   play in the browser
  dango --share           let phones on your network play too
  dango score game.sgf    count a finished game
  dango review game.sgf   find the mistakes in a game
  dango help cards        the flags of one command")]
struct Cli {
    /// Let phones and computers on the local network join; shows the address and its QR code
    #[arg(long)]
    share: bool,
    #[command(flatten)]
    network: network::NetworkFlag,
    #[command(subcommand)]
    command: Option<Command>,
}

// Each subcommand is a module with `Args` and `run(Args) -> anyhow::Result<ExitCode>`. It writes
// its data with `writeln!(…)?`, since `println!` panics on a closed pipe.
#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Replay(replay::Args),
    Score(score::Args),
    Review(review::Args),
    Solve(solve::Args),
    Puzzles(puzzles::Args),
    Convert(convert::Args),
    Tournament(tournament::Args),
    Gtp(gtp::Args),
    Match(Box<matches::Args>),
    Lab(Box<lab::Args>),
    Mine(mine::Args),
    Bench(bench::Args),
    Cards(cards::Args),
    Network(network::download::Args),
    Backup(backup::Args),
    Club(club::Args),
    Verify(verify::Args),
    Completions(completions::Args),
    Licenses(licenses::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    exit::code(match cli.command {
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Score(args)) => score::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Puzzles(args)) => puzzles::run(args),
        Some(Command::Mine(args)) => mine::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Tournament(args)) => tournament::run(args),
        Some(Command::Gtp(args)) => gtp::run(args),
        Some(Command::Match(args)) => matches::run(*args),
        Some(Command::Lab(args)) => lab::run(*args),
        Some(Command::Completions(args)) => completions::run(args),
        Some(Command::Licenses(args)) => licenses::run(args),
        Some(Command::Bench(args)) => bench::run(args),
        Some(Command::Cards(args)) => cards::run(args),
        Some(Command::Network(args)) => network::download::run(args),
        Some(Command::Backup(args)) => backup::run(args),
        Some(Command::Club(args)) => club::run(args),
        Some(Command::Verify(args)) => verify::run(args),
        Some(Command::Serve(args)) => serve::run(args),
        None => serve::run_and_open(cli.share, cli.network),
    })
}
