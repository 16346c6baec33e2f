//! `dango solve`: find the first move of each problem.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use dango_bot::{Bot, Budget, Network, Options};
use dango_lesson::{Goal, Problem};
use dango_rules::{Game, Point, Settings};
use dango_solver::{Effort, Position, Solution, Status};
use serde::Serialize;

use crate::network::NetworkFlag;
use crate::{flags, records};

/// About what a fast machine reads in a second. The effort is shared out by it, and the clock ends it.
const NODES_PER_SECOND: f64 = 500_000.0;

/// Find the best first move in Go problems, by proving it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dango solve problems.sgf")]
pub(crate) struct Args {
    /// Print one line of JSON for each problem
    #[arg(long)]
    json: bool,
    /// The most time for one problem
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds, default_value = "8.5")]
    time: Duration,
    #[command(flatten)]
    network: NetworkFlag,
    /// SGF files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    #[serde(rename = "move")]
    best: Option<Point>,
    goal: Option<&'static str>,
    result: Option<&'static str>,
    stones: Vec<Point>,
    /// Every right move that was found, the best first.
    moves: Vec<Point>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let network = args.network.load()?;
    records::each_record(
        &args.files,
        args.json,
        |out, records::Source { file, label, .. }, record| {
            let (board, turn) = Problem::diagram_in(&record).map_err(records::bad_game)?;
            let (position, deadline) = (Position::new(board, turn), Instant::now() + args.time);
            let nodes = (args.time.as_secs_f64() * NODES_PER_SECOND) as usize;
            let found = dango_solver::solve(
                &position,
                &mut Effort { nodes, must_stop: &|| Instant::now() > deadline },
            );
            let moves = found
                .as_ref()
                .map_or(Vec::new(), |found| ranked(found, &position, network.as_ref()));
            let line = Line {
                file,
                best: moves.first().copied(),
                goal: found.as_ref().map(|found| Goal::in_fight(&found.fight, turn).code()),
                result: found.as_ref().map(|found| found.status.into()),
                stones: found.iter().flat_map(|found| found.fight.stones.iter()).collect(),
                moves,
            };
            match (found, line.best, line.stones.first()) {
                _ if args.json => records::write_json(out, &line),
                (Some(found), Some(best), Some(stone)) => {
                    writeln!(
                        out,
                        "{label}: {} plays {best}, and {}",
                        turn.name(),
                        outcome(&found, *stone)
                    )
                }
                _ => writeln!(out, "{label}: unknown"),
            }
        },
    )
}

/// All of a solution's moves work. Among those that are about as direct, the network knows which looks best.
fn ranked(found: &Solution, position: &Position, network: Option<&Network>) -> Vec<Point> {
    let mut moves: Vec<Point> = found.moves.iter().map(|one| one.point).collect();
    let least = found.moves[0].proof_size;
    let is_as_direct = |size| (least..=1.5 * least).contains(&size);
    let direct = found.moves.iter().take_while(|one| is_as_direct(one.proof_size)).count();
    let mut settings = Settings::go(position.board.size());
    (settings.start, settings.first) = (position.board, position.turn);
    let is_tie = direct > 1 && found.status != Status::Ko;
    if let (Some(network), Ok(game)) = (network.filter(|_| is_tie), Game::new(settings)) {
        let mut options = Options::default();
        (options.network, options.threads) = (Some(network.clone()), 1);
        options.avoid = position.board.size().points() - moves[..direct].iter().copied().collect();
        let analysis = Bot::new(options).analyze(&game, position.turn, Budget::playouts(1));
        let favourite = analysis.candidates.iter().find_map(|candidate| candidate.point);
        moves[..direct].sort_by_key(|&point| Some(point) != favourite);
    }
    moves
}

fn outcome(found: &Solution, stone: Point) -> String {
    use dango_solver::Goal::{Capture, Connection};
    let fate = match (found.fight.goal, found.status) {
        (_, Status::Ko) => "depend on a ko",
        (_, Status::Seki) => "live in seki",
        (Capture, Status::Dead) => "are captured",
        (Capture, _) => "escape",
        (Connection, Status::Dead) => "are cut off",
        (Connection, _) => "are connected",
        (_, Status::Dead) => "die",
        _ => "live",
    };
    format!("{}'s stones at {stone} {fate}", found.fight.defender.name())
}
