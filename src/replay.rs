//! `dango replay`: check records and show each game's final position.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use dango_rules::{ByColor, Color, Point};
use serde::Serialize;

use crate::records::{self, Opened};

/// Check game records and show each game's final position
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dango replay --json game.sgf tygem.gib")]
pub(crate) struct Args {
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// SGF, GIB, NGF or UGF files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    size: u8,
    komi: f64,
    black: Option<String>,
    white: Option<String>,
    moves: usize,
    board: Vec<String>,
    prisoners: ByColor<u32>,
    warnings: Vec<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    records::each_game(&args.files, args.json, if args.json { write_line } else { write_diagram })
}

fn write_line(out: &mut dyn Write, game: &Opened<'_>) -> io::Result<()> {
    let (position, players) = (&game.replay.position, game.record.info().players);
    let line = Line {
        file: game.file,
        size: game.record.size().lines(),
        komi: game.record.komi().points(),
        black: players.black,
        white: players.white,
        moves: position.moves,
        board: position.board.rows(),
        prisoners: position.prisoners,
        warnings: game.replay.warnings.iter().map(ToString::to_string).collect(),
    };
    records::write_json(out, &line)
}

fn write_diagram(
    out: &mut dyn Write,
    Opened { label, record, replay, .. }: &Opened<'_>,
) -> io::Result<()> {
    let (position, players, size) = (&replay.position, record.info().players, record.size());
    let kind = if record.cards().is_some() { "Dango" } else { "Go" };
    writeln!(
        out,
        "{label}: {kind}, {size}×{size}, komi {}, moves {}",
        record.komi(),
        position.moves
    )?;
    for (color, stone) in Color::BOTH.into_iter().zip(['X', 'O']) {
        let name = players[color].as_ref().map(|name| format!(" {name},")).unwrap_or_default();
        writeln!(out, "{} ({stone}):{name} prisoners {}", color.name(), position.prisoners[color])?;
    }
    let spaced = |marks: &str| marks.chars().flat_map(|mark| [' ', mark]).collect::<String>();
    for (row, number) in position.board.rows().iter().zip((1..=size.lines()).rev()) {
        writeln!(out, "{number:2}{}", spaced(row))?;
    }
    let columns: String = (0..size.lines())
        .filter_map(|column| Point::new(column, 0)?.to_string().chars().next())
        .collect();
    writeln!(out, "  {}\n", spaced(&columns))
}
