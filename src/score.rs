//! `dango score`: count each game's final position.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use dango_rules::{Color, Count, Point, RuleSet, Tally, Terms};
use serde::Serialize;

use crate::network::NetworkFlag;
use crate::records::{self, Opened};

/// Count the final position of game records, finding the dead stones
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dango score --rules chinese game.sgf")]
pub(crate) struct Args {
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// simple, japanese, chinese, aga, new-zealand or tromp-taylor [default: the record's, else simple]
    #[arg(long, value_name = "NAME")]
    rules: Option<RuleSet>,
    #[command(flatten)]
    network: NetworkFlag,
    /// SGF, GIB, NGF or UGF files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    result: String,
    dead: Vec<Point>,
    rules: RuleSet,
    warnings: Vec<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let network = args.network.load()?;
    records::each_game(&args.files, args.json, |out, game| {
        let position = &game.replay.position;
        let rules = args.rules.unwrap_or(game.record.rules());
        let (board, terms) = (&position.board, Terms { rules, ..game.record.terms(position) });
        let dead = dango_bot::dead_stones_on_with(network.as_ref(), board, position.turn, &terms);
        let count = Count::new(board, &dead, &terms);
        let mut dead: Vec<Point> = count.dead.iter().collect();
        dead.sort_by_key(|point| (point.column(), point.row()));
        if !args.json {
            return write_sum(out, game, rules, &count, &dead);
        }
        let warnings = game.replay.warnings.iter().map(ToString::to_string).collect();
        records::write_json(
            out,
            &Line { file: game.file, result: count.margin().to_string(), dead, rules, warnings },
        )
    })
}

fn write_sum(
    out: &mut dyn Write,
    game: &Opened<'_>,
    rules: RuleSet,
    count: &Count,
    dead: &[Point],
) -> io::Result<()> {
    writeln!(out, "{}: {} under the rule set {rules}", game.label, count.margin())?;
    for color in Color::BOTH {
        let tally = &count.tally[color];
        writeln!(out, "  {}: {} = {}", color.name(), parts(tally), tally.total())?;
    }
    let position = &game.replay.position;
    let open: Vec<Point> =
        dango_bot::open_borders_on(&position.board, position.turn).iter().collect();
    for (title, points) in [("Dead", dead), ("Unfinished at", &open)] {
        let shown: String = points.iter().take(60).map(|point| format!(" {point}")).collect();
        if !points.is_empty() {
            writeln!(out, "  {title}:{shown}{}", if points.len() > 60 { " …" } else { "" })?;
        }
    }
    Ok(())
}

fn parts(tally: &Tally) -> String {
    let extras = [
        (f64::from(tally.stones), "stones"),
        (f64::from(tally.prisoners), "prisoners"),
        (f64::from(tally.compensation), "for the handicap"),
        (tally.komi.points(), "komi"),
    ];
    let extras: String = extras
        .iter()
        .filter(|(points, _)| *points != 0.0)
        .map(|(points, name)| format!(" + {points} {name}"))
        .collect();
    format!("{} territory{extras}", tally.territory)
}
